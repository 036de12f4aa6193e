package dev.streamjudge.judge;

import dev.streamjudge.event.Submission;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.language.Compilation.Refused;
import dev.streamjudge.language.Language;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.problem.HeapShare;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.runner.Suite;
import dev.streamjudge.runner.SuiteResult;
import dev.streamjudge.runner.TestRun;
import dev.streamjudge.sandbox.Deadline;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Judges one program, on its language's own runtime and, where that fails it, on the language's second one.
 *
 * @param language as it was submitted
 */
record ProgramCheck(
        PreparedProblem problem,
        Suite suite,
        Language language,
        Submission.Program program,
        Toolchains toolchains,
        HeapShare heap,
        JudgeSettings settings,
        Deadline deadline,
        Consumer<GradingProgress> progress) {
    /** With these a program may only have met a limit of its runtime, such as the depth of calls. */
    private static final Set<VerdictCode> RUNTIME_FAULTS = Set.of(VerdictCode.TLE, VerdictCode.MLE, VerdictCode.RTE);

    /** The share of the remaining time that a scored suite may take. The rest is for its last test and for explaining a failure. */
    private static final double TIME_FOR_TESTS = 0.75;

    Assessment check() {
        Optional<String> objection = problem.objectionTo(language.id(), allText());
        if (objection.isPresent()) {
            return new Assessor(this, language).compileError(new Refused(objection.get(), ""));
        }
        Assessment assessment = withSecondChance();
        return assessment.code() == VerdictCode.CE
                ? assessment
                : assessment.withNotes(problem.suiteNotes(settings.testSeed()));
    }

    /** Returns the source and the other files as one text. */
    String allText() {
        return program.source() + String.join("\n", program.files().values());
    }

    private Assessment withSecondChance() {
        Language second = language.secondChance();
        try (Trial first = new Trial(this, language)) {
            SuiteResult result = first.run(second == null ? TIME_FOR_TESTS : TIME_FOR_TESTS / 2);
            TestRun failed = result == null ? null : result.anyFailure();
            if (second == null || result == null || failed == null) {
                return first.assess();
            } else if (toolchains.find(second).isEmpty()) {
                return RUNTIME_FAULTS.contains(failed.code())
                        ? first.assess()
                                .withNote("it might pass on " + second.title() + ", but " + second.describeMissing())
                        : first.assess();
            }
            return onSecondRuntime(second, first, result, failed);
        }
    }

    private Assessment onSecondRuntime(Language second, Trial first, SuiteResult result, TestRun failed) {
        boolean runtimeFault = RUNTIME_FAULTS.stream().anyMatch(result::has);
        try (Trial retrial = new Trial(this, second)) {
            // A wrong answer is nearly always wrong on both, which one run shows.
            SuiteResult retried = runtimeFault || retrial.passes(failed.test()) ? retrial.run(TIME_FOR_TESTS) : null;
            if (retried != null && isPreferred(retried, result)) {
                String version = toolchains.require(language).version();
                String cause = failed.code() == VerdictCode.TLE
                        ? "too slow"
                        : failed.code().name();
                return retrial.assess().withNote(cause + " on " + version + ", so it was judged on " + second.title());
            }
            return retried != null && failed.code() == VerdictCode.TLE
                    ? first.assess()
                            .withNote("it was tried on " + second.title() + " too, and got "
                                    + Objects.requireNonNullElse(retried.anyFailure(), retried.decisive())
                                            .code() + " there")
                    : first.assess();
        }
    }

    /** A wrong answer is the program's own fault on any runtime, and so says more than a limit that one of them has. */
    private static boolean isPreferred(SuiteResult second, SuiteResult first) {
        if (first.failure() == null) {
            // Only a derived test has failed, and no other runtime may take the verdict away.
            return second.anyFailure() == null;
        }
        TestRun failed = second.failure();
        boolean saysMore = failed != null
                && failed.mismatch() != null
                && RUNTIME_FAULTS.contains(first.decisive().code());
        return failed == null
                || second.isBetterThan(first)
                || (saysMore
                        && (!first.isBetterThan(second)
                                || (first.scorecard() == null
                                        && first.decisive().code() == VerdictCode.TLE)));
    }
}
