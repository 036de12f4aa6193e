package dev.streamjudge.catalog.boj1922;

import dev.streamjudge.catalog.boj1922.Network.Cable;
import dev.streamjudge.problem.code.Solver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Kruskal's minimum spanning tree.
 *
 * <p>Cables are taken cheapest first, unless their ends are already connected. A cable that is taken is a cheapest way
 * out of its group, so a best tree without it could swap it in at no loss. A counting sort makes this O(M α(N) + C)
 * time and O(M + C) memory for costs up to C.
 */
@Solver
final class CheapestTree {
    /** Up to here, comparing is cheaper than a counter for every cost. */
    private static final int FEW_CABLES = 256;

    private CheapestTree() {}

    /** Returns the N-1 cables of a cheapest tree, cheapest first. */
    static List<Cable> of(Network network) {
        Groups groups = new Groups(network.computers());
        List<Cable> tree = new ArrayList<>();
        for (Cable cable : byCost(network.cables())) {
            if (tree.size() == network.computers() - 1) {
                break;
            }
            if (groups.join(cable.a(), cable.b())) {
                tree.add(cable);
            }
        }
        return tree;
    }

    static int cost(Network network) {
        return of(network).stream().mapToInt(Cable::cost).sum();
    }

    private static Cable[] byCost(List<Cable> cables) {
        if (cables.size() <= FEW_CABLES) {
            return cables.stream().sorted(Comparator.comparingInt(Cable::cost)).toArray(Cable[]::new);
        }
        int[] nextPlace = new int[Network.MAX_COST + 2];
        for (Cable cable : cables) {
            nextPlace[cable.cost() + 1]++;
        }
        for (int cost = 1; cost < nextPlace.length; cost++) {
            nextPlace[cost] += nextPlace[cost - 1];
        }
        Cable[] sorted = new Cable[cables.size()];
        for (Cable cable : cables) {
            sorted[nextPlace[cable.cost()]++] = cable;
        }
        return sorted;
    }
}
