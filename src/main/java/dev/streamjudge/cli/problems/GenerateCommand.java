package dev.streamjudge.cli.problems;

import dev.streamjudge.cli.options.ProblemOptions;
import dev.streamjudge.cli.options.UsageException;
import dev.streamjudge.cli.output.Console;
import dev.streamjudge.cli.output.ExitStatus;
import dev.streamjudge.io.Excerpts;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.problem.DerivedTests;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.TestCase;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "generate", description = "Print a valid input. The same seed gives the same input.")
public final class GenerateCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ID", description = "The problem, such as boj-9081 or 9081.")
    private String id;

    @Option(names = "--seed", paramLabel = "N", description = "Any whole number (default: 0).")
    private long seed;

    @Option(
            names = "--generator",
            paramLabel = "NAME",
            description = "Print this test of the suite, as a verdict names it (default: the seed picks one).")
    private @Nullable String generator;

    @Option(names = "--list", description = "Print the names of the generators.")
    private boolean list;

    @Mixin
    private ProblemOptions options;

    @Override
    public Integer call() throws IOException {
        Problem problem = ProblemOptions.require(options.problems(), id);
        try (PreparedProblem prepared = problem.open(JudgeSettings.MAX_DEADLINE)) {
            return generate(problem, prepared);
        }
    }

    private int generate(Problem problem, PreparedProblem prepared) throws IOException {
        if (generator != null && generator.startsWith(DerivedTests.PREFIX)) {
            Console.OUT.write(derivedInput(problem, prepared));
            return ExitStatus.DONE;
        }
        List<String> names = prepared.generatorNames();
        if (names.isEmpty()) {
            throw new UsageException(problem.id() + " has no generator, only fixed tests");
        }
        if (list) {
            Console.print(String.join("\n", names) + "\n");
            return ExitStatus.DONE;
        }
        if (generator != null && !names.contains(generator)) {
            throw new UsageException(
                    problem.id() + " has no generator " + Excerpts.quote(generator) + "; --list names them");
        }
        // A large prime, so that neighbouring seeds show generators of different kinds.
        int picked = Math.floorMod(seed * 1_000_003, names.size());
        String name = generator != null ? generator : names.get(picked);
        Console.OUT.write(prepared.generate(name, seed));
        return ExitStatus.DONE;
    }

    private byte[] derivedInput(Problem problem, PreparedProblem prepared) {
        List<TestCase> tests =
                prepared.derivedTests(seed).map(DerivedTests::tests).orElse(List.of());
        return tests.stream()
                .filter(test -> test.name().equals(generator))
                .findFirst()
                .orElseThrow(() -> new UsageException(problem.id()
                        + (tests.isEmpty()
                                ? " has no derived tests"
                                : " has no such derived test; it has "
                                        + tests.stream().map(TestCase::name).collect(Collectors.joining(", ")))))
                .inputData()
                .bytes();
    }
}
