package dev.streamjudge.web;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Verdict;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What looking up an id in the view finds. */
sealed interface Lookup {
    /** Why an id has no outcome. */
    enum Open implements Lookup {
        /** It was posted to this process, and is not graded yet. */
        PENDING,
        /** It was never submitted, is too old, or came another way and is not graded yet. */
        UNKNOWN
    }

    /** An outcome, kept as JSON because that is compact, has a known size, and is what is asked for. */
    record Settled(
            @Nullable String id,
            Origin origin,
            boolean isVerdict,
            @Nullable Instant replayedAt,
            byte[] json) implements Lookup {
        static Settled of(Outcome outcome) {
            String id = outcome instanceof Verdict verdict ? verdict.id() : ((Rejection) outcome).id();
            Instant replayedAt =
                    outcome instanceof Verdict verdict && verdict.run() != null ? verdict.judgedAt() : null;
            return new Settled(
                    id, outcome.origin(), outcome instanceof Verdict, replayedAt, OutcomeJson.write(outcome));
        }

        /** Tells whether it counts in place of another outcome of its submission, whichever was read first. */
        boolean beats(Settled other) {
            return (isVerdict && !other.isVerdict)
                    || (replayedAt != null && (other.replayedAt == null || replayedAt.isAfter(other.replayedAt)));
        }
    }
}
