package dev.streamjudge.batch.replay;

import dev.streamjudge.judge.Feedback;
import dev.streamjudge.report.Row;

/** What the live topics say of a submission. Many submissions share one of these. */
sealed interface LiveOutcome {
    /** The live graders have not reached it. */
    record Pending() implements LiveOutcome {}

    /** It got a rejection, and no verdict since. */
    record Ungradable() implements LiveOutcome {}

    /**
     * The latest verdict.
     *
     * @param stale whether it is {@code JE}, or its tests or toolchain are not today's
     */
    record Judged(Row.Previous verdict, Feedback feedback, boolean stale) implements LiveOutcome {}

    default Row.Previous previous() {
        return this instanceof Judged judged ? judged.verdict() : Row.Previous.NONE;
    }
}
