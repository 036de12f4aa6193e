package dev.streamjudge.problem;

import dev.streamjudge.io.Numbers;
import java.util.OptionalInt;

/** The user's limits for problems that state none. They hold in every language. */
public record DefaultLimits(OptionalInt timeMs, OptionalInt memoryMb) {
    public static final DefaultLimits NONE = new DefaultLimits(OptionalInt.empty(), OptionalInt.empty());

    private static final int MAX_SECONDS = 60;
    private static final int MAX_MEGABYTES = 1 << 16;

    /** Throws {@link IllegalArgumentException} for a limit that makes no sense, as {@link #withMegabytes} does. */
    public DefaultLimits withSeconds(double seconds) {
        if (!(seconds >= 0.001 && seconds <= MAX_SECONDS)) {
            throw new IllegalArgumentException("time-limit is " + Numbers.plain(Double.isFinite(seconds) ? seconds : 0)
                    + ", allowed 0.001 to " + MAX_SECONDS + " seconds");
        }
        return new DefaultLimits(OptionalInt.of((int) Math.round(seconds * 1000)), memoryMb);
    }

    public DefaultLimits withMegabytes(int megabytes) {
        if (megabytes < 1 || megabytes > MAX_MEGABYTES) {
            throw new IllegalArgumentException(
                    "memory-limit is " + megabytes + ", allowed 1 to " + MAX_MEGABYTES + " MB");
        }
        return new DefaultLimits(timeMs, OptionalInt.of(megabytes));
    }
}
