package dev.streamjudge.event;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A graded submission.
 *
 * @param problem the canonical id
 * @param run the name of the replay that published this verdict, or null for a submission's first
 * @param replaces on a verdict that a replay has published, unless a release before this field did
 */
public record Verdict(
        String id,
        String problem,
        Instant judgedAt,
        Judgement judgement,
        Details details,
        Origin origin,
        @Nullable String run,
        @Nullable Replaces replaces)
        implements Outcome {
    /**
     * What stood before a replay's verdict.
     *
     * @param verdict null if that was a rejection
     * @param why a sentence on the cause, for the author
     */
    public record Replaces(@Nullable VerdictCode verdict, String why) {}

    public Verdict(
            String id,
            String problem,
            Instant judgedAt,
            Judgement judgement,
            Details details,
            Origin origin,
            @Nullable String run) {
        this(id, problem, judgedAt, judgement, details, origin, run, null);
    }

    public VerdictCode code() {
        return judgement.code();
    }
}
