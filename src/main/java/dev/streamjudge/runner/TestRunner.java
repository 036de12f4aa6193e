package dev.streamjudge.runner;

import dev.streamjudge.problem.TestCase;
import dev.streamjudge.sandbox.DeniedCall;
import java.util.Optional;
import java.util.OptionalInt;

/** One way of running a program on a test. Suites and the shrinker work with any. */
public interface TestRunner {
    TestRun run(TestCase test);

    /** Looks for the line of the source at which a run crashed, which may take another run. */
    default OptionalInt crashLine(TestRun crashed) {
        return OptionalInt.empty();
    }

    /** Runs a failed test once more, to learn whether the sandbox denied the program something. */
    default Optional<DeniedCall> deniedCall(TestRun failed) {
        return Optional.empty();
    }
}
