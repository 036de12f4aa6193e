package dev.streamjudge.judge;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Rejection.Reason;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Submission.Answer;
import dev.streamjudge.event.Submission.Program;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.io.Digests;
import dev.streamjudge.io.Excerpts;
import dev.streamjudge.io.HostException;
import dev.streamjudge.language.Language;
import dev.streamjudge.language.Languages;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.TestsVersions;
import dev.streamjudge.sandbox.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns submissions into verdicts. No verdict depends on an earlier submission, and one judge serves many threads. */
public final class Judge {
    private static final Logger LOG = LoggerFactory.getLogger(Judge.class);

    /** Long enough for a process whose sandboxes were signalled along with it to begin to stop. */
    private static final Duration PAUSE_BEFORE_RETRY = Duration.ofMillis(500);

    /** Begins the message of a {@code JE} that grading again cannot mend, until the problem is mended. */
    private static final String BROKEN_PROBLEM = "this problem cannot be judged: ";

    private final Problems problems;
    private final JudgeSettings settings;
    private final Toolchains toolchains;
    private final JudgementCache cache;
    private final TestsVersions testsVersions;
    private final Suites suites;

    public Judge(Problems problems, JudgeSettings settings, Toolchains toolchains, JudgementCache cache) {
        this.problems = problems;
        this.settings = settings;
        this.toolchains = toolchains;
        this.cache = cache;
        this.testsVersions = new TestsVersions(settings.testSeed());
        this.suites = new Suites(settings.testSeed());
    }

    public Problems problems() {
        return problems;
    }

    public Toolchains toolchains() {
        return toolchains;
    }

    /** Looks up a submission's problem and language, and throws if either is unknown. */
    public AdmittedSubmission admit(Submission submission) throws BadSubmissionException {
        Problem problem = problems.find(submission.problem())
                .orElseThrow(() -> new BadSubmissionException(
                        Reason.UNKNOWN_PROBLEM, submission.id(), problems.describeUnknown(submission.problem())));
        Language language = submission.content() instanceof Program program ? languageOf(program, submission) : null;
        return new AdmittedSubmission(submission.withProblem(problem.id()), problem, language);
    }

    private Language languageOf(Program program, Submission submission) throws BadSubmissionException {
        Languages languages = toolchains.languages();
        return languages
                .find(program.language())
                .orElseThrow(() -> new BadSubmissionException(
                        Reason.UNKNOWN_LANGUAGE,
                        submission.id(),
                        "unknown language " + Excerpts.quote(program.language()) + "; known are "
                                + languages.all().stream().map(Language::id).collect(Collectors.joining(", "))));
    }

    /** Returns the canonical id for a spelling, if the problem is known. */
    public Optional<String> canonicalId(String spelling) {
        return problems.find(spelling).map(Problem::id);
    }

    /** Says why nothing can be run on this host, if that is so. */
    public Optional<String> sandboxObstacle() {
        return toolchains.sandbox().obstacle();
    }

    /** Tells whether a verdict comes from today's tests and toolchains. */
    public boolean isCurrent(Verdict verdict) {
        Judgement.Execution execution = verdict.judgement().execution();
        return problems.find(verdict.problem())
                        .filter(problem -> testsVersions
                                .of(problem)
                                .equals(verdict.judgement().testsVersion()))
                        .isPresent()
                && (execution == null || versionsFor(execution.language()).contains(execution.toolchain()));
    }

    /** Ends all running programs for good. {@link #judge} then throws {@link CancellationException} for them. */
    public void cancel() {
        toolchains.sandbox().close();
    }

    /** Grades a submission. A fault of ours gives {@code JE}, not an exception. */
    public Judgement judge(AdmittedSubmission admitted) {
        return judge(admitted, null);
    }

    /** Grades a submission that another grader has admitted, and gives {@code JE} if this one cannot admit it. */
    public Judgement judge(Submission submission) {
        try {
            return judge(admit(submission));
        } catch (BadSubmissionException e) {
            String missing = submission.content() instanceof Program program && e.reason() == Reason.UNKNOWN_LANGUAGE
                    ? "the language " + Excerpts.quote(program.language())
                    : submission.problem();
            LOG.error("This grader does not have {}", missing);
            return complete(
                    new Finding(
                            VerdictCode.JE,
                            "not judged, through no fault of the submission: this grader does not have " + missing),
                    "");
        }
    }

    /** Grades a program on the named tests alone, for an author who promises how it does on those. */
    public Judgement judgeOn(Submission submission, Set<String> tests) {
        try {
            return judge(admit(submission), tests);
        } catch (BadSubmissionException e) {
            throw new IllegalArgumentException(e);
        }
    }

    private Judgement judge(AdmittedSubmission admitted, @Nullable Set<String> only) {
        Submission submission = admitted.submission();
        Deadline deadline = new Deadline(settings.deadline());
        String testsVersion = "";
        try (Problem.Session session = admitted.problem().open(deadline.left())) {
            Problem problem = session.problem();
            testsVersion = testsVersions.of(problem);
            if (!(submission.content() instanceof Program program)) {
                Answer answer = (Answer) submission.content();
                return complete(withRetry(() -> AnswerCheck.check(problem, answer, settings.feedback())), testsVersion);
            }
            return only == null
                    ? recallOrRun(problem, program, testsVersion, deadline)
                    : complete(run(problem, program, test -> only.contains(test.name()), deadline), testsVersion);
        } catch (CancellationException e) {
            throw e;
        } catch (BrokenProblemException e) {
            List<String> notes = settings.feedback() == Feedback.FULL ? e.evidence() : List.of();
            return complete(
                    new Finding(VerdictCode.JE, BROKEN_PROBLEM + e.getMessage()).withNotes(notes), testsVersion);
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            LOG.error("Could not judge {}", Excerpts.quote(submission.id()), e);
            // Any other message might quote a hidden test.
            boolean explained = e instanceof HostException || e instanceof Deadline.PassedException;
            String cause = explained ? e.getMessage() : e.getClass().getName();
            return complete(
                    new Finding(VerdictCode.JE, "not judged, through no fault of the submission: " + cause),
                    testsVersion);
        }
    }

    private Judgement recallOrRun(Problem problem, Program program, String testsVersion, Deadline deadline) {
        Language language = toolchains.languages().find(program.language()).orElseThrow();
        String key = Digests.hex(List.of(
                problem.id(),
                testsVersion,
                program.source(),
                language.id(),
                // All of them, since the problem's own programs may be in any.
                toolchains.languages().fingerprint(),
                versionsFor(language.id()).toString(),
                settings.published().toString(),
                String.valueOf(toolchains.sandbox().isConfined())));
        return cache.get(key).orElseGet(() -> {
            Judgement judgement = complete(run(problem, program, test -> true, deadline), testsVersion);
            // Whether there was time enough depends on the machine and the moment.
            if (judgement.code() != VerdictCode.TLE) {
                cache.put(key, judgement);
            }
            return judgement;
        });
    }

    private Finding run(Problem problem, Program program, Predicate<TestCase> wanted, Deadline deadline) {
        Language language = toolchains.languages().find(program.language()).orElseThrow();
        toolchains.require(language);
        return withRetry(() -> {
            List<TestCase> suite = suites.of(problem).stream().filter(wanted).toList();
            return new ProgramCheck(problem, suite, language, program.source(), toolchains, settings, deadline).check();
        });
    }

    private static Finding withRetry(Supplier<Finding> check) {
        try {
            return check.get();
        } catch (HostException e) {
            LOG.warn("Trying a submission again: {}", e.getMessage());
            LockSupport.parkNanos(PAUSE_BEFORE_RETRY.toNanos());
            return check.get();
        }
    }

    private List<String> versionsFor(String languageId) {
        return toolchains.languages().find(languageId).stream()
                .flatMap(language -> Stream.concat(Stream.of(language), Stream.ofNullable(language.afterTimeout())))
                .flatMap(language -> toolchains.find(language).stream())
                .map(Toolchain::version)
                .toList();
    }

    private Judgement complete(Finding finding, String testsVersion) {
        return new Judgement(
                finding.code(),
                finding.message(),
                finding.notes(),
                finding.failure(),
                finding.execution(),
                testsVersion,
                settings.published());
    }
}
