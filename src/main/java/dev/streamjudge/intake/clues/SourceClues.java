package dev.streamjudge.intake.clues;

import dev.streamjudge.problem.ProblemIds;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the text of a program says about its problem. */
final class SourceClues {
    static final Pattern BOJ_URL =
            Pattern.compile("(?:acmicpc\\.net/problem|boj\\.kr|icpc\\.me|noj\\.am)/(\\d{4,5})(?!\\w)");

    private static final int HEAD_LINES = 30;
    private static final int HEAD_LINE_LENGTH = 200;
    private static final Pattern BOJ_REMARK = Pattern.compile(
            "(?<![a-z])(?:" + NumberInName.BOJ_WORDS + ")(?:[\\s\\p{Punct}]|no|problem|문제|번호){0,8}(\\d{4,5})(?!\\d)");
    private static final Pattern CODE =
            Pattern.compile("^\\s*(?:package|import|from|public|class|object)\\b|open\\s*\\(|[;{]\\s*$");
    private static final Pattern COMMENT = Pattern.compile("\\s*(?:#|//|/?\\*)");

    /** SWEA wants each answer after "#" and the number of its case. */
    private static final Pattern NUMBERED_CASES = Pattern.compile(
            "[\"'`]#(?:%d |\\$?\\{[\\w +]{0,20}} )|"
                    + "[\"']#[\"']\\s*(?:\\+|<<|,|\\)\\s*\\.append\\()\\s*(?:str)?\\(?\\s*(?i:t|tc|test\\w*|case\\w*)\\b(?![\\[.])");

    private static final Pattern SOLUTION_FUNCTION = Pattern.compile("\\bsolution\\s*\\(");
    private static final Pattern SOLUTION_CLASS = Pattern.compile("\\b(?:class|impl) Solution\\b");
    private static final Pattern SOLUTION_CALL = Pattern.compile("(?<!class )\\bSolution[(.]");
    private static final Pattern READS_INPUT =
            Pattern.compile("(?i)input|stdin|system\\s*\\.\\s*`?in|\\bcin\\b|scan|read|getchar|gets\\b|open\\s*\\(");

    private SourceClues() {}

    /** Returns the BOJ problems that a link anywhere, or a remark near the top, names. */
    static List<String> problemsIn(String source) {
        Stream<String> linked =
                BOJ_URL.matcher(linesWithLinks(source)).results().map(link -> link.group(1));
        Stream<String> remarked = head(source)
                .filter(SourceClues::hasLongNumber)
                .filter(SourceClues::isRemark)
                .map(line -> BOJ_REMARK.matcher(NumberInName.withoutDates(line)))
                .flatMap(Matcher::results)
                .map(remark -> remark.group(1));
        return Stream.concat(linked, remarked)
                .map(Integer::parseInt)
                .filter(NumberInName::isBojNumber)
                .map(ProblemIds::boj)
                .distinct()
                .toList();
    }

    /** Returns the site other than BOJ that the program links to, or whose way of answering it has. */
    static Optional<OnlineJudge> otherSiteOf(String source) {
        return OnlineJudge.linkedIn(linesWithLinks(source))
                .or(() -> head(source)
                        .filter(line -> COMMENT.matcher(line).lookingAt())
                        .flatMap(line -> OnlineJudge.namedIn(line).stream())
                        .filter(site -> site.equals(OnlineJudge.SWEA) || site.equals(OnlineJudge.PROGRAMMERS))
                        .findFirst())
                .or(() -> siteByShape(source));
    }

    /** Returns the site that would call the program's class: with no way in of its own, it cannot be BOJ's. */
    static Optional<OnlineJudge> callerOf(String source) {
        if (!source.contains("Solution")
                || source.contains("main")
                || !SOLUTION_CLASS.matcher(source).find()
                || SOLUTION_CALL.matcher(source).find()) {
            return Optional.empty();
        }
        return Optional.of(hasSolutionFunction(source) ? OnlineJudge.PROGRAMMERS : OnlineJudge.LEETCODE);
    }

    private static Optional<OnlineJudge> siteByShape(String source) {
        if (source.contains("#") && NUMBERED_CASES.matcher(source).find()) {
            return Optional.of(OnlineJudge.SWEA);
        }
        return hasSolutionFunction(source) && !READS_INPUT.matcher(source).find()
                ? Optional.of(OnlineJudge.PROGRAMMERS)
                : Optional.empty();
    }

    private static boolean hasSolutionFunction(String source) {
        return source.contains("solution") && SOLUTION_FUNCTION.matcher(source).find();
    }

    /** Searching whole sources with patterns would take most of the time of an import. */
    private static String linesWithLinks(String source) {
        return source.lines()
                .filter(line -> line.contains("/") && line.contains("."))
                .collect(Collectors.joining("\n"));
    }

    private static boolean hasLongNumber(String line) {
        int digits = 0;
        for (int at = 0; at < line.length() && digits < 4; at++) {
            digits = Character.isDigit(line.charAt(at)) ? digits + 1 : 0;
        }
        return digits == 4;
    }

    /** The name of a class is no remark: it is copied from one solution to the next. */
    private static boolean isRemark(String line) {
        return COMMENT.matcher(line).lookingAt() || !CODE.matcher(line).find();
    }

    /** Leaves out the lines that name an input file, which are copied too. */
    private static Stream<String> head(String source) {
        return source.lines()
                .limit(HEAD_LINES)
                .filter(line -> line.length() <= HEAD_LINE_LENGTH && !line.contains(".txt"));
    }
}
