package dev.streamjudge.problem;

import dev.streamjudge.io.Excerpts;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The spellings of a problem's id. */
public final class ProblemIds {
    private static final Pattern BOJ = Pattern.compile("(?:(?:https?://)?(?:www\\.)?"
            + "(?:acmicpc\\.net/problem/|boj\\.kr/|icpc\\.me/)|(?:boj|baekjoon|백준)[\\s\\-_:/#.]*|#)?"
            + "0*(\\d{1,6})(?:번|\\.0+|/?(?:[?#].*)?)");

    private static final Pattern GROUPED = Pattern.compile("^(\\d{1,2}),(\\d{3})$");

    private ProblemIds() {}

    public static String boj(int number) {
        return "boj-" + number;
    }

    /** Turns {@code 9081}, {@code BOJ 9081} or the problem's URL into {@code boj-9081}, and any other id to lower case. */
    public static String normalize(String spelling) {
        String plain = spelling.replace('\u00A0', ' ').strip().toLowerCase(Locale.ROOT);
        // Spreadsheets group the digits of numbers, and some keyboards type wide ones.
        Matcher boj = BOJ.matcher(GROUPED.matcher(Normalizer.normalize(plain, Normalizer.Form.NFKC))
                .replaceFirst("$1$2"));
        return boj.matches() ? "boj-" + boj.group(1) : plain;
    }

    /**
     * Reads renames that are written as {@code OLD=NEW}.
     *
     * @throws IllegalArgumentException for one that is malformed, contradicts another, or closes a circle
     */
    public static Map<String, String> renames(List<String> given) {
        Map<String, String> renames = new HashMap<>();
        for (String rename : given) {
            List<String> ids =
                    Stream.of(rename.split("=", -1)).map(ProblemIds::normalize).toList();
            if (ids.size() != 2 || ids.contains("")) {
                throw new IllegalArgumentException("alias is " + Excerpts.quote(rename) + "; write it as OLD=NEW");
            } else if (Stream.iterate(ids.get(1), Objects::nonNull, renames::get)
                    .anyMatch(ids.get(0)::equals)) {
                throw new IllegalArgumentException("alias " + Excerpts.quote(rename) + " leads in a circle");
            } else if (!renames.computeIfAbsent(ids.get(0), old -> ids.get(1)).equals(ids.get(1))) {
                throw new IllegalArgumentException("alias gives " + ids.get(0) + " two new ids");
            }
        }
        return renames;
    }
}
