package dev.streamjudge.batch.history;

import dev.streamjudge.event.Origin;
import java.util.Set;

/**
 * What an apply from a review, or an undo, has done.
 *
 * @param runs the names under which it publishes
 * @param before the verdicts that an earlier try of the same command had published
 * @param heldBack the borderline rows that were not asked for
 * @param left the submissions that it has listed, and left as they are
 */
public record Publishing(Set<String> runs, long published, long before, long heldBack, long left) {
    /** Hears of each submission that is left as it is. */
    public interface LeftListener {
        void left(Origin origin, String id, String why);
    }
}
