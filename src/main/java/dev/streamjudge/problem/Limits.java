package dev.streamjudge.problem;

import java.math.BigDecimal;

/**
 * What one test may use, before a language's allowance is added.
 *
 * @param timeMs {@link #DERIVED} where only running the problem's own solutions can tell
 * @param extraTime whether slower languages get their usual extra time
 * @param extraMemory likewise for memory
 * @param outputBytes or {@link #DERIVED} to go by the size of the right output
 */
public record Limits(int timeMs, int memoryMb, boolean extraTime, boolean extraMemory, int outputBytes) {
    public static final int DERIVED = 0;

    public Limits(int timeMs, int memoryMb) {
        this(timeMs, memoryMb, true);
    }

    public Limits(int timeMs, int memoryMb, boolean extraTime) {
        this(timeMs, memoryMb, extraTime, true, DERIVED);
    }

    /** Writes a time as people do, such as {@code 1.5}. */
    public static String seconds(long timeMs) {
        return BigDecimal.valueOf(timeMs, 3).stripTrailingZeros().toPlainString();
    }

    public Limits withTimeMs(int timeMs) {
        return new Limits(timeMs, memoryMb, extraTime, extraMemory, outputBytes);
    }

    public Limits withOutputBytes(int outputBytes) {
        return new Limits(timeMs, memoryMb, extraTime, extraMemory, outputBytes);
    }
}
