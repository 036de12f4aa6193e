package dev.streamjudge.io;

import java.time.Duration;
import java.util.function.LongSupplier;

/** Spaces out the looks at something that rarely changes: the longer nothing has happened, the longer the pause. */
public final class QuietPause {
    private static final int QUIET_PER_PAUSE = 3;

    private final long shortestNanos;
    private final long longestNanos;
    private final LongSupplier nanoTime;
    private long lastChange;
    private long lastLook;

    public QuietPause(Duration shortest, Duration longest) {
        this(shortest, longest, System::nanoTime);
    }

    QuietPause(Duration shortest, Duration longest, LongSupplier nanoTime) {
        this.shortestNanos = shortest.toNanos();
        this.longestNanos = longest.toNanos();
        this.nanoTime = nanoTime;
        lastChange = nanoTime.getAsLong();
        lastLook = lastChange;
    }

    /** Hears that something has happened, after which the pause is the shortest again. */
    public void reset() {
        lastChange = nanoTime.getAsLong();
    }

    /** Tells whether it is time to look, and if so begins the next pause. */
    public boolean isOver() {
        long now = nanoTime.getAsLong();
        long pause = Math.max(shortestNanos, Math.min(longestNanos, (now - lastChange) / QUIET_PER_PAUSE));
        if (now - lastLook < pause) {
            return false;
        }
        lastLook = now;
        return true;
    }
}
