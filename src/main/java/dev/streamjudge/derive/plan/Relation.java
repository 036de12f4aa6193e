package dev.streamjudge.derive.plan;

/** How one value stands to another. {@code places.hpp} has these in this order. */
public enum Relation {
    BELOW,
    AT_MOST,
    SAME,
    AT_LEAST,
    ABOVE,
    UNLIKE;

    public boolean holds(long value, long other) {
        return switch (this) {
            case BELOW -> value < other;
            case AT_MOST -> value <= other;
            case SAME -> value == other;
            case AT_LEAST -> value >= other;
            case ABOVE -> value > other;
            case UNLIKE -> value != other;
        };
    }
}
