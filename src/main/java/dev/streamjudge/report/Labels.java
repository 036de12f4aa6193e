package dev.streamjudge.report;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Score;
import dev.streamjudge.io.Numbers;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers and names as every report writes them. */
public final class Labels {
    private static final Pattern TABLE = Pattern.compile("(?i)\\.(jsonl?|ndjson|[ct]sv|xlsx)$");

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

    /** Returns a score such as "40/100". */
    public static String score(Score score) {
        return score(score.score(), score.maxScore());
    }

    public static String score(double points, @Nullable Double most) {
        return points(points) + (most == null ? "" : "/" + points(most));
    }

    /** Shows two decimals at most, and never rounds up to a full score. */
    public static String points(double points) {
        return Numbers.plain(
                BigDecimal.valueOf(points).setScale(2, RoundingMode.DOWN).doubleValue());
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

    /** Describes a row's doubt, or returns an empty text if it has none. */
    public static String doubt(Row row) {
        Judgement.Doubt doubt = row.doubt();
        return doubt == null ? "" : "doubt: " + doubt.verdict() + " on a derived test: " + doubt.message();
    }
}
