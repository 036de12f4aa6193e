package dev.streamjudge.hunt;

import dev.streamjudge.judge.Probe;
import dev.streamjudge.problem.InputSource;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.TestCase;
import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Tries a program on its problem's tests, and then on new inputs until one breaks it or the time is up. */
public final class Hunt {
    /** Large inputs take long, and so get this many times the time of each other source. */
    private static final int WEIGHT_OF_COSTLY = 4;

    private static final String NAME = "found by the hunt";

    /**
     * How far a hunt has come.
     *
     * @param timeShare the most of the time limit that the program has needed
     * @param memoryShare likewise
     */
    public record Progress(Duration spent, long inputs, double timeShare, double memoryShare) {}

    private final Probe probe;
    private final List<TestCase> known;
    private final Map<InputSource, Long> nanosBySource = new LinkedHashMap<>();
    private Progress progress = new Progress(Duration.ZERO, 0, 0, 0);

    /** Prepares all that is needed, so that none of the hunt's time goes into that. */
    public Hunt(PreparedProblem problem, Probe probe, long testSeed, long seed) {
        this.probe = probe;
        this.known = Stream.concat(
                        problem.suite(testSeed).stream(),
                        problem.derivedTests(testSeed).stream().flatMap(derived -> derived.tests().stream()))
                .toList();
        problem.inputSources(testSeed, seed).forEach(source -> nanosBySource.put(source, 0L));
        if (!problem.generatorNames().isEmpty()) {
            nanosBySource.put(new GeneratorSource(problem, seed), 0L);
        }
    }

    /** Tells whether the problem has any way to make new inputs. */
    public boolean hasSources() {
        return !nanosBySource.isEmpty();
    }

    public Progress progress() {
        return progress;
    }

    /** The problem's tests are all run, however little time is given. */
    public Optional<Probe.Find> run(Duration allowed, Consumer<Progress> listener) {
        long start = System.nanoTime();
        Iterator<TestCase> tests = known.iterator();
        Optional<Probe.Find> find = Optional.empty();
        while (find.isEmpty()
                && (tests.hasNext() || (hasSources() && progress.spent().compareTo(allowed) < 0))) {
            Optional<Probe.Tried> result = tests.hasNext() ? Optional.of(probe.run(tests.next())) : tryNewInput();
            progress = new Progress(
                    Duration.ofNanos(System.nanoTime() - start),
                    progress.inputs() + result.stream().count(),
                    Math.max(
                            progress.timeShare(),
                            result.map(Probe.Tried::timeShare).orElse(0.0)),
                    Math.max(
                            progress.memoryShare(),
                            result.map(Probe.Tried::memoryShare).orElse(0.0)));
            find = result.flatMap(Probe.Tried::find);
            if (find.isEmpty()) {
                listener.accept(progress);
            }
        }
        return find;
    }

    private Optional<Probe.Tried> tryNewInput() {
        InputSource source = Collections.min(nanosBySource.entrySet(), Map.Entry.comparingByValue())
                .getKey();
        long start = System.nanoTime();
        Optional<Probe.Tried> result =
                source.next().map(test -> probe.run(new TestCase(NAME, test.inputData(), test.expectedData(), false)));
        result.ifPresent(tried -> source.hearCost(tried.cost()));
        nanosBySource.merge(
                source, (System.nanoTime() - start) / (source.seeksCost() ? WEIGHT_OF_COSTLY : 1), Long::sum);
        return result;
    }
}
