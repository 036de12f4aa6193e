package dev.streamjudge.intake.clues;

import dev.streamjudge.intake.files.PathNames;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A judge whose solutions turn up in archives.
 *
 * @param names finds its name among other words
 * @param initials finds a short name, which counts only right before a number
 * @param problemUrl finds a link to one of its problems
 */
public record OnlineJudge(String name, Pattern names, Pattern initials, Pattern problemUrl) {
    private static final String NEVER = "(?!)";

    public static final OnlineJudge BOJ = site("BOJ", NumberInName.BOJ_WORDS, "bj", NEVER);
    static final OnlineJudge PROGRAMMERS = site(
            "Programmers",
            "programm?ers|프로그래머스|" + word("pgs|pgms|prgms?"),
            "pg|pgm|prg|pro|prog",
            "programmers\\.co\\.kr/learn");
    static final OnlineJudge SWEA =
            site("SWEA", word("swea") + "|sw[ _-]?(?:expert|academy|아카데미)", "sw|d[1-8]", "swexpertacademy\\.com");
    static final OnlineJudge CODEFORCES =
            site("Codeforces", "codeforces?|코드포스", "cf", "codeforces\\.com/(?:contest|problem)");
    static final OnlineJudge LEETCODE = site("LeetCode", "leet[ _-]?code|리트코드", "lc|leet", "leetcode\\.com/problems");
    static final OnlineJudge OTHER = site(
            "another judge",
            word("poj|hdu|uva|spoj|timus|codechef|beecrowd|lightoj|dovelet|koistudy|acwing|nowcoder|lanqiao|codefun"),
            NEVER,
            "://(?![\\w.]*acmicpc)[\\w.-]+/(?:p|problems?)/[A-Z]?\\d{4,5}(?![\\w-])");
    private static final OnlineJudge USACO = site("USACO", "usaco", NEVER, NEVER);
    private static final OnlineJudge KATTIS = site("Kattis", "kattis", NEVER, NEVER);

    private static final List<OnlineJudge> ALL = List.of(
            BOJ,
            PROGRAMMERS,
            SWEA,
            CODEFORCES,
            LEETCODE,
            USACO,
            KATTIS,
            site("AtCoder", "atcoder|앳코더", NEVER, "atcoder\\.jp/contests"),
            site("CodeTree", "code[ _-]?tree|코드트리", "ct", "codetree\\.ai/"),
            site("goorm", "goorm|^구름$", NEVER, "level\\.goorm\\.io/"),
            site("Softeer", "softeer|소프티어", NEVER, "softeer\\.ai/"),
            site("JUNGOL", "jungol|jeongol|" + word("정올"), "jo|jol", "jungol\\.co\\.kr/"),
            site("CodeUp", "code[ _-]?up(?![a-z])|코드업", "cu", "codeup\\.kr/problem"),
            site("Algospot", "algospot|알고스팟", NEVER, "algospot\\.com/judge"),
            site("HackerRank", "hackerrank|해커랭크", NEVER, "hackerrank\\.com/challenges"),
            site("CSES", word("cses"), NEVER, "cses\\.fi/problemset"),
            site("Luogu", "luogu|洛谷", NEVER, "luogu\\.com\\.cn/problem"),
            OTHER);

    private static OnlineJudge site(String name, String names, String initials, String problemUrl) {
        return new OnlineJudge(
                name,
                Pattern.compile(names),
                Pattern.compile("(?<![a-z])(?:" + initials + ")[\\W_]*\\d{4}"),
                Pattern.compile(problemUrl));
    }

    private static String word(String words) {
        return "(?<![a-z])(?:" + words + ")(?![a-z])";
    }

    /** Returns the site that a name speaks of; a name such as {@code baekjoon-programmers} speaks of none. */
    public static Optional<OnlineJudge> namedIn(String name) {
        String plain = PathNames.plain(name).toLowerCase(Locale.ROOT);
        List<OnlineJudge> named = ALL.stream()
                .filter(site -> site.names.matcher(plain).find()
                        || site.initials.matcher(plain).find())
                .toList();
        return named.size() > 1 && named.contains(BOJ)
                ? Optional.empty()
                : named.stream().findFirst();
    }

    static Optional<OnlineJudge> calledExactly(String name) {
        String plain = PathNames.plain(name).toLowerCase(Locale.ROOT);
        return ALL.stream().filter(site -> site.names.matcher(plain).matches()).findFirst();
    }

    static Optional<OnlineJudge> linkedIn(String text) {
        return ALL.stream().filter(site -> site.problemUrl.matcher(text).find()).findFirst();
    }

    /** Tells whether its problems are also handed round as packages, under the names that solutions have. */
    boolean sharesPackages() {
        return equals(USACO) || equals(KATTIS);
    }
}
