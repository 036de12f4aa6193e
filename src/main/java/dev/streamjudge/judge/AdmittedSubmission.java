package dev.streamjudge.judge;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Rejection.Reason;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Submission.Program;
import dev.streamjudge.io.Excerpts;
import dev.streamjudge.language.Language;
import dev.streamjudge.language.Languages;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Problems;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A submission whose problem and language this judge knows.
 *
 * @param submission with the problem's canonical id
 * @param language null for an answer
 */
public record AdmittedSubmission(
        Submission submission, Problem problem, @Nullable Language language) {
    static AdmittedSubmission of(
            Submission submission, Problems problems, Toolchains toolchains, JudgeSettings settings)
            throws BadSubmissionException {
        Problem problem = problems.find(submission.problem())
                .orElseThrow(() -> new BadSubmissionException(
                        Reason.UNKNOWN_PROBLEM,
                        submission.id(),
                        problems.describeUnknown(submission.problem()),
                        submission.details()));
        if (isCustomRun(submission) && !settings.takesCustomInput()) {
            throw new BadSubmissionException(
                    Reason.BAD_FIELD,
                    submission.id(),
                    "\"customInput\" is taken only by a `serve` with --custom-input",
                    submission.details());
        }
        Language language = submission.content() instanceof Program program
                ? languageOf(program, submission, toolchains.languages())
                : null;
        return new AdmittedSubmission(submission.withProblem(problem.id()), problem, language);
    }

    static boolean isCustomRun(Submission submission) {
        return submission.content() instanceof Program program && program.customInput() != null;
    }

    private static Language languageOf(Program program, Submission submission, Languages languages)
            throws BadSubmissionException {
        return languages
                .find(program.language())
                .orElseThrow(() -> new BadSubmissionException(
                        Reason.UNKNOWN_LANGUAGE,
                        submission.id(),
                        "unknown language " + Excerpts.quote(program.language()) + "; known are "
                                + languages.all().stream().map(Language::id).collect(Collectors.joining(", ")),
                        submission.details()));
    }

    /** Tells whether grading it runs code in the sandbox, and so is slow. */
    public boolean needsSandbox() {
        return language != null || problem.needsSandbox();
    }
}
