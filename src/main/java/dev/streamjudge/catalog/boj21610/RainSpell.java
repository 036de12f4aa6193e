package dev.streamjudge.catalog.boj21610;

import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.compare.Difference;
import java.util.Optional;

/** The water left in a grid after clouds have moved, rained and formed again. */
public final class RainSpell extends BuiltInProblem<Spell> {
    private static final Description DESCRIPTION =
            new Description("boj-21610", "Wizard Shark and the Rain Spell", "마법사 상어와 비바라기", """
            Four clouds cover the bottom left 2 x 2 corner of a square grid of water amounts. For each
            command "d s", the clouds travel s cells in direction d (1 is left, then clockwise in eighths
            of a turn), coming back in at the opposite edge. Each gives its cell 1 unit and vanishes.
            Next, each of those cells gains 1 for every diagonal neighbour inside the grid that has water.
            Last, every other cell with 2 or more units turns 2 of them into a new cloud.
            Input: "N M" (N 2..50, M 1..100), N rows of N amounts (0..100), M commands (d 1..8, s 1..50).
            Output: the sum of all amounts at the end.""", """
            3 2
            2 0 1
            0 3 0
            1 0 4
            5 1
            2 4
            """);

    public RainSpell() {
        super(
                DESCRIPTION,
                new Limits(1000, 1024, /* extraTime= */ false),
                "8766fc6dbe399ba0",
                Spell::read,
                SpellGenerators::all);
    }

    @Override
    protected String answer(Spell input) {
        return Texts.line(WaterBalance.after(input).total());
    }

    @Override
    protected Optional<String> explain(Spell input, Difference difference) {
        String found = difference.found() == null ? "" : difference.found().strip();
        if (difference.expected() == null || found.equals(difference.expected()) || !found.matches("-?[0-9]+")) {
            return Optional.empty();
        }
        for (Misreading misreading : Misreading.values()) {
            if (found.equals(Integer.toString(misreading.total(input)))) {
                return Optional.of("that would be the total " + misreading.condition());
            }
        }
        WaterBalance balance = WaterBalance.after(input);
        return Optional.of("the grid starts with " + balance.atStart() + ", gains " + balance.rained()
                + " from rain and " + balance.copied() + " from diagonal neighbours, and loses "
                + balance.evaporated() + " to new clouds");
    }
}
