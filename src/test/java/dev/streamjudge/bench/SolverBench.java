package dev.streamjudge.bench;

import static dev.streamjudge.catalog.ProblemAssertions.solve;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.catalog.Catalog;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.code.BuiltInProblem;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Reading and solving, under JMH. One operation goes through a fixed set of inputs. */
@State(Scope.Benchmark)
public class SolverBench {
    @Param("boj-9081")
    public String id;

    @Param("true")
    public boolean largest;

    @Param("1")
    public int count;

    private BuiltInProblem<?> problem;
    private List<String> inputs;

    @Setup
    public void draw() {
        problem = Catalog.problems().stream()
                .filter(known -> known.id().equals(id))
                .findFirst()
                .orElseThrow();
        RandomInputs random = new RandomInputs(new Random(1), largest);
        inputs = Stream.generate(() -> random.of(id)).limit(count).toList();
    }

    @Benchmark
    public void ours(Blackhole sink) throws InvalidInputException {
        for (String input : inputs) {
            sink.consume(solve(problem, input));
        }
    }

    @Benchmark
    public void plain(Blackhole sink) {
        inputs.forEach(input -> sink.consume(PlainSearch.solve(id, input)));
    }

    static void againstPlainSearch() throws RunnerException, InvalidInputException {
        for (String id : List.of("boj-16987", "boj-17142")) {
            SolverBench same = new SolverBench();
            same.id = id;
            same.largest = true;
            same.count = same.id.equals("boj-16987") ? 200 : 20;
            same.draw();
            for (String input : same.inputs) {
                assertThat(solve(same.problem, input)).isEqualTo(PlainSearch.solve(same.id, input));
            }
            Figures.compared(
                    same.id + ", against plain search",
                    1e6 / micros("ours", same.id, true, same.count),
                    1e6 / micros("plain", same.id, true, same.count),
                    "a second");
        }
    }

    /** Prints each ratio beside the one that the complexity of the solver's algorithm predicts. */
    static void growth() throws RunnerException {
        for (BuiltInProblem<?> problem : Catalog.problems()) {
            String id = problem.id();
            // As many bytes at both sizes: the processor would learn the branches of one small input by heart.
            Figures.compared(
                    id + ", largest against a tenth", micros("ours", id, true, 4), micros("ours", id, false, 40), "us");
            Figures.alone(id + ", predicted by its complexity", RandomInputs.GROWTH.get(id), "x");
        }
    }

    private static double micros(String method, String id, boolean largest, int count) throws RunnerException {
        var options = new OptionsBuilder()
                .include(SolverBench.class.getName() + "." + method)
                .param("id", id)
                .param("largest", String.valueOf(largest))
                .param("count", String.valueOf(count))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .warmupIterations(3)
                .warmupTime(TimeValue.milliseconds(400))
                .measurementIterations(5)
                .measurementTime(TimeValue.milliseconds(200))
                .forks(1)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        return new Runner(options.build())
                        .runSingle()
                        .getPrimaryResult()
                        .getStatistics()
                        .getPercentile(50)
                / count;
    }
}
