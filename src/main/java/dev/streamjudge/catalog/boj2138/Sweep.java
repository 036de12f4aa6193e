package dev.streamjudge.catalog.boj2138;

import dev.streamjudge.problem.code.Solver;
import java.util.BitSet;

/**
 * The presses that follow from one choice for the first switch.
 *
 * <p>Order does not matter and two presses cancel, so a solution is a set of switches. Once the switches up to i are
 * decided, only switch i+1 can still change bulb i, so it is forced. That leaves two candidates, one for each choice
 * of the first switch, and each is right if its last bulb is. O(N) time and N bits.
 *
 * @param switches those pressed, counted from 0; they set every bulb but perhaps the last
 */
@Solver
record Sweep(BitSet switches, boolean reachesGoal) {
    /** Returns the sweep that reaches the goal with the fewest presses, or either if none reaches it. */
    static Sweep best(Patterns patterns) {
        Sweep without = of(patterns, false);
        Sweep with = of(patterns, true);
        return with.reachesGoal && (!without.reachesGoal || with.presses() < without.presses()) ? with : without;
    }

    static Sweep of(Patterns patterns, boolean pressFirst) {
        BitSet switches = new BitSet(patterns.bulbs());
        boolean previous = false;
        boolean current = pressFirst;
        for (int bulb = 0; bulb < patterns.bulbs(); bulb++) {
            switches.set(bulb, current);
            boolean next = patterns.differAt(bulb) ^ previous ^ current;
            previous = current;
            current = next;
        }
        // A wrong last bulb calls for a switch beyond the end.
        return new Sweep(switches, !current);
    }

    int presses() {
        return switches.cardinality();
    }

    int pressesOrMinusOne() {
        return reachesGoal ? presses() : -1;
    }
}
