package dev.streamjudge.stream.record;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.EventLimits;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Submission;
import dev.streamjudge.io.Excerpts;
import dev.streamjudge.judge.AdmittedSubmission;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.problem.ProblemIds;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rule for the key of a submission's record: it may be anything but the id of another problem. */
public final class RecordKeys {
    private RecordKeys() {}

    /** Returns the start of a key as text, or null if it is blank or missing. */
    public static @Nullable String read(byte @Nullable [] bytes) {
        String key = bytes == null
                ? ""
                : new String(bytes, 0, Math.min(bytes.length, EventLimits.NAME_BYTES), StandardCharsets.UTF_8);
        return key.isBlank() ? null : key;
    }

    /** Admits a submission that was sent under this key. */
    public static AdmittedSubmission admit(Judge judge, Submission submission, @Nullable String key)
            throws BadSubmissionException {
        if (key != null && !key.equals(submission.problem())) {
            Optional<String> problem = judge.canonicalId(submission.problem());
            if (problem.isPresent() && namesAnotherProblem(judge, key, problem.get())) {
                throw new BadSubmissionException(
                        Rejection.Reason.KEY_MISMATCH,
                        submission.id(),
                        "the key " + Excerpts.quote(key) + " names another problem than " + problem.get(),
                        submission.details());
            }
        }
        return judge.admit(submission);
    }

    private static boolean namesAnotherProblem(Judge judge, String key, String problem) {
        // A bare number that is no known problem is more likely the producer's own key.
        return judge.canonicalId(key)
                .map(named -> !named.equals(problem))
                .orElseGet(
                        () -> !key.matches("\\d+") && ProblemIds.normalize(key).matches("boj-\\d+"));
    }
}
