package dev.streamjudge.catalog.boj2138;

import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.code.Input;
import dev.streamjudge.problem.code.InputReader;
import dev.streamjudge.problem.generate.Alphabet;
import dev.streamjudge.problem.generate.Choices;
import java.util.BitSet;
import java.util.stream.IntStream;

/** An input: the bulbs as they are and as they should be, a digit each. */
record Patterns(String start, String goal) implements Input<Patterns> {
    static final int MIN_BULBS = 2;
    static final int MAX_BULBS = 100_000;
    static final Alphabet DIGITS = Alphabet.of("01");

    static Patterns read(InputReader in) throws InvalidInputException {
        int bulbs = in.nextInt("N", MIN_BULBS, MAX_BULBS);
        return new Patterns(in.nextWord("start", DIGITS, bulbs, bulbs), in.nextWord("goal", DIGITS, bulbs, bulbs));
    }

    /** Returns the input whose goal comes of pressing these switches, which are counted from 0. */
    static Patterns pressing(String start, BitSet switches) {
        char[] goal = start.toCharArray();
        switches.stream().forEach(pressed -> {
            for (int bulb = Math.max(0, pressed - 1); bulb <= pressed + 1 && bulb < goal.length; bulb++) {
                goal[bulb] = toggled(goal[bulb]);
            }
        });
        return new Patterns(start, new String(goal));
    }

    Patterns withGoalToggledAt(int bulb) {
        return new Patterns(start, goal.substring(0, bulb) + toggled(goal.charAt(bulb)) + goal.substring(bulb + 1));
    }

    int bulbs() {
        return start.length();
    }

    boolean differAt(int bulb) {
        return start.charAt(bulb) != goal.charAt(bulb);
    }

    @Override
    public String write() {
        return bulbs() + "\n" + start + "\n" + goal + "\n";
    }

    /**
     * Works on the presses, since one digit less in the goal would change every press after it. Bulbs go in threes
     * first, because N modulo 3 decides how many ways there are to the goal.
     */
    @Override
    public Patterns redraw(Choices choices) {
        Sweep sweep = Sweep.best(this);
        int triples = (bulbs() - MIN_BULBS) / 3;
        BitSet keptTriples = choices.kept(triples, 0);
        int[] candidates = IntStream.range(0, bulbs())
                .filter(bulb -> bulb / 3 >= triples || keptTriples.get(bulb / 3))
                .toArray();
        StringBuilder newStart = new StringBuilder();
        BitSet switches = new BitSet();
        choices.kept(candidates.length, MIN_BULBS).stream().forEach(index -> {
            int bulb = candidates[index];
            switches.set(newStart.length(), choices.upTo(0, sweep.switches().get(bulb) ? 1 : 0) == 1);
            newStart.append(choices.upTo(0, DIGITS.indexOf(start.charAt(bulb))));
        });
        Patterns redrawn = pressing(newStart.toString(), switches);
        return sweep.reachesGoal() ? redrawn : redrawn.withGoalToggledAt(redrawn.bulbs() - 1);
    }

    private static char toggled(char digit) {
        return digit == '0' ? '1' : '0';
    }
}
