package dev.streamjudge.catalog.boj20006;

import static dev.streamjudge.catalog.boj20006.Arrivals.MAX_CAPACITY;
import static dev.streamjudge.catalog.boj20006.Arrivals.MAX_LEVEL;
import static dev.streamjudge.catalog.boj20006.Arrivals.MAX_PLAYERS;
import static dev.streamjudge.catalog.boj20006.Room.REACH;
import static dev.streamjudge.catalog.support.WordShapes.ANY_LENGTH;
import static dev.streamjudge.catalog.support.WordShapes.LONGEST;
import static dev.streamjudge.catalog.support.WordShapes.LONGEST_SAME_START;
import static dev.streamjudge.catalog.support.WordShapes.LOOK_ALIKE;
import static dev.streamjudge.catalog.support.WordShapes.SHORTEST;
import static dev.streamjudge.problem.generate.Generator.once;
import static dev.streamjudge.problem.generate.Generator.times;

import dev.streamjudge.catalog.support.WordShapes;
import dev.streamjudge.problem.generate.Alphabet;
import dev.streamjudge.problem.generate.Choices;
import dev.streamjudge.problem.generate.Generator;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The suite: a few players for each rule, then crowds within so few levels that rooms compete for them. */
final class ArrivalGenerators {
    private static final int TAG_LENGTH = 2;
    private static final Alphabet ENDS = Alphabet.of("az");

    private ArrivalGenerators() {}

    static List<Generator<Arrivals>> all() {
        return Generator.all(filling(), reach(), choiceOfRoom(), listing(), crowds(), largest());
    }

    private static List<Generator<Arrivals>> filling() {
        return Generator.all(
                scene("alone-started", 1, 0),
                scene("alone-waiting", 2, 0),
                scene("alone-in-the-largest-room", MAX_CAPACITY, 0),
                scene("rooms-for-one", 1, 0, 0, 5),
                scene("last-player-fills", 3, 0, 1, -1),
                scene("one-seat-left", 4, 0, 1, -1),
                scene("one-too-many", 2, 0, 0, 0),
                scene("same-level-again", 2, 0, 0, 0, 0, 0, 0),
                scene("later-room-fills-first", 2, 0, 30, 30, 0),
                scene("waiting-before-started", 2, 0, 30, 30, -30));
    }

    private static List<Generator<Arrivals>> reach() {
        return Generator.all(
                scene("ten-above", 2, 0, 10),
                scene("ten-below", 2, 0, -10),
                scene("eleven-away", 3, 0, 11, -11),
                scene("both-ends-of-the-range", 3, 0, 10, -10),
                scene("range-does-not-rise", 5, 0, 10, 11, -10, 20),
                scene("range-does-not-fall", 5, 0, -10, -11, 10, -20),
                scene("new-room-has-its-own-base", 2, 0, 0, 8, -3, 18),
                once("lowest-and-highest-levels", c -> named(c, SHORTEST, 3, 1, 500, 11, 490, 12, 489, 1, 500)),
                once("range-passes-the-ends", c -> named(c, SHORTEST, 3, 5, 496, 1, 500, 16, 485, 15, 486)),
                once("ranges-just-reach-the-ends", c -> named(c, SHORTEST, 9, 11, 490, 1, 500, 21, 480, 22, 479)),
                once("ranges-just-pass-the-ends", c -> named(c, SHORTEST, 9, 10, 491, 1, 500, 20, 481, 21, 480)),
                once("ranges-just-miss-the-ends", c -> named(c, SHORTEST, 9, 12, 489, 1, 500, 2, 499)),
                once("first-nickname-is-not-the-base", c -> lastNameFirst(named(c, SHORTEST, 4, 50, 60, 40, 70))));
    }

    private static List<Generator<Arrivals>> choiceOfRoom() {
        return Generator.all(
                scene("older-room-is-lower-and-farther", 3, 0, 11, 10),
                scene("older-room-is-higher-and-farther", 3, 0, -11, -10),
                scene("equally-far", 3, 0, 20, 10, -20, -10),
                scene("newer-room-is-fuller", 4, 0, 15, 15, 15, 7),
                scene("older-room-is-fuller", 4, 0, 0, 15, 7),
                scene("older-room-is-full", 2, 0, 15, 0, 7),
                scene("older-room-beats-the-same-base-reopened", 3, 0, 12, 0, 0, 0, 6),
                scene("back-to-the-first-room", 3, 0, 30, -30, 1, 29));
    }

    private static List<Generator<Arrivals>> listing() {
        return Generator.all(
                once("levels-rise-as-nicknames-fall", c -> lastNameFirst(named(c, SHORTEST, 4, 8, 9, 10, 11))),
                once("waiting-room-unsorted", c -> lastNameFirst(named(c, ANY_LENGTH, 9, 99, 100, 101))),
                once("prefix-nicknames", c -> lastNameFirst(crowd(c, LOOK_ALIKE, 14, 14, REACH))),
                once("longest-same-start", c -> crowd(c, LONGEST_SAME_START, 8, 8, REACH)));
    }

    private static List<Generator<Arrivals>> crowds() {
        return Generator.all(
                times(5, "small-crowd", c -> crowd(c, SHORTEST, c.between(8, 16), c.between(2, 5), 30)),
                times(4, "crowd", c -> crowd(c, ANY_LENGTH, c.between(30, 80), c.between(2, 10), 60)),
                times(2, "look-alike-crowd", c -> crowd(c, LOOK_ALIKE, 60, c.between(8, 20), 25)),
                times(
                        2,
                        "range-ends-crowd",
                        c -> byLevel(
                                c,
                                ANY_LENGTH,
                                60,
                                c.between(2, 6),
                                i -> 100 + REACH * c.between(0, 4) + c.between(0, 1))),
                once(
                        "every-distance",
                        c -> byLevel(c, SHORTEST, 25, MAX_CAPACITY, i -> 100 + (i % 2 == 0 ? -i : i + 1) / 2)));
    }

    private static List<Generator<Arrivals>> largest() {
        return Generator.all(
                once("largest-one-full-room", c -> crowd(c, LONGEST, MAX_PLAYERS, MAX_CAPACITY, REACH)),
                once("largest-one-short", c -> crowd(c, LONGEST_SAME_START, MAX_PLAYERS - 1, MAX_CAPACITY, REACH)),
                once("largest-one-over", c -> crowd(c, LOOK_ALIKE, MAX_PLAYERS, MAX_CAPACITY - 1, 0)),
                once("largest-rooms-for-one", c -> crowd(c, LONGEST, MAX_PLAYERS, 1, MAX_LEVEL - 1)),
                once(
                        "largest-first-room-fills-last",
                        c -> byLevel(
                                c, ANY_LENGTH, MAX_PLAYERS, 2, i -> i % (MAX_PLAYERS - 1) == 0 ? MAX_LEVEL : 1 + i)),
                once(
                        "largest-last-nickname-first",
                        c -> lastNameFirst(crowd(c, ANY_LENGTH, MAX_PLAYERS, MAX_CAPACITY, REACH))),
                once("largest-pairs", c -> crowd(c, ANY_LENGTH, MAX_PLAYERS, 2, 40)),
                once(
                        "largest-most-waiting",
                        c -> byLevel(c, ANY_LENGTH, MAX_PLAYERS, MAX_CAPACITY, i -> MAX_LEVEL - i % 46 * (REACH + 1))),
                once("largest-rising", c -> byLevel(c, ANY_LENGTH, MAX_PLAYERS, c.between(5, 9), i -> 1 + i * 5 / 3)),
                times(2, "largest-any-level", c -> crowd(c, ANY_LENGTH, MAX_PLAYERS, c.between(3, 10), MAX_LEVEL - 1)));
    }

    /** Players at the given distances from one random level. */
    private static List<Generator<Arrivals>> scene(String name, int capacity, int... offsets) {
        return once(name, c -> {
            int base = c.between(31, MAX_LEVEL - 30);
            return named(
                    c,
                    SHORTEST,
                    capacity,
                    Arrays.stream(offsets).map(offset -> base + offset).toArray());
        });
    }

    /** Random levels that differ by at most {@code spread}. */
    private static Arrivals crowd(Choices c, WordShapes nicknames, int count, int capacity, int spread) {
        int lowest = c.between(1, MAX_LEVEL - spread);
        return byLevel(c, nicknames, count, capacity, i -> c.between(lowest, lowest + spread));
    }

    private static Arrivals byLevel(Choices c, WordShapes nicknames, int count, int capacity, IntUnaryOperator level) {
        int[] levels = IntStream.range(0, c.upTo(1, count)).map(level).toArray();
        return named(c, nicknames, c.upTo(1, capacity), levels);
    }

    private static Arrivals named(Choices c, WordShapes nicknames, int capacity, int... levels) {
        return arrivals(
                capacity, i -> levels[i], nicknames.words(c, levels.length, Arrivals.MAX_LENGTH, TAG_LENGTH, ENDS));
    }

    /** The same levels, with the nicknames arriving in reverse dictionary order. */
    private static Arrivals lastNameFirst(Arrivals arrivals) {
        List<Player> players = arrivals.players();
        return arrivals(
                arrivals.capacity(),
                i -> players.get(i).level(),
                players.stream()
                        .map(Player::nickname)
                        .sorted(Comparator.reverseOrder())
                        .toList());
    }

    private static Arrivals arrivals(int capacity, IntUnaryOperator level, List<String> nicknames) {
        return new Arrivals(
                capacity,
                IntStream.range(0, nicknames.size())
                        .mapToObj(i -> new Player(level.applyAsInt(i), nicknames.get(i)))
                        .toList());
    }
}
