package dev.streamjudge.derive.plan;

/** How the cells of a list are spread over their range. {@code cells.hpp} draws them, and has these in this order. */
public enum Pick {
    RANDOM,
    LOW,
    HIGH,
    MIDDLE,
    NEAR_LOW,
    NEAR_HIGH,
    /** The lowest two or three values. */
    FEW,
    /** Near zero. */
    SMALL,
    /** Each number of digits is as likely as another. */
    ANY_MAGNITUDE,
    EXTREMES,
    EQUAL,
    RISING,
    FALLING,
    /** Rising and then falling. */
    PEAK,
    ALTERNATING,
    /** Alternating up to the middle, and then its mirror image, as in {@code ababbaba}. */
    NESTED,
    MOSTLY_LOW,
    MOSTLY_HIGH,
    /** Low but for the last, as in {@code aaab}. */
    LAST_HIGH,
    LAST_LOW,
    /** One more each time, which as a list of parents is a path. */
    COUNTING,
    /** At most its own index, which as a list of parents is a tree. */
    EARLIER,
    /** Brackets that match. */
    BALANCED,
    /** A maze with one long way. */
    SNAKE,
    /** The given words in their order. */
    IN_TURN
}
