package dev.streamjudge.derive.search;

import java.util.HashSet;
import java.util.Set;

/**
 * What an input costs the reference solution.
 *
 * @param steps 0 if they cannot be counted in its language
 * @param variety how many different words its output has
 */
public record Cost(Solving result, long steps, long outputBytes, long variety) {
    /** How the reference ended. */
    public enum Solving {
        SOLVED,
        TOO_COSTLY,
        /** It crashed or overflowed, so the input probably breaks a promise that the validator does not check. */
        FAILED
    }

    public static Cost unsolved(Solving result, long steps) {
        return new Cost(result, steps, 0, 0);
    }

    public static Cost of(long steps, byte[] output) {
        Set<Integer> words = new HashSet<>();
        int hash = 0;
        for (byte letter : output) {
            if (letter == ' ' || letter == '\n') {
                words.add(hash);
            }
            hash = letter == ' ' || letter == '\n' ? 0 : 31 * hash + letter;
            if (words.size() > 1 << 16) {
                break;
            }
        }
        return new Cost(Solving.SOLVED, steps, output.length, words.size());
    }

    public boolean isSolved() {
        return result == Solving.SOLVED;
    }
}
