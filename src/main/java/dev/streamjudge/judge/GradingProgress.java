package dev.streamjudge.judge;

import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.runner.TestRun;
import dev.streamjudge.runner.TestRunner;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How far the grading of a submission has come.
 *
 * @param passed how many of the problem's own tests it has passed, once it is running
 */
public record GradingProgress(
        Stage stage, @Nullable Integer passed, @Nullable Integer total) {
    public static final GradingProgress QUEUED = new GradingProgress(Stage.QUEUED, null, null);
    static final GradingProgress COMPILING = new GradingProgress(Stage.COMPILING, null, null);

    /** In the order in which a submission passes through them. */
    public enum Stage {
        QUEUED,
        /** That includes preparing the problem's tests. */
        COMPILING,
        RUNNING
    }

    /** Returns a runner that tells the listener of each test that is passed. */
    static TestRunner counting(TestRunner runner, List<TestCase> tests, Consumer<GradingProgress> listener) {
        Set<String> left = tests.stream().map(TestCase::name).collect(Collectors.toCollection(HashSet::new));
        int total = left.size();
        listener.accept(new GradingProgress(Stage.RUNNING, 0, total));
        return test -> {
            TestRun run = runner.run(test);
            if (run.code() == VerdictCode.AC && left.remove(test.name())) {
                listener.accept(new GradingProgress(Stage.RUNNING, total - left.size(), total));
            }
            return run;
        };
    }
}
