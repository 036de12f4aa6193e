package dev.streamjudge.cli.options;

import dev.streamjudge.judge.Feedback;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.problem.version.TestsVersions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How problems are checked. */
public final class CheckOptions {
    @Mixin
    private DerivedOptions derived;

    @Option(names = "--time-factor", paramLabel = "X", description = "Multiply every time limit by this (default: 1).")
    private double timeFactor = 1;

    @Option(names = "--test-seed", paramLabel = "N", description = "Generate the tests from this seed (default: 0).")
    private long testSeed = TestsVersions.DEFAULT_SEED;

    public JudgeSettings settings() {
        return new JudgeSettings(GradingOptions.checked(timeFactor), testSeed, Feedback.FULL)
                .withDerived(derived.use());
    }
}
