package dev.streamjudge.report;

import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;

/** Numbers and names as every report writes them. */
public final class Labels {
    private static final Pattern TABLE = Pattern.compile("(?i)\\.(jsonl?|ndjson|[ct]sv)$");
    /** Orders runs of digits by their value, so that boj-2138 comes before boj-14713. */
    public static final Comparator<String> NATURAL_ORDER = Labels::compareNaturally;

    public static final String NO_AUTHOR = "(no author)";

    private Labels() {}

    public static String number(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Returns a count with its noun, such as "1 row" or "2,000 rows". */
    public static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String time(long milliseconds) {
        return number(milliseconds) + " ms";
    }

    public static String memory(long kibibytes) {
        return String.format(Locale.ROOT, "%.1f MiB", kibibytes / 1024.0);
    }

    /** Returns what people know a row by: its file, unless that is a table of many, or else its id. */
    public static String name(Row row) {
        String path = row.details().path();
        return path == null || TABLE.matcher(path).find() ? row.id() : path;
    }

    public static String author(Row row) {
        String author = row.details().author();
        return author == null || author.isBlank() ? NO_AUTHOR : author;
    }

    /** Returns the start of a text, without splitting a character. */
    public static String start(String text, int maxLength) {
        if (text.length() <= maxLength) {
            return text;
        }
        return text.substring(0, Character.isHighSurrogate(text.charAt(maxLength - 1)) ? maxLength - 1 : maxLength);
    }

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
