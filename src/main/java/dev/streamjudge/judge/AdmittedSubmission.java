package dev.streamjudge.judge;

import dev.streamjudge.event.Submission;
import dev.streamjudge.language.Language;
import dev.streamjudge.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * A submission whose problem and language this judge knows.
 *
 * @param submission with the problem's canonical id
 * @param language null for an answer
 */
public record AdmittedSubmission(
        Submission submission, Problem problem, @Nullable Language language) {
    /** Tells whether grading it runs code in the sandbox, and so is slow. */
    public boolean needsSandbox() {
        return language != null || problem.needsSandbox();
    }
}
