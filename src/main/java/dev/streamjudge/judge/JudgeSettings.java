package dev.streamjudge.judge;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.problem.version.DerivedUse;
import dev.streamjudge.problem.version.TestsVersions;
import java.time.Duration;

/**
 * The choices of the process that grades.
 *
 * @param timeFactor scales a test's final time limit
 * @param deadline for all the work on one submission
 * @param allTests whether to go on after a failure, and give every program a score
 * @param takesCustomInput whether programs may be run on an input of their author's
 * @param freshProcesses whether a runtime is started anew for every test, even where it could be shared or forked
 */
public record JudgeSettings(
        double timeFactor,
        long testSeed,
        Feedback feedback,
        Duration deadline,
        boolean allTests,
        boolean takesCustomInput,
        DerivedUse derived,
        boolean freshProcesses) {
    /** The slow lane's transaction timeout and poll interval must stay above this. */
    public static final Duration MAX_DEADLINE = Duration.ofMinutes(5);

    public static final JudgeSettings DEFAULT = new JudgeSettings(1, TestsVersions.DEFAULT_SEED, Feedback.PUBLIC);

    public JudgeSettings(double timeFactor, long testSeed, Feedback feedback) {
        this(timeFactor, testSeed, feedback, MAX_DEADLINE);
    }

    public JudgeSettings(double timeFactor, long testSeed, Feedback feedback, Duration deadline) {
        this(timeFactor, testSeed, feedback, deadline, false, false, DerivedUse.DOUBT, false);
    }

    /** Throws {@link IllegalArgumentException} for a factor that makes no sense. */
    public JudgeSettings withTimeFactor(double factor) {
        if (!(factor > 0 && factor <= 1000)) {
            throw new IllegalArgumentException("time-factor is " + factor + ", allowed above 0 and up to 1000");
        }
        return new JudgeSettings(
                factor, testSeed, feedback, deadline, allTests, takesCustomInput, derived, freshProcesses);
    }

    public JudgeSettings withTestSeed(long seed) {
        return new JudgeSettings(
                timeFactor, seed, feedback, deadline, allTests, takesCustomInput, derived, freshProcesses);
    }

    public JudgeSettings withFeedback(Feedback level) {
        return new JudgeSettings(
                timeFactor, testSeed, level, deadline, allTests, takesCustomInput, derived, freshProcesses);
    }

    public JudgeSettings withAllTests(boolean wanted) {
        return new JudgeSettings(
                timeFactor, testSeed, feedback, deadline, wanted, takesCustomInput, derived, freshProcesses);
    }

    public JudgeSettings withCustomInput(boolean taken) {
        return new JudgeSettings(timeFactor, testSeed, feedback, deadline, allTests, taken, derived, freshProcesses);
    }

    public JudgeSettings withDerived(DerivedUse use) {
        return new JudgeSettings(
                timeFactor, testSeed, feedback, deadline, allTests, takesCustomInput, use, freshProcesses);
    }

    public JudgeSettings withFreshProcesses(boolean wanted) {
        return new JudgeSettings(timeFactor, testSeed, feedback, deadline, allTests, takesCustomInput, derived, wanted);
    }

    /** Returns what a verdict tells of these settings, which is not the seed. */
    public Judgement.Settings published() {
        return new Judgement.Settings(timeFactor, feedback.toString());
    }
}
