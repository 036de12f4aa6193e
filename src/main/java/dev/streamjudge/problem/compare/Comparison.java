package dev.streamjudge.problem.compare;

/** How an output compares with the right one. */
public sealed interface Comparison {
    /** The output is right. */
    record Same() implements Comparison {}

    /** The output is not right; {@code message} says where, and may give away {@code expected}. */
    sealed interface Mismatch extends Comparison {
        String expected();

        String message();
    }

    /** The right tokens, in another layout. */
    record OtherLayout(String expected, String message) implements Mismatch {}

    /** Other tokens. */
    record Different(String expected, String message) implements Mismatch {}
}
