package dev.streamjudge.catalog.boj14713;

import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.compare.Difference;
import java.util.Optional;

/** Whether a transcript is an interleaving of several sentences. */
public final class Parrots extends BuiltInProblem<Flock> {
    private static final Description DESCRIPTION = new Description(
            "boj-14713",
            "Parrots",
            "앵무새",
            """
            Each parrot says its own sentence from start to end, and others may cut in between any two
            words. Could a transcript be exactly what was heard once all of them had finished?
            Input: N (1..100), then N lines with a sentence of 1..100 words each, then a line with the
            transcript L of 1..10000 words. Words have 1..32 letters a-z. No word occurs twice among the
            sentences, but L may hold any words.
            Output: Possible or Impossible.""",
            "2\npolly wants crackers\nhello there\npolly hello wants there crackers\n");

    public Parrots() {
        super(DESCRIPTION, new Limits(1000, 512), "bd566586cff2d31b", Flock::read, FlockGenerators::all);
    }

    @Override
    protected String answer(Flock input) {
        return Interleaving.firstObstacle(input).isEmpty() ? "Possible\n" : "Impossible\n";
    }

    @Override
    protected Optional<String> explain(Flock input, Difference difference) {
        String expected = difference.expected();
        String found = difference.found();
        if (expected == null || (found != null && found.strip().equalsIgnoreCase(expected))) {
            return Optional.empty();
        }
        return Optional.of(Interleaving.firstObstacle(input)
                .orElse("each word of L is the next word of some parrot, and every parrot finishes"));
    }
}
