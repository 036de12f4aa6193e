package dev.streamjudge.catalog.boj14248;

import static dev.streamjudge.catalog.boj14248.Stones.MAX_COUNT;
import static dev.streamjudge.catalog.boj14248.Stones.MAX_JUMP;
import static dev.streamjudge.problem.generate.Generator.once;
import static dev.streamjudge.problem.generate.Generator.times;

import dev.streamjudge.problem.generate.Choices;
import dev.streamjudge.problem.generate.Generator;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The suite. Reaching all stones or next to none hides most faults, so random rows start where about half is reached. */
final class StoneGenerators {
    private static final int STARTS_TRIED = 8;

    private StoneGenerators() {}

    static List<Generator<Stones>> all() {
        return Generator.all(
                once("one-stone", c -> from(1, 1)),
                once("one-stone-longest-jump", c -> from(1, MAX_JUMP)),
                once("back-to-the-start", c -> from(1, 1, 1)),
                once("onto-the-last-stone", c -> from(1, 1, 2)),
                once("onto-the-first-stone", c -> from(2, 2, 1)),
                once("just-past-the-right-end", c -> from(1, 2, 1)),
                once("just-past-the-left-end", c -> from(2, 1, 2)),
                once("just-past-both-ends", c -> from(2, 1, 2, 1)),
                once("onto-both-ends", c -> from(3, 5, 1, 2, 1, 5)),
                once("no-wrap-to-the-right-end", c -> from(1, 2, 1, 5, 1, 1)),
                once("no-wrap-to-the-left-end", c -> from(5, 1, 1, 5, 1, 2)),
                once("no-jump-back", c -> from(3, 2, 1, 9, 1, 2)),
                once("two-routes-to-one-stone", c -> from(3, 3, 9, 2, 9, 1)),
                once("each-stone-its-own-length", c -> from(1, 1, 2, 9, 3, 9, 9, 9, 9)),
                once("longer-than-8-bits", c -> from(2, 1, (1 << 8) + 1, 1)),
                once("longer-than-16-bits", c -> from(2, 1, (1 << 16) + 1, 1)),
                once("negative-in-16-bits", c -> from(2, 1, (1 << 16) - 1, 1)),
                once("every-other-stone", c -> anyStart(c, row(c, 11, i -> 2))),
                times(6, "tiny", c -> random(c, c.between(5, 8), 4)),
                times(6, "small", c -> random(c, c.between(9, 20), 8)),
                times(3, "dead-ends", c -> anyStart(c, row(c, 24, i -> c.oneIn(4) ? MAX_JUMP : c.between(1, 5)))),
                times(2, "from-the-first", c -> new Stones(row(c, 20, i -> c.between(1, 6)), 0)),
                times(2, "from-the-last", c -> fromLast(row(c, 20, i -> c.between(1, 6)))),
                once("zigzag", c -> zigzag(c, 9)),
                once("fan", c -> fan(c, 15)),
                once("many-routes", c -> manyRoutes(c, 200)),
                times(3, "hundreds", c -> random(c, c.between(100, 900), 60)),
                once("thousands-short-jumps", c -> random(c, 5000, 5)),
                once("thousands-long-jumps", c -> random(c, 5000, 2500)),
                once("largest-stuck", c -> fromLast(row(c, MAX_COUNT, i -> MAX_JUMP))),
                once("largest-end-to-end", StoneGenerators::endToEnd),
                once("largest-chain-rightwards", c -> new Stones(row(c, MAX_COUNT, i -> 1), 0)),
                once("largest-chain-leftwards", c -> fromLast(row(c, MAX_COUNT, i -> 1))),
                once("largest-zigzag", c -> zigzag(c, MAX_COUNT)),
                once("largest-many-routes", c -> manyRoutes(c, MAX_COUNT)),
                once("largest-widest-fan", c -> fan(c, MAX_COUNT)),
                once("largest-any-jumps", c -> random(c, MAX_COUNT, MAX_JUMP)),
                once("largest-short-jumps", c -> random(c, MAX_COUNT, 30)),
                once("largest-long-jumps", c -> random(c, MAX_COUNT, MAX_COUNT / 2)));
    }

    /** The start is counted from 1 here, as in the text. */
    private static Stones from(int start, int... jumps) {
        return new Stones(jumps, start - 1);
    }

    private static int[] row(Choices c, int count, IntUnaryOperator jump) {
        return IntStream.range(0, c.upTo(1, count)).map(jump).toArray();
    }

    private static Stones fromLast(int[] jumps) {
        return new Stones(jumps, jumps.length - 1);
    }

    private static Stones random(Choices c, int count, int maxJump) {
        int[] jumps = c.numbers(c.upTo(1, count), 1, c.upTo(1, maxJump));
        return anyStart(c, jumps);
    }

    /** Of a few starts, takes the one that reaches nearest to half of the row. */
    private static Stones anyStart(Choices c, int[] jumps) {
        return Arrays.stream(c.numbers(STARTS_TRIED, 0, jumps.length - 1))
                .mapToObj(start -> new Stones(jumps, start))
                .min(Comparator.comparingInt(
                        stones -> Math.abs(2 * Reach.of(stones).cardinality() - jumps.length)))
                .orElseThrow();
    }

    /** The longest jump that lands, and the same one back. */
    private static Stones endToEnd(Choices c) {
        int count = c.upTo(2, MAX_COUNT);
        return fromLast(IntStream.range(0, count)
                .map(i -> i == 0 || i == count - 1 ? count - 1 : 1)
                .toArray());
    }

    /** First, last, second, last but one, and so on: a route over all stones that turns at every jump. */
    private static Stones zigzag(Choices c, int wanted) {
        int count = c.upTo(2, wanted);
        return new Stones(
                IntStream.range(0, count)
                        .map(i -> 2 * i < count - 1 ? count - 1 - 2 * i : Math.max(1, 2 * i - count))
                        .toArray(),
                0);
    }

    /** A binary tree whose leaves are every other stone, so that half of the row waits in the queue at once. */
    private static Stones fan(Choices c, int count) {
        int[] jumps = row(c, count, i -> i % 2 == 0 ? count : Integer.lowestOneBit(i + 1) / 2);
        return new Stones(jumps, Integer.highestOneBit(jumps.length) - 1);
    }

    /**
     * In each block of five, the middle stone leads to both its neighbours, and both of those to the next block's
     * middle. The shortest routes double at every block, which ruins a search that lets a stone be queued twice.
     */
    private static Stones manyRoutes(Choices c, int count) {
        int[] block = {1, 6, 1, 4, 1};
        int[] jumps = row(c, count, i -> block[i % block.length]);
        return new Stones(jumps, Math.min(2, jumps.length - 1));
    }
}
