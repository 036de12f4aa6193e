package dev.streamjudge.io;

import java.math.BigDecimal;

/** Numbers as people write them. */
public final class Numbers {
    private Numbers() {}

    /** Writes a number without an exponent and without zeros at its end, such as {@code 12.5} or {@code 100}. */
    public static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
