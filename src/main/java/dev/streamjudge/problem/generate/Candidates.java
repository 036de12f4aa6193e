package dev.streamjudge.problem.generate;

import dev.streamjudge.problem.TestCase;
import java.util.function.Function;

/**
 * Where the {@link Shrinker} gets smaller inputs from.
 *
 * @param generator drew the failing input from {@code Choices.seeded(seed)}
 * @param redrawing takes a test apart: with plain seeded choices, its drawing gives that test's input back
 */
public record Candidates(Drawing generator, long seed, Function<TestCase, Drawing> redrawing) {
    /** Makes an input, which may be invalid, from choices alone. */
    public interface Drawing {
        byte[] draw(Choices choices);
    }
}
