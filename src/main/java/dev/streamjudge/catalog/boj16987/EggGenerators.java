package dev.streamjudge.catalog.boj16987;

import static dev.streamjudge.catalog.boj16987.Eggs.MAX_COUNT;
import static dev.streamjudge.catalog.boj16987.Eggs.MAX_DURABILITY;
import static dev.streamjudge.catalog.boj16987.Eggs.MAX_WEIGHT;
import static dev.streamjudge.problem.generate.Generator.once;
import static dev.streamjudge.problem.generate.Generator.times;

import dev.streamjudge.catalog.boj16987.Eggs.Egg;
import dev.streamjudge.problem.generate.Choices;
import dev.streamjudge.problem.generate.Generator;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The suite. Plain search in CPython nearly uses up its time on eight eggs that never break, so only one test is like
 * that, and no other is heavy by its {@link GameCensus}.
 */
final class EggGenerators {
    private static final int ROWS_TRIED = 6;

    private EggGenerators() {}

    static List<Generator<Eggs>> all() {
        return Generator.all(
                once("one-egg", c -> new Eggs(List.of(new Egg(1, MAX_WEIGHT)))),
                once("pair-both-reach-zero", c -> scaled(c, 3, 5, 5, 3)),
                once("pair-held-breaks", c -> scaled(c, 2, 1, 2, 2)),
                once("pair-target-breaks", c -> scaled(c, 2, 2, 2, 1)),
                once("pair-breaks-on-last-turn", c -> scaled(c, 6, 4, 8, 3)),
                once("pair-one-short", c -> copies(c, 2, new Egg(MAX_DURABILITY - 1, MAX_DURABILITY / 2 - 1))),
                // Random rows seldom show some of these mistakes. Each of these rows shows about ten.
                once("passing-would-pay-1", c -> scaled(c, 2, 9, 1, 2, 8, 8)),
                once("passing-would-pay-2", c -> scaled(c, 2, 2, 1, 7, 3, 5, 7, 5)),
                once("passing-would-pay-3", c -> scaled(c, 2, 5, 2, 6, 1, 7, 5, 2, 3, 5)),
                once("passing-would-pay-4", c -> scaled(c, 3, 1, 1, 9, 6, 2, 8, 1, 1, 2, 9, 9)),
                once("passing-would-pay-5", c -> scaled(c, 1, 3, 1, 3, 1, 1, 3, 1, 3, 3)),
                once("twins-differ-by-their-turns-1", c -> scaled(c, 3, 3, 4, 1, 3, 2, 4, 1)),
                once("twins-differ-by-their-turns-2", c -> scaled(c, 4, 1, 4, 1, 2, 8, 3, 8, 4, 1)),
                once("double-breaks-come-late", c -> scaled(c, 5, 1, 6, 1, 4, 1, 2, 2, 2, 2)),
                once("last-game-is-not-the-best", c -> scaled(c, 4, 4, 8, 3, 3, 3)),
                once("greedy-falls-short-1", c -> scaled(c, 7, 2, 8, 1, 2, 3)),
                once("greedy-falls-short-2", c -> scaled(c, 5, 4, 5, 3, 1, 2, 9, 2)),
                once("greedy-falls-short-3", c -> scaled(c, 1, 2, 9, 2, 1, 1, 2, 1, 4, 2, 8, 4)),
                once("exactly-zero-1", c -> scaled(c, 5, 4, 9, 1, 1, 5, 5, 1, 6, 2)),
                once("exactly-zero-2", c -> scaled(c, 2, 7, 1, 9, 7, 1, 8, 1, 7, 1, 8, 5)),
                once("play-goes-on-past-a-broken-egg-1", c -> scaled(c, 8, 5, 5, 5, 2, 9)),
                once("play-goes-on-past-a-broken-egg-2", c -> scaled(c, 1, 5, 5, 4, 1, 3, 1, 2, 9, 2)),
                once("nothing-left-to-hit", c -> scaled(c, 3, 5, 1, 5, 4, 8, 2, 4, 1, 5, 9, 5)),
                once("eighth-egg-must-be-hit", c -> row(c, MAX_COUNT, i -> new Egg(i == MAX_COUNT - 1 ? 3 : 1, 1))),
                times(3, "four-eggs", c -> sharpest(c, 4, 12, 7)),
                times(4, "five-eggs", c -> sharpest(c, 5, 20, 9)),
                times(2, "six-with-ties", c -> sharpest(c, 6, 6, 3)),
                times(3, "six-eggs", c -> sharpest(c, 6, MAX_DURABILITY, 130)),
                times(5, "seven-eggs", c -> sharpest(c, 7, MAX_DURABILITY, 100)),
                times(2, "one-heavy-egg", EggGenerators::oneHeavy),
                once("all-must-hit-the-first", c -> allMustHit(c, true)),
                once("all-must-hit-the-last", c -> allMustHit(c, false)),
                once("two-fragile", c -> someFragile(c, 7, 2)),
                once("five-fragile", c -> someFragile(c, MAX_COUNT, 5)),
                once("seven-fragile", c -> someFragile(c, MAX_COUNT, 7)),
                once("odd-one-out", c -> copies(c, 7, new Egg(1, MAX_WEIGHT))),
                once("all-lowest", c -> copies(c, MAX_COUNT, new Egg(1, 1))),
                once("all-highest", c -> copies(c, MAX_COUNT, new Egg(MAX_DURABILITY, MAX_WEIGHT))),
                once("two-hits-each", c -> copies(c, 7, new Egg(MAX_DURABILITY, MAX_DURABILITY - 1))),
                once("three-hits-each", c -> copies(c, 7, new Egg(MAX_DURABILITY, MAX_DURABILITY / 3))),
                times(3, "eight-with-ties", c -> sharpest(c, MAX_COUNT, 7, 3)),
                times(3, "eight-random", c -> sharpest(c, MAX_COUNT, MAX_DURABILITY, MAX_WEIGHT)),
                times(4, "eight-light", c -> sharpest(c, MAX_COUNT, MAX_DURABILITY, 120)),
                once("eight-never-break", c -> row(c, MAX_COUNT, i -> tough(c))));
    }

    private static Eggs row(Choices c, int count, IntFunction<Egg> egg) {
        return new Eggs(IntStream.range(0, c.upTo(1, count)).mapToObj(egg).toList());
    }

    private static Eggs copies(Choices c, int count, Egg egg) {
        return row(c, count, i -> egg);
    }

    /** Durabilities and weights in turn, all multiplied by one factor, which changes no game. */
    private static Eggs scaled(Choices c, int... numbers) {
        int largest = Arrays.stream(numbers).reduce(1, Math::max);
        int factor = c.upTo(1, c.between(1, MAX_DURABILITY / largest));
        return row(c, numbers.length / 2, i -> new Egg(factor * numbers[2 * i], factor * numbers[2 * i + 1]));
    }

    /** Of a few random rows, takes the one whose best games are the rarest. */
    private static Eggs sharpest(Choices c, int wanted, int maxDurability, int maxWeight) {
        int count = c.upTo(1, wanted);
        return IntStream.range(0, ROWS_TRIED)
                .mapToObj(i -> random(c, count, maxDurability, maxWeight))
                .map(eggs -> Map.entry(eggs, new GameCensus(eggs).shareOfBestGames()))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    /** A row with too many games is made more fragile until it has few enough. */
    private static Eggs random(Choices c, int count, int maxDurability, int maxWeight) {
        Eggs eggs = new Eggs(IntStream.range(0, count)
                .mapToObj(i -> new Egg(c.between(1, maxDurability), c.between(1, maxWeight)))
                .toList());
        while (count == MAX_COUNT && new GameCensus(eggs).isHeavy()) {
            eggs = new Eggs(eggs.row().stream()
                    .map(egg -> new Egg(Math.max(1, egg.durability() * 3 / 4), egg.weight()))
                    .toList());
        }
        return eggs;
    }

    /** An egg that its like cannot break, even if it takes part in every hit. */
    private static Egg tough(Choices c) {
        return new Egg(c.between(MAX_DURABILITY - 50, MAX_DURABILITY), c.between(1, 30));
    }

    private static Eggs someFragile(Choices c, int count, int fragile) {
        List<Egg> eggs = c.shuffled(IntStream.range(0, count)
                .mapToObj(i -> i < fragile ? new Egg(1, c.between(1, 30)) : tough(c))
                .toList());
        return row(c, count, eggs::get);
    }

    /** The heavy egg breaks whatever touches it, but lasts only a few hits. */
    private static Eggs oneHeavy(Choices c) {
        int heavy = c.between(0, 6);
        return row(
                c,
                7,
                i -> i == heavy
                        ? new Egg(c.between(30, 60), MAX_WEIGHT)
                        : new Egg(c.between(200, MAX_DURABILITY), c.between(5, 25)));
    }

    /** One egg can break, and only by taking part in all seven hits. */
    private static Eggs allMustHit(Choices c, boolean first) {
        int count = c.upTo(2, 7);
        int victim = first ? 0 : count - 1;
        int weight = c.between(2, 40);
        return new Eggs(IntStream.range(0, count)
                .mapToObj(i -> i == victim ? new Egg(count * weight, 1) : new Egg(MAX_DURABILITY, weight))
                .toList());
    }
}
