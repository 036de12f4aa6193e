package dev.streamjudge.problem;

import java.util.OptionalInt;

/** The user's limits for problems that state none. They hold in every language. */
public record DefaultLimits(OptionalInt timeMs, OptionalInt memoryMb) {
    public static final DefaultLimits NONE = new DefaultLimits(OptionalInt.empty(), OptionalInt.empty());
}
