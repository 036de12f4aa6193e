package dev.streamjudge.io;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Quotes pieces of people's text for one-line messages. */
public final class Excerpts {
    private static final int MAX_LENGTH = 60;

    private Excerpts() {}

    /** Quotes the start of a text, with invisible characters spelled out. */
    public static String quote(String text) {
        return quoteAround(text, 0);
    }

    /** Quotes a part of the text that includes the given position. */
    public static String quoteAround(String text, int position) {
        int start = position < MAX_LENGTH - 10 ? 0 : Math.min(position - MAX_LENGTH / 2, text.length());
        int end = Math.min(text.length(), start + MAX_LENGTH);
        StringBuilder quoted = new StringBuilder(start > 0 ? "\"..." : "\"");
        text.substring(start, end).codePoints().forEach(character -> {
            if (isInvisible(character)) {
                quoted.append(String.format(Locale.ROOT, "\\u%04X", character));
            } else {
                quoted.appendCodePoint(character);
            }
        });
        return quoted.append(end < text.length() ? "...\"" : "\"").toString();
    }

    /** Lists the first items, and counts the rest: {@code a, b and 3 more}. */
    public static <T> String list(List<T> items, int atMost, Function<T, String> name) {
        return items.stream().limit(atMost).map(name).collect(Collectors.joining(", "))
                + (items.size() > atMost ? " and " + (items.size() - atMost) + " more" : "");
    }

    private static boolean isInvisible(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> true;
            case Character.SPACE_SEPARATOR -> character != ' ';
            default -> false;
        };
    }
}
