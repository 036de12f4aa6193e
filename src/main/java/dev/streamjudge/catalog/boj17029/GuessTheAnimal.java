package dev.streamjudge.catalog.boj17029;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.compare.Difference;
import java.util.List;
import java.util.Optional;

/** The most yes answers that a guessing game about animals' traits can have. */
public final class GuessTheAnimal extends BuiltInProblem<Animals> {
    private static final Description DESCRIPTION = new Description(
            "boj-17029",
            "Guess the Animal",
            "Guess the Animal",
            """
            One player thinks of an animal from a list. The other asks about one new trait at a time, always
            a trait of some animal that still fits, until just one animal fits. How often can the reply be yes?
            Input: N (2..100), then a line for each animal: its name, K (1..100) and K traits. Names and
            traits have 1..20 letters a-z. No two animals have the same set of traits.
            Output: the greatest possible number of yes replies in one game.""",
            "3\nowl 3 wings hunts nocturnal\nbat 3 nocturnal fur wings\nfox 2 fur hunts\n",
            List.of("usaco-2019-jan-bronze-3"),
            "guess");

    public GuessTheAnimal() {
        super(DESCRIPTION, new Limits(2000, 512), "e66e2aee3613c944", Animals::read, AnimalGenerators::all);
    }

    @Override
    protected String answer(Animals input) {
        return Texts.line(ClosestPair.of(input.animals()).yesAnswers());
    }

    @Override
    protected Optional<String> explain(Animals input, Difference difference) {
        if (difference.expected() == null) {
            return Optional.empty();
        }
        ClosestPair pair = ClosestPair.of(input.animals());
        if (pair.shared() == 0) {
            return Optional.of("no two animals share a trait, so the first yes ends the game");
        }
        return Optional.of("animals " + label(input, pair.first()) + " and " + label(input, pair.second()) + " share "
                + pair.shared() + (pair.shared() == 1 ? " trait" : " traits")
                + ", no two share more, and one more yes tells them apart");
    }

    /** Names may repeat, so the number goes with them. */
    private static String label(Animals input, int index) {
        return (index + 1) + " (" + Excerpts.quote(input.animals().get(index).name()) + ")";
    }
}
