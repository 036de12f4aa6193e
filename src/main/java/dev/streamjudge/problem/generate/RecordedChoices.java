package dev.streamjudge.problem.generate;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/**
 * Seeded choices that note each place where less could have been chosen, and take less where an edit says so.
 *
 * <p>Places are numbered in the order in which they are met, numbers and lists apart.
 */
public final class RecordedChoices implements Choices {
    /** A change to the choices at some places. */
    sealed interface Edit {}

    /** The numbers from place {@code from} to before place {@code to} are at most {@code excess} over their minimum. */
    record Lower(int from, int to, int excess) implements Edit {}

    /** Each list from place {@code from} to before place {@code to} loses its items from {@code start} to {@code end}. */
    public record Drop(int from, int to, int start, int end) implements Edit {}

    // Unlike the newer generators, Random's algorithm is specified, so suites are the same on every JDK.
    private final Random chance;
    private final List<Edit> edits;
    private final List<Integer> excesses = new ArrayList<>();
    private final List<Integer> listSizes = new ArrayList<>();

    public RecordedChoices(long seed, List<Edit> edits) {
        this.chance = new Random(seed);
        this.edits = edits;
    }

    @Override
    public int between(int min, int max) {
        return min + chance.nextInt(max - min + 1);
    }

    @Override
    public int upTo(int min, int wanted) {
        if (wanted <= min) {
            // Still a place, so that lowering one number does not renumber the next.
            excesses.add(0);
            return wanted;
        }
        int place = excesses.size();
        int excess = wanted - min;
        for (Edit edit : edits) {
            if (edit instanceof Lower lower && lower.from() <= place && place < lower.to()) {
                excess = Math.min(excess, lower.excess());
            }
        }
        excesses.add(excess);
        return min + excess;
    }

    @Override
    public BitSet kept(int count, int minKept) {
        int place = listSizes.size();
        BitSet kept = new BitSet(count);
        kept.set(0, count);
        for (Edit edit : edits) {
            if (edit instanceof Drop drop && drop.from() <= place && place < drop.to()) {
                int spare = Math.max(0, kept.cardinality() - minKept);
                int start = Math.min(drop.start(), count);
                kept.clear(start, Math.min(drop.end(), start + spare));
            }
        }
        listSizes.add(kept.cardinality());
        return kept;
    }

    /** For each number chosen, how far it lies over its minimum. */
    List<Integer> excesses() {
        return excesses;
    }

    /** For each list, how many items it kept. */
    List<Integer> listSizes() {
        return listSizes;
    }
}
