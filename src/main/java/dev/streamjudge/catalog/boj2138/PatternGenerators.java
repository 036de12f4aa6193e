package dev.streamjudge.catalog.boj2138;

import static dev.streamjudge.catalog.boj2138.Patterns.DIGITS;
import static dev.streamjudge.catalog.boj2138.Patterns.MAX_BULBS;
import static dev.streamjudge.catalog.boj2138.Patterns.MIN_BULBS;
import static dev.streamjudge.problem.generate.Generator.once;
import static dev.streamjudge.problem.generate.Generator.times;

import dev.streamjudge.problem.generate.Choices;
import dev.streamjudge.problem.generate.Generator;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The suite. Goals are made by pressing switches, so that each test's outcome is known. Only a row of 3k+2 bulbs can
 * have two ways to the goal, or none: there, pressing all switches but every third changes nothing.
 */
final class PatternGenerators {
    private static final int MAX_WITH_TWO_WAYS = MAX_BULBS - 2;

    private PatternGenerators() {}

    static List<Generator<Patterns>> all() {
        return Generator.all(
                everyPairOfTwo(),
                everySetOfThree(),
                once("only-first-switch", c -> pressing(c, size(c, 8), i -> i == 0)),
                once("only-last-switch", c -> onlyLast(c, size(c, 8))),
                once("equal-with-two-ways", c -> pressing(c, size(c, 5), i -> false)),
                once("every-switch", c -> pressing(c, size(c, 4), i -> true)),
                once("all-off-to-all-on", c -> uniform(size(c, 10), "0", "1")),
                once("all-on-to-all-off", c -> uniform(size(c, 9), "1", "0")),
                once("only-first-bulb", c -> oneBulb(c, size(c, 7), true)),
                once("only-last-bulb", c -> oneBulb(c, size(c, 6), false)),
                times(3, "needs-first-switch", c -> oneWay(c, size(c, withOneWay(c, 1, 5)), true)),
                times(3, "needs-no-first-switch", c -> oneWay(c, size(c, withOneWay(c, 1, 5)), false)),
                once("five-better-with-first", c -> twoWays(c, 5, true, false)),
                once("five-better-without-first", c -> twoWays(c, 5, false, c.oneIn(2))),
                times(2, "better-with-first", c -> twoWays(c, withTwoWays(c, 2, 8), true, false)),
                times(2, "better-without-first", c -> twoWays(c, withTwoWays(c, 2, 8), false, false)),
                times(2, "better-with-first-and-last", c -> twoWays(c, withTwoWays(c, 2, 8), true, true)),
                times(2, "better-without-first-with-last", c -> twoWays(c, withTwoWays(c, 2, 8), false, true)),
                once("two-ways-tie", c -> pressing(c, size(c, 11), i -> i % 3 == 0)),
                once("two-long-ways", c -> pressing(c, size(c, 8), i -> i % 3 != 1)),
                once("impossible-first-bulb", c -> oneBulb(c, size(c, 5), true)),
                once("impossible-last-bulb", c -> oneBulb(c, size(c, 8), false)),
                times(3, "impossible", c -> impossible(c, size(c, withTwoWays(c, 1, 9)))),
                once("wider-than-32-bits", c -> oneWay(c, size(c, 33), true)),
                once("wider-than-64-bits", c -> twoWays(c, 65, true, true)),
                times(2, "hundreds", c -> oneWay(c, size(c, withOneWay(c, 90, 300)), c.oneIn(2))),
                once("thousands-few-presses", c -> pressing(c, size(c, 3002), i -> i == 0 || c.oneIn(200))),
                once("thousands-better-without-first", c -> twoWays(c, withTwoWays(c, 1500, 2000), false, false)),
                once("thousands-impossible", c -> impossible(c, size(c, withTwoWays(c, 1500, 2000)))),
                once("largest-equal", c -> uniform(size(c, MAX_BULBS), "1", "1")),
                once("largest-every-switch", c -> pressing(c, size(c, MAX_BULBS), i -> true)),
                once("largest-all-but-first-switch", c -> pressing(c, size(c, MAX_BULBS), i -> i > 0)),
                once("largest-needs-first-switch", c -> oneWay(c, size(c, MAX_BULBS), true)),
                once("largest-needs-no-first-switch", c -> oneWay(c, size(c, MAX_BULBS - 1), false)),
                once("largest-better-with-first", c -> twoWays(c, MAX_WITH_TWO_WAYS, true, false)),
                once("largest-better-without-first", c -> twoWays(c, MAX_WITH_TWO_WAYS, false, true)),
                once("largest-two-long-ways", c -> pressing(c, size(c, MAX_WITH_TWO_WAYS), i -> i % 3 != 1)),
                once("largest-impossible", c -> impossible(c, size(c, MAX_WITH_TWO_WAYS))));
    }

    /** Programs often treat two bulbs apart. These are all such inputs, but for swapping 0 and 1 throughout. */
    private static List<Generator<Patterns>> everyPairOfTwo() {
        List<String> patterns = List.of("00", "01", "10", "11");
        return IntStream.range(0, 8)
                .mapToObj(pair -> new Generator<Patterns>("two-bulbs-" + (pair + 1), c -> {
                    int swapped = c.oneIn(2) ? 0b11 : 0;
                    return new Patterns(patterns.get((pair / 4) ^ swapped), patterns.get((pair % 4) ^ swapped));
                }))
                .toList();
    }

    private static List<Generator<Patterns>> everySetOfThree() {
        return IntStream.range(0, 8)
                .mapToObj(set -> new Generator<Patterns>(
                        "three-bulbs-" + (set + 1), c -> pressing(c, 3, i -> (set >> i & 1) != 0)))
                .toList();
    }

    /** Shrinks in steps of three, which keeps the kind of row. */
    private static int size(Choices c, int wanted) {
        int steps = (wanted - MIN_BULBS) / 3;
        return wanted - 3 * (steps - c.upTo(0, steps));
    }

    private static int withOneWay(Choices c, int minTriples, int maxTriples) {
        return 3 * c.between(minTriples, maxTriples) + c.between(0, 1);
    }

    private static int withTwoWays(Choices c, int minTriples, int maxTriples) {
        return 3 * c.between(minTriples, maxTriples) + 2;
    }

    private static Patterns pressing(Choices c, int bulbs, IntPredicate isPressed) {
        BitSet switches = new BitSet(bulbs);
        IntStream.range(0, bulbs).filter(isPressed).forEach(switches::set);
        return Patterns.pressing(c.word(DIGITS, bulbs), switches);
    }

    private static Patterns uniform(int bulbs, String start, String goal) {
        return new Patterns(start.repeat(bulbs), goal.repeat(bulbs));
    }

    private static Patterns onlyLast(Choices c, int bulbs) {
        return pressing(c, bulbs, i -> i == bulbs - 1);
    }

    private static Patterns oneBulb(Choices c, int bulbs, boolean first) {
        return pressing(c, bulbs, i -> false).withGoalToggledAt(first ? 0 : bulbs - 1);
    }

    private static Patterns oneWay(Choices c, int bulbs, boolean pressFirst) {
        return pressing(c, bulbs, i -> i == 0 ? pressFirst : c.oneIn(2));
    }

    private static Patterns impossible(Choices c, int bulbs) {
        return pressing(c, bulbs, i -> c.oneIn(2)).withGoalToggledAt(bulbs - 1);
    }

    /** The better way wins by two presses, the least possible: it takes just under half of the disputed switches. */
    private static Patterns twoWays(Choices c, int wanted, boolean pressFirst, boolean pressLast) {
        int bulbs = 3 * c.upTo(pressFirst && pressLast ? 2 : 1, wanted / 3) + 2;
        List<Integer> disputed = c.shuffled(
                IntStream.range(1, bulbs - 1).filter(i -> i % 3 != 2).boxed().toList());
        BitSet taken = new BitSet(bulbs);
        taken.set(0, pressFirst);
        taken.set(bulbs - 1, pressLast);
        disputed.subList(0, bulbs / 3 - taken.cardinality()).forEach(taken::set);
        return pressing(c, bulbs, i -> i % 3 == 2 ? c.oneIn(2) : taken.get(i));
    }
}
