package dev.streamjudge.catalog.boj14248;

import dev.streamjudge.problem.code.Solver;
import java.util.BitSet;

/**
 * Breadth-first search over the jumps.
 *
 * <p>A stone joins the queue when a jump from a reached stone first lands on it, so the queue ends up holding each
 * reachable stone once and no other. A stone has at most two jumps: O(n) time and memory.
 */
@Solver
final class Reach {
    private Reach() {}

    /** Returns the stones that the frog can get to, its start among them. */
    static BitSet of(Stones stones) {
        BitSet reached = new BitSet(stones.count());
        int[] queue = new int[stones.count()];
        int size = 0;
        queue[size++] = stones.start();
        reached.set(stones.start());
        for (int next = 0; next < size; next++) {
            int from = queue[next];
            for (int direction = -1; direction <= 1; direction += 2) {
                int to = from + direction * stones.jumps()[from];
                if (to >= 0 && to < stones.count() && !reached.get(to)) {
                    reached.set(to);
                    queue[size++] = to;
                }
            }
        }
        return reached;
    }
}
