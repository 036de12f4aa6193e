package dev.streamjudge.intake.item;

import dev.streamjudge.event.Details;
import dev.streamjudge.event.Submission;
import org.jspecify.annotations.Nullable;

/** One source file, or one record of a table. */
public sealed interface Item {
    /** A submission within the limits of an event. Its problem and language may still be unknown to the judge. */
    record Ready(Submission submission) implements Item {}

    /**
     * Something that is not ours to grade.
     *
     * @param reason a few words that all items skipped for this reason share
     * @param message what holds for this item
     */
    record NotGraded(String id, @Nullable String problem, Details details, String reason, String message)
            implements Item {}

    /** Something that cannot be read; the message names the file, the line and the cause. */
    record Unreadable(String id, @Nullable String problem, Details details, String message) implements Item {
        public Unreadable(String id, Details details, String message) {
            this(id, null, details, message);
        }

        public static Unreadable at(String place, String id, String cause) {
            return new Unreadable(id, Details.NONE, place + ": " + cause);
        }
    }
}
