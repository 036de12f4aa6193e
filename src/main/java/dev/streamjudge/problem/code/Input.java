package dev.streamjudge.problem.code;

import dev.streamjudge.problem.generate.Choices;

/**
 * A built-in problem's input as a typed record. Nothing modifies it once it is made.
 *
 * @param <I> the record's own type
 */
public interface Input<I extends Input<I>> {
    /** Writes this input in its strict layout: single spaces, and a newline after every line. */
    String write();

    /**
     * Draws this input again, so that the shrinker can take it apart: lists through {@link Choices#some}, numbers
     * through {@link Choices#upTo}, words through {@link Choices#simpler}, and the largest parts first. Plain seeded
     * choices must give the same input back. Others may give an invalid one, which is passed over.
     */
    I redraw(Choices choices);
}
