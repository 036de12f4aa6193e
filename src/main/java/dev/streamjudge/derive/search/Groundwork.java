package dev.streamjudge.derive.search;

import dev.streamjudge.derive.plan.Plan;
import java.util.List;

/**
 * A plan that is valid, and the largest sizes at which it stays so.
 *
 * @param frames the first is for most large tests. There are more where the sizes cannot all be at their bounds at once
 * @param manyCases frames with more than one case
 * @param largeBytes the size of an input in the first frame
 */
record Groundwork(Plan plan, List<Frame> frames, List<Frame> manyCases, int largeBytes) {
    /** Searches are done on inputs of about this size, where a run is quick and growth already shows. */
    private static final double MEDIUM_BYTES = 6000;

    Frame large() {
        return frames.get(0);
    }

    /** Returns a frame that is like a large one, but quick to draw. */
    Frame medium(Frame large) {
        return largeBytes <= 4 * MEDIUM_BYTES
                ? large
                : large.scaled(StrictMath.log(MEDIUM_BYTES) / StrictMath.log(largeBytes));
    }
}
