package dev.streamjudge.io;

import java.util.Comparator;

/** Orders runs of digits by their value, so that boj-2138 comes before boj-14713. */
public final class NaturalOrder {
    public static final Comparator<String> OF_NAMES = NaturalOrder::compareNaturally;

    private NaturalOrder() {}

    private static int compareNaturally(String left, String right) {
        int leftAt = 0;
        int rightAt = 0;
        while (leftAt < left.length() && rightAt < right.length()) {
            int leftDigits = digitsAt(left, leftAt);
            int rightDigits = digitsAt(right, rightAt);
            if (leftDigits > 0 && rightDigits > 0 && leftDigits != rightDigits) {
                return leftDigits - rightDigits;
            }
            for (int step = Math.max(1, Math.min(leftDigits, rightDigits)); step > 0; step--) {
                int difference =
                        Character.toLowerCase(left.charAt(leftAt++)) - Character.toLowerCase(right.charAt(rightAt++));
                if (difference != 0) {
                    return difference;
                }
            }
        }
        return left.length() != right.length() ? left.length() - right.length() : left.compareTo(right);
    }

    private static int digitsAt(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end - start;
    }
}
