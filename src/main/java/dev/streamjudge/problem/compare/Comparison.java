package dev.streamjudge.problem.compare;

import java.util.OptionalDouble;

/** How an output compares with the right one. */
public sealed interface Comparison {
    /** Returns the points that the problem's checker gave, if it gave any. */
    default OptionalDouble points() {
        return OptionalDouble.empty();
    }

    /** The output is right. */
    record Same(OptionalDouble points) implements Comparison {
        public Same() {
            this(OptionalDouble.empty());
        }
    }

    /** The output is not right; {@code message} says where, and may give away {@code expected}. */
    sealed interface Mismatch extends Comparison {
        String expected();

        String message();
    }

    /** The right tokens, in another layout. */
    record OtherLayout(String expected, String message) implements Mismatch {}

    /** Other tokens. */
    record Different(String expected, String message) implements Mismatch {}

    /** An output that earns only some of its test's points. */
    record PartlyRight(String expected, String message, OptionalDouble points) implements Mismatch {}
}
