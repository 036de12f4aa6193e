package dev.streamjudge.judge;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Rejection.Reason;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Submission.Answer;
import dev.streamjudge.event.Submission.Program;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.io.Excerpts;
import dev.streamjudge.io.HostException;
import dev.streamjudge.language.Language;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.HeapShare;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.KnownProblems;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.problem.version.TestsVersions;
import dev.streamjudge.runner.Suite;
import dev.streamjudge.runner.SuiteResult;
import dev.streamjudge.sandbox.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns submissions into verdicts. No verdict depends on an earlier submission, and one judge serves many threads. */
public final class Judge {
    private static final Logger LOG = LoggerFactory.getLogger(Judge.class);

    /** A service manager may signal the sandboxes along with this process, which should then stop and not retry. */
    private static final Duration PAUSE_BEFORE_RETRY = Duration.ofMillis(500);

    private final KnownProblems known;
    private final JudgeSettings settings;
    private final Toolchains toolchains;
    private final HeapShare heap;
    private final JudgementCache cache;
    private final TestsVersions testsVersions;

    public Judge(
            KnownProblems known, JudgeSettings settings, Toolchains toolchains, HeapShare heap, JudgementCache cache) {
        this.known = known;
        this.settings = settings;
        this.toolchains = toolchains;
        this.heap = heap;
        this.cache = cache;
        this.testsVersions = new TestsVersions(settings.testSeed(), settings.derived());
    }

    public Problems problems() {
        return known.current();
    }

    public KnownProblems known() {
        return known;
    }

    public Toolchains toolchains() {
        return toolchains;
    }

    /** Looks up a submission's problem and language, and throws if either is unknown. */
    public AdmittedSubmission admit(Submission submission) throws BadSubmissionException {
        return AdmittedSubmission.of(submission, problems(), toolchains, settings);
    }

    /** Returns the canonical id for a spelling, if the problem is known. */
    public Optional<String> canonicalId(String spelling) {
        return problems().find(spelling).map(Problem::id);
    }

    /** Tells whether it takes no sandbox and no published problem to grade this, so that it is done at once. */
    public boolean isQuick(Submission submission) {
        return submission.content() instanceof Answer && known.isBuiltIn(submission.problem());
    }

    /** Says why nothing can be run on this host, if that is so. */
    public Optional<String> sandboxObstacle() {
        return toolchains.sandbox().obstacle();
    }

    public TestsVersions testsVersions() {
        return testsVersions;
    }

    /** Ends all running programs for good. {@link #judge} then throws {@link CancellationException} for them. */
    public void cancel() {
        toolchains.sandbox().close();
    }

    /** Grades a submission, and tries once more if the host fails. A fault of ours gives {@code JE}, not an exception. */
    public Judgement judge(AdmittedSubmission admitted) {
        return judge(admitted, progress -> {});
    }

    private Judgement judge(AdmittedSubmission admitted, Consumer<GradingProgress> progress) {
        Submission submission = admitted.submission();
        return withPriorityNote(withCustomMark(judgeOrGiveUp(admitted, progress), submission), submission);
    }

    private static Judgement withPriorityNote(Judgement judgement, Submission submission) {
        String priority = submission.priority();
        return priority == null || submission.isBulk() || priority.strip().equalsIgnoreCase("live")
                ? judgement
                : judgement.withNote("its \"priority\" " + Excerpts.quote(priority)
                        + " is neither live nor bulk, and counted as live");
    }

    /** Every verdict on a custom input says that it is one, so that nobody counts it as an attempt. */
    private static Judgement withCustomMark(Judgement judgement, Submission submission) {
        return !AdmittedSubmission.isCustomRun(submission) || judgement.custom() != null
                ? judgement
                : new Judgement(
                        judgement.code(),
                        judgement.message(),
                        judgement.notes(),
                        null,
                        null,
                        judgement.testsVersion(),
                        judgement.settings(),
                        judgement.fault(),
                        null,
                        Judgement.CustomRun.NOT_RUN,
                        null);
    }

    private Judgement judgeOrGiveUp(AdmittedSubmission admitted, Consumer<GradingProgress> progress) {
        if (admitted.language() != null) {
            progress.accept(GradingProgress.COMPILING);
        }
        try {
            admitted.problem().fetch();
        } catch (BrokenProblemException | HostException e) {
            LOG.debug("Could not fetch a problem; opening it will report that", e);
        }
        Deadline deadline = new Deadline(settings.deadline());
        String testsVersion = "";
        for (boolean mayRetry = true; ; mayRetry = false) {
            try (PreparedProblem problem = admitted.problem().open(deadline.left())) {
                testsVersion = testsVersions.of(problem.fingerprint());
                return judgeOn(admitted, problem, testsVersion, deadline, progress);
            } catch (CancellationException e) {
                throw e;
            } catch (BrokenProblemException e) {
                return problemFault(e, testsVersions.of(admitted.problem().fingerprint()));
            } catch (RuntimeException | StackOverflowError | AssertionError e) {
                if (!mayRetry || !(e instanceof HostException)) {
                    LOG.error(
                            "Could not judge {}",
                            Excerpts.quote(admitted.submission().id()),
                            e);
                    // Any other message might quote a hidden test.
                    boolean explained = e instanceof HostException || e instanceof Deadline.PassedException;
                    return judgeFault(explained ? e.getMessage() : e.getClass().getName(), testsVersion);
                }
                LOG.warn("Trying a submission again: {}", e.getMessage());
                LockSupport.parkNanos(PAUSE_BEFORE_RETRY.toNanos());
            }
        }
    }

    /** Grades a submission that another grader has admitted, and gives {@code JE} if this one cannot admit it. */
    public Judgement judge(Submission submission) {
        return judge(submission, progress -> {});
    }

    /** Also tells a listener how far it has come. */
    public Judgement judge(Submission submission, Consumer<GradingProgress> progress) {
        try {
            return judge(admit(submission), progress);
        } catch (BadSubmissionException e) {
            String missing = submission.content() instanceof Program program && e.reason() == Reason.UNKNOWN_LANGUAGE
                    ? "the language " + Excerpts.quote(program.language())
                    : e.reason() == Reason.BAD_FIELD ? "--custom-input" : submission.problem();
            LOG.error("This grader does not have {}", missing);
            return giveUp(submission, "this grader does not have " + missing);
        }
    }

    /** Gives {@code JE} to a submission that must not be graded. */
    public Judgement giveUp(Submission submission, String cause) {
        return withCustomMark(judgeFault(cause, ""), submission);
    }

    public JudgeSettings settings() {
        return settings;
    }

    Assessment run(PreparedProblem problem, Suite suite, Language language, Program program, Deadline deadline) {
        return checkOf(problem, suite, language, program, deadline).check();
    }

    ProgramCheck checkOf(PreparedProblem problem, Suite suite, Language language, Program program, Deadline deadline) {
        return new ProgramCheck(
                problem, suite, language, program, toolchains, heap, settings, deadline, progress -> {});
    }

    private Judgement judgeOn(
            AdmittedSubmission admitted,
            PreparedProblem problem,
            String testsVersion,
            Deadline deadline,
            Consumer<GradingProgress> progress) {
        Submission.Content content = admitted.submission().content();
        Language language = admitted.language();
        if (language == null) {
            return new AnswerCheck(problem, settings.feedback(), heap)
                    .check((Answer) content)
                    .toJudgement(testsVersion, settings, null);
        }
        Program program = (Program) content;
        if (program.customInput() != null) {
            return runOnCustomInput(program.customInput(), problem, language, program, testsVersion, deadline);
        }
        String key = JudgementCache.keyOf(
                admitted.problem().id() + " " + testsVersion, language, program, toolchains, settings);
        return cache.get(key).orElseGet(() -> {
            // A missing toolchain should show before the suite is made, which can take long.
            toolchains.require(language);
            Suite suite = Suite.of(problem, settings.testSeed(), settings.allTests(), settings.derived());
            Assessment assessment = new ProgramCheck(
                            problem, suite, language, program, toolchains, heap, settings, deadline, progress)
                    .check();
            SuiteResult result = assessment.result();
            boolean cacheable = !dependsOnLoad(result);
            // A program that has failed needs no warning of weak tests, and should not wait for more to be derived.
            if (assessment.code() == VerdictCode.AC && result != null) {
                Strength strength = Strength.of(problem, settings);
                assessment = assessment.withNotes(strength.notesOn(result));
                cacheable &= !strength.wasCutShort(result);
            }
            Judgement judgement = assessment.toJudgement(testsVersion, settings, null);
            if (cacheable) {
                cache.put(key, judgement);
            }
            return judgement;
        });
    }

    /** Whether there was time enough depends on the machine and its load. */
    private static boolean dependsOnLoad(@Nullable SuiteResult result) {
        return result != null
                && (result.has(VerdictCode.TLE)
                        || (result.scorecard() != null && result.scorecard().cutOff() > 0));
    }

    private Judgement runOnCustomInput(
            String input,
            PreparedProblem problem,
            Language language,
            Program program,
            String testsVersion,
            Deadline deadline) {
        try {
            CustomInputProblem custom = CustomInputProblem.of(problem, input, settings.feedback());
            Suite suite = Suite.of(custom, settings.testSeed(), false);
            return custom.toJudgement(run(custom, suite, language, program, deadline), testsVersion, settings);
        } catch (InvalidInputException e) {
            return new Assessment(VerdictCode.INVALID, e.getMessage())
                    .toJudgement(testsVersion, settings, Judgement.CustomRun.NOT_RUN);
        }
    }

    private Judgement problemFault(BrokenProblemException broken, String testsVersion) {
        // Readers that predate the field `fault` know it by these first words.
        String message = "this problem cannot be judged: " + broken.getMessage();
        List<String> notes = settings.feedback() == Feedback.FULL ? broken.evidence() : List.of();
        return notJudged(Judgement.Fault.PROBLEM, message, notes, testsVersion);
    }

    private Judgement judgeFault(@Nullable String cause, String testsVersion) {
        String message = "not judged, through no fault of the submission: " + cause;
        return notJudged(Judgement.Fault.JUDGE, message, List.of(), testsVersion);
    }

    private Judgement notJudged(Judgement.Fault fault, String message, List<String> notes, String testsVersion) {
        return new Judgement(VerdictCode.JE, message, notes, null, null, testsVersion, settings.published(), fault);
    }
}
