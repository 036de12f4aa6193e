package dev.streamjudge.catalog.boj16987;

import dev.streamjudge.catalog.boj16987.HitSearch.Game;
import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.compare.Difference;
import java.util.Optional;
import java.util.stream.Collectors;

/** The most eggs that can be broken by knocking them together in turn. */
public final class HittingEggs extends BuiltInProblem<Eggs> {
    private static final Description DESCRIPTION =
            new Description("boj-16987", "Hitting Eggs with Eggs", "계란으로 계란치기", """
            From left to right, each egg that is still whole has to be knocked against another whole egg, if
            there is one. A knock takes each egg's weight off the other's durability, and an egg with no
            durability left is broken. Pick the targets so as to break as many as you can.
            Input: N (1..8), then a line "durability weight" (both 1..300) for each egg.
            Output: how many eggs end up broken at best.""", "4\n9 4\n4 6\n20 3\n6 5\n");

    public HittingEggs() {
        super(DESCRIPTION, new Limits(2000, 512), "db1342aaeed58820", Eggs::read, EggGenerators::all);
    }

    @Override
    protected String answer(Eggs input) {
        return Texts.line(HitSearch.bestGame(input).broken());
    }

    @Override
    protected Optional<String> explain(Eggs input, Difference difference) {
        if (difference.expected() == null || difference.found() == null) {
            return Optional.empty();
        }
        if (input.row().size() == 1) {
            return Optional.of("a single egg has nothing to hit");
        }
        Game game = HitSearch.bestGame(input);
        if (game.broken() == 0) {
            return Optional.of("no choice of targets brings any egg's durability down to 0");
        }
        String hits = game.hits().stream()
                .map(hit -> (hit.held() + 1) + " hits " + (hit.target() + 1))
                .collect(Collectors.joining(", then "));
        return Optional.of("in a best game egg " + hits + ", which breaks " + game.broken() + " of the "
                + input.row().size());
    }
}
