package dev.streamjudge.catalog.boj2607;

import static dev.streamjudge.problem.generate.Alphabet.UPPER;

import dev.streamjudge.problem.code.Solver;

/**
 * The distance between two words when the order of letters does not matter.
 *
 * <p>Pair off equal letters. An edit removes at most one unpaired letter from each word, and an exchange does remove
 * one from both, so the fewest edits are as many as the longer word has unpaired letters. Linear in the words' lengths.
 */
@Solver
final class LetterEdits {
    private LetterEdits() {}

    static boolean similar(String one, String other) {
        return between(one, other) <= 1;
    }

    static int between(String one, String other) {
        int[] unpaired = new int[UPPER.size()];
        for (int at = 0; at < one.length(); at++) {
            unpaired[one.charAt(at) - 'A']++;
        }
        int pairs = 0;
        for (int at = 0; at < other.length(); at++) {
            if (unpaired[other.charAt(at) - 'A']-- > 0) {
                pairs++;
            }
        }
        return Math.max(one.length(), other.length()) - pairs;
    }
}
