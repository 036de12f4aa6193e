package dev.streamjudge.batch.replay;

import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.report.Row;
import org.jspecify.annotations.Nullable;

/** What the live topics say of a submission. */
sealed interface LiveOutcome {
    /** The live graders have not reached it. */
    record Pending() implements LiveOutcome {}

    /** It got a rejection, and no verdict since. */
    record Ungradable(Rejection.Reason reason) implements LiveOutcome {}

    /**
     * The verdict that counts. Many submissions share one of these.
     *
     * @param run the replay that published it, if one did
     */
    record Judged(
            VerdictCode code,
            Row.Previous previous,
            Conditions conditions,
            @Nullable String run,
            boolean killedGraders) implements LiveOutcome {}

    default Row.Previous previous() {
        return Row.Previous.NONE;
    }
}
