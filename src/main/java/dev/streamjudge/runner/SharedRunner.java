package dev.streamjudge.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.language.SharedProcess;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.sandbox.Measurement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Lets a program pass tests in one process. It fails none there: the first test that does not pass, and all after it,
 * get a process of their own. So does the very first, which shows that the program starts as usual.
 */
final class SharedRunner implements TestRunner, AutoCloseable {
    /** A test that was passed in the shared process, with the figures of {@link SharedProcess.Run}. */
    record Pass(TestCase test, long cpuMs, long peakKb, long growthKb) {}

    private final StandardIoRunner fresh;
    private final List<Pass> passes = new ArrayList<>();
    private boolean hasStarted;
    private @Nullable SharedProcess process;

    SharedRunner(StandardIoRunner fresh) {
        this.fresh = fresh;
    }

    @Override
    public TestRun run(TestCase test) {
        SharedProcess shared = process;
        if (shared != null) {
            int outputBytes = fresh.program().limits().outputBytes(test);
            Optional<TestRun> passed = fresh.heap().holding(test, outputBytes, () -> pass(shared, test, outputBytes));
            if (passed.isPresent()) {
                return passed.get();
            }
            close();
        }
        TestRun run = fresh.run(test);
        if (!hasStarted && run.code() == VerdictCode.AC) {
            process = fresh.program().sharedProcess().orElse(null);
        }
        hasStarted = true;
        return run;
    }

    List<Pass> passes() {
        return List.copyOf(passes);
    }

    @Override
    public void close() {
        if (process != null) {
            process.close();
            process = null;
        }
    }

    private Optional<TestRun> pass(SharedProcess shared, TestCase test, int outputBytes) {
        SharedProcess.Run run =
                shared.run(test.inputData().bytes(), outputBytes).orElse(null);
        if (run == null || !(fresh.problem().check(test, run.output()) instanceof Comparison.Same same)) {
            return Optional.empty();
        }
        passes.add(new Pass(test, run.cpuMs(), run.peakKb(), run.growthKb()));
        Measurement unmeasured = new Measurement(new Measurement.Exited(0), 0, 0, run.output(), "");
        return Optional.of(new TestRun(test, VerdictCode.AC, unmeasured, new String(run.output(), UTF_8), same, null));
    }
}
