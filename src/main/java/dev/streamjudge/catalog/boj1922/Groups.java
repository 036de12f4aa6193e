package dev.streamjudge.catalog.boj1922;

import dev.streamjudge.problem.code.Solver;
import java.util.Arrays;

/** Disjoint sets of the computers 1..N, with union by size and path halving. */
@Solver
final class Groups {
    /** A computer's parent or, for a root, its group's size negated. */
    private final int[] parent;

    Groups(int computers) {
        parent = new int[computers + 1];
        Arrays.fill(parent, -1);
    }

    int rootOf(int computer) {
        int at = computer;
        while (parent[at] > 0) {
            if (parent[parent[at]] > 0) {
                parent[at] = parent[parent[at]];
            }
            at = parent[at];
        }
        return at;
    }

    /** Merges the groups of two computers, and tells whether they were apart. */
    boolean join(int a, int b) {
        int rootA = rootOf(a);
        int rootB = rootOf(b);
        if (rootA == rootB) {
            return false;
        }
        int larger = parent[rootA] <= parent[rootB] ? rootA : rootB;
        int smaller = larger == rootA ? rootB : rootA;
        parent[larger] += parent[smaller];
        parent[smaller] = larger;
        return true;
    }
}
