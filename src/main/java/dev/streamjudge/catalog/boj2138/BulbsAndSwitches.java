package dev.streamjudge.catalog.boj2138;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.compare.Difference;
import java.util.Optional;

/** The fewest presses that turn one row of bulbs into another. */
public final class BulbsAndSwitches extends BuiltInProblem<Patterns> {
    private static final int MAX_LISTED = 10;

    private static final Description DESCRIPTION =
            new Description("boj-2138", "Bulbs and Switches", "전구와 스위치", """
            Each bulb of a row has a switch that flips it together with its neighbours; the bulbs at the ends
            have only one neighbour. How few presses change the row from one pattern to another?
            Input: N (2..100000), then the start and the goal, each a line of N digits 0 or 1.
            Output: the number of presses, or -1 if it cannot be done.""", "5\n01001\n11111\n");

    public BulbsAndSwitches() {
        super(DESCRIPTION, new Limits(2000, 128), "e52e0dc344a566bc", Patterns::read, PatternGenerators::all);
    }

    @Override
    protected String answer(Patterns input) {
        return Texts.line(Sweep.best(input).pressesOrMinusOne());
    }

    @Override
    protected Optional<String> explain(Patterns input, Difference difference) {
        if (difference.expected() == null || difference.found() == null) {
            return Optional.empty();
        }
        Sweep best = Sweep.best(input);
        if (!best.reachesGoal()) {
            return Optional.of("with switch 1 or without it, setting all the other bulbs leaves the last one wrong");
        }
        if (best.presses() == 0) {
            return Optional.of("the start is already the goal");
        }
        boolean pressesFirst = best.switches().get(0);
        Sweep other = Sweep.of(input, !pressesFirst);
        if (other.reachesGoal()
                && other.presses() > best.presses()
                && difference.found().strip().equals(Integer.toString(other.presses()))) {
            return Optional.of("that many presses reach the goal, but fewer do if switch 1 is "
                    + (pressesFirst ? "pressed" : "left alone"));
        }
        String listed = Excerpts.list(
                best.switches().stream().boxed().toList(), MAX_LISTED, index -> Integer.toString(index + 1));
        return Optional.of(
                "a shortest way to the goal presses " + (best.presses() == 1 ? "switch " : "switches ") + listed);
    }
}
