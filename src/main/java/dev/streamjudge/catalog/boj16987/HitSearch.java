package dev.streamjudge.catalog.boj16987;

import dev.streamjudge.catalog.boj16987.Eggs.Egg;
import dev.streamjudge.problem.code.Solver;
import java.util.ArrayList;
import java.util.List;

/**
 * Branch and bound over the target of each turn.
 *
 * <p>A position is left only when a bound shows that it cannot beat the best game so far. The bound is generous to
 * every whole egg: on its own turn it meets the heaviest other egg, and it is then hit by the heaviest of those that
 * still have a turn. That gives the fewest hits by others that could break it. Each turn hits one egg, so no more eggs
 * can break than the turns pay for, cheapest first. Hits that break eggs are tried first, to have a good game early.
 *
 * <p>At most (N-1)^N games, as in plain search, but usually a few dozen positions. The recursion is N deep.
 */
@Solver
final class HitSearch {
    /** Eggs are counted from 0. */
    record Hit(int held, int target) {}

    record Game(int broken, List<Hit> hits) {}

    private final int count;
    private final int[] durability;
    private final int[] weight;
    private final int[] heaviestFirst;
    private final int[] heldAt;
    private final int[] targetAt;
    private final int[] eggsNeeding;
    private Game best = new Game(-1, List.of());

    private HitSearch(List<Egg> row) {
        count = row.size();
        durability = new int[count];
        weight = new int[count];
        heaviestFirst = new int[count];
        heldAt = new int[count];
        targetAt = new int[count];
        eggsNeeding = new int[count];
        for (int egg = 0; egg < count; egg++) {
            durability[egg] = row.get(egg).durability();
            weight[egg] = row.get(egg).weight();
            int place = egg;
            for (; place > 0 && weight[heaviestFirst[place - 1]] < weight[egg]; place--) {
                heaviestFirst[place] = heaviestFirst[place - 1];
            }
            heaviestFirst[place] = egg;
        }
    }

    /** Returns a complete game that breaks the most eggs. */
    static Game bestGame(Eggs eggs) {
        HitSearch search = new HitSearch(eggs.row());
        int all = (1 << search.count) - 1;
        search.play(0, all, all);
        return search.best;
    }

    /** The sets are bit masks: the unbroken eggs, and those of them whose turn is still to come. */
    private void play(int hits, int whole, int waiting) {
        int broken = count - Integer.bitCount(whole);
        if (waiting == 0 || broken >= count - 1) {
            keepIfBest(broken, hits);
            return;
        }
        int ceiling = broken + 2 * Integer.bitCount(waiting);
        if (ceiling <= best.broken()) {
            return;
        }
        ceiling = broken + mostBreakable(whole, waiting);
        int held = Integer.numberOfTrailingZeros(waiting);
        heldAt[hits] = held;
        for (int wanted = 2; wanted >= 0; wanted--) {
            for (int left = whole & ~(1 << held); left != 0; left &= left - 1) {
                if (ceiling <= best.broken()) {
                    return;
                }
                int target = Integer.numberOfTrailingZeros(left);
                int breaking = (durability[held] <= weight[target] ? 1 << held : 0)
                        | (durability[target] <= weight[held] ? 1 << target : 0);
                if (Integer.bitCount(breaking) == wanted) {
                    targetAt[hits] = target;
                    durability[held] -= weight[target];
                    durability[target] -= weight[held];
                    play(hits + 1, whole & ~breaking, waiting & ~breaking & ~(1 << held));
                    durability[held] += weight[target];
                    durability[target] += weight[held];
                }
            }
        }
    }

    private int mostBreakable(int whole, int waiting) {
        for (int left = whole; left != 0; left &= left - 1) {
            int needed = fewestHitsOn(Integer.numberOfTrailingZeros(left), whole, waiting);
            if (needed < count) {
                eggsNeeding[needed]++;
            }
        }
        int turns = Integer.bitCount(waiting);
        int breakable = 0;
        for (int needed = 0; needed < count; needed++) {
            for (; eggsNeeding[needed] > 0; eggsNeeding[needed]--) {
                turns -= needed;
                breakable += turns >= 0 ? 1 : 0;
            }
        }
        return breakable;
    }

    /** Returns how many turns of other eggs it takes at least to break this one, or {@code count} if none will do. */
    private int fewestHitsOn(int egg, int whole, int waiting) {
        int remaining = durability[egg];
        int others = whole & ~(1 << egg);
        if (contains(waiting, egg)) {
            int place = 0;
            while (!contains(others, heaviestFirst[place])) {
                place++;
            }
            remaining -= weight[heaviestFirst[place]];
        }
        int hits = 0;
        for (int place = 0; place < count && remaining > 0; place++) {
            if (contains(others & waiting, heaviestFirst[place])) {
                remaining -= weight[heaviestFirst[place]];
                hits++;
            }
        }
        return remaining > 0 ? count : hits;
    }

    private void keepIfBest(int broken, int hits) {
        if (broken > best.broken()) {
            List<Hit> played = new ArrayList<>(hits);
            for (int i = 0; i < hits; i++) {
                played.add(new Hit(heldAt[i], targetAt[i]));
            }
            best = new Game(broken, played);
        }
    }

    private static boolean contains(int eggs, int egg) {
        return (eggs >> egg & 1) != 0;
    }
}
