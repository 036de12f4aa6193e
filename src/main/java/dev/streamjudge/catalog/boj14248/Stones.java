package dev.streamjudge.catalog.boj14248;

import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.code.Input;
import dev.streamjudge.problem.code.InputReader;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.generate.Choices;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * An input: the length of the jumps from each stone, and where the frog sits.
 *
 * @param start counted from 0, like all stones outside the text
 */
record Stones(int[] jumps, int start) implements Input<Stones> {
    static final int MAX_COUNT = 100_000;
    static final int MAX_JUMP = 100_000;

    static Stones read(InputReader in) throws InvalidInputException {
        int count = in.nextInt("n", 1, MAX_COUNT);
        IntStream.Builder jumps = IntStream.builder();
        for (int i = 1; i <= count; i++) {
            jumps.add(in.nextInt("A", i, 1, MAX_JUMP));
        }
        return new Stones(jumps.build().toArray(), in.nextInt("s", 1, count) - 1);
    }

    int count() {
        return jumps.length;
    }

    @Override
    public String write() {
        return Texts.line(count()) + Texts.line(jumps) + Texts.line(start + 1);
    }

    /** A jump shortens by the stones dropped under it, so that it lands where it did. */
    @Override
    public Stones redraw(Choices choices) {
        BitSet kept = choices.kept(count(), 1);
        int[] keptBefore = new int[count() + 1];
        for (int stone = 0; stone < count(); stone++) {
            keptBefore[stone + 1] = keptBefore[stone] + (kept.get(stone) ? 1 : 0);
        }
        int[] shortened = kept.stream()
                .map(stone -> choices.upTo(1, Math.max(1, shortenedJump(stone, keptBefore))))
                .toArray();
        return new Stones(shortened, choices.upTo(0, Math.min(keptBefore[start], shortened.length - 1)));
    }

    private int shortenedJump(int stone, int[] keptBefore) {
        int jump = jumps[stone];
        if (stone + jump < count()) {
            return keptBefore[stone + jump] - keptBefore[stone];
        }
        return stone >= jump ? keptBefore[stone] - keptBefore[stone - jump] : jump;
    }
}
