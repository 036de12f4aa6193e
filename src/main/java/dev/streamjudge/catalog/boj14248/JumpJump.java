package dev.streamjudge.catalog.boj14248;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.compare.Difference;
import java.util.BitSet;
import java.util.Optional;

/** How many stones of a row a frog can get to. */
public final class JumpJump extends BuiltInProblem<Stones> {
    private static final int MAX_LISTED = 10;

    private static final Description DESCRIPTION =
            new Description("boj-14248", "Jump Jump", "점프 점프", """
            Every stone of a row shows a distance, and a frog on it may leap exactly that far to the left or to
            the right, as long as it lands on a stone. How many stones, its start included, can it ever sit on?
            Input: n (1..100000), a line of n distances (1..100000), then the frog's stone s (1..n).
            Output: that number of stones.""", "6\n4 9 2 2 4 1\n3\n");

    public JumpJump() {
        super(DESCRIPTION, new Limits(2000, 512), "becbb549b1f4e7d0", Stones::read, StoneGenerators::all);
    }

    @Override
    protected String answer(Stones input) {
        return Texts.line(Reach.of(input).cardinality());
    }

    @Override
    protected Optional<String> explain(Stones input, Difference difference) {
        if (difference.expected() == null || difference.found() == null) {
            return Optional.empty();
        }
        BitSet reached = Reach.of(input);
        int count = reached.cardinality();
        if (count == 1) {
            return Optional.of(
                    "no jump from stone " + (input.start() + 1) + " lands on a stone, so only the start counts");
        }
        if (count == input.count()) {
            return Optional.of("the frog can get to every stone, and each counts once, the start too");
        }
        if (count <= MAX_LISTED || count <= input.count() / 2) {
            return Optional.of("counting its start, the frog can get to " + list(reached));
        }
        reached.flip(0, input.count());
        return Optional.of("the frog can get to all but " + list(reached));
    }

    private static String list(BitSet stones) {
        return (stones.cardinality() == 1 ? "stone " : "stones ")
                + Excerpts.list(stones.stream().boxed().toList(), MAX_LISTED, stone -> Integer.toString(stone + 1));
    }
}
