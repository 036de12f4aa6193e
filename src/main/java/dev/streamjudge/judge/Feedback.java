package dev.streamjudge.judge;

import java.util.Locale;
import java.util.stream.Stream;

/** How much of the tests a verdict shows, from least to most. */
public enum Feedback {
    /** No test, and not an answer's expected output either. */
    NONE,
    /** Every test that its problem does not keep secret. */
    PUBLIC,
    /** Every test. */
    FULL;

    private final String spelling = name().toLowerCase(Locale.ROOT);

    boolean shows(boolean secretTest) {
        return this == FULL || (this == PUBLIC && !secretTest);
    }

    /** Reads the setting that a verdict names. One that we do not know counts as the strictest. */
    public static Feedback ofVerdict(String name) {
        return Stream.of(values())
                .filter(level -> level.toString().equals(name))
                .findFirst()
                .orElse(NONE);
    }

    @Override
    public String toString() {
        return spelling;
    }
}
