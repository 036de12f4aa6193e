package dev.streamjudge.catalog.boj9081;

import dev.streamjudge.problem.code.Solver;

/**
 * The next permutation in lexicographic order.
 *
 * <p>The longest suffix that never rises is already in its last arrangement, so the letter before it, the pivot, has
 * to grow. It grows least by swapping with the smallest larger letter of the suffix. The suffix still never rises, and
 * reversing it gives its first arrangement. O(n) time and memory for n letters.
 */
@Solver
final class NextArrangement {
    private NextArrangement() {}

    /** Returns the word's successor, or the word itself if it has none. */
    static String after(String word) {
        char[] letters = word.toCharArray();
        int pivot = letters.length - 2;
        while (pivot >= 0 && letters[pivot] >= letters[pivot + 1]) {
            pivot--;
        }
        if (pivot < 0) {
            return word;
        }
        int larger = letters.length - 1;
        while (letters[larger] <= letters[pivot]) {
            larger--;
        }
        swap(letters, pivot, larger);
        for (int left = pivot + 1, right = letters.length - 1; left < right; left++, right--) {
            swap(letters, left, right);
        }
        return new String(letters);
    }

    private static void swap(char[] letters, int i, int j) {
        char held = letters[i];
        letters[i] = letters[j];
        letters[j] = held;
    }
}
