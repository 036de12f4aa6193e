package dev.streamjudge.catalog.boj17029;

import dev.streamjudge.problem.code.Solver;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The two animals, by index, that share the most traits.
 *
 * <p>Before the last question two animals still fit, and both have every trait that got a yes, so a game has at most
 * {@code shared + 1} yes answers. That is reached by asking for all that this pair shares and then for a trait that
 * only one of the two has, with that one as the secret.
 *
 * <p>Each trait lists the animals seen with it, so a pair costs one step for each trait that it really shares: O(N K)
 * look-ups and memory, and O(N² K) steps at worst.
 */
@Solver
record ClosestPair(int first, int second, int shared) {
    static ClosestPair of(List<Animal> animals) {
        Map<String, BitSet> owners = new HashMap<>();
        ClosestPair closest = new ClosestPair(0, 1, 0);
        for (int second = 0; second < animals.size(); second++) {
            int[] shared = new int[second];
            for (String trait : animals.get(second).traits()) {
                BitSet seen = owners.computeIfAbsent(trait, key -> new BitSet());
                if (!seen.get(second)) {
                    for (int first = seen.nextSetBit(0); first >= 0; first = seen.nextSetBit(first + 1)) {
                        shared[first]++;
                    }
                    seen.set(second);
                }
            }
            for (int first = 0; first < second; first++) {
                if (shared[first] > closest.shared) {
                    closest = new ClosestPair(first, second, shared[first]);
                }
            }
        }
        return closest;
    }

    int yesAnswers() {
        return shared + 1;
    }
}
