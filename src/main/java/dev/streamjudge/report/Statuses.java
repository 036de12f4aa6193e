package dev.streamjudge.report;

import dev.streamjudge.event.VerdictCode;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words for what became of a row: ours, and those of other judges. */
public final class Statuses {
    public static final String ACCEPTED = VerdictCode.AC.name();
    public static final String JUDGING_ERROR = VerdictCode.JE.name();
    public static final String SKIPPED = "SKIPPED";
    public static final String REJECTED = "REJECTED";

    /** Stands for the words of other judges that say only that a program was not accepted. */
    public static final String FAILED = "FAILED";

    /** Such a word too, but it keeps its name. */
    private static final String PARTIAL = "PARTIAL";

    private static final List<String> ALL = Stream.concat(
                    Arrays.stream(VerdictCode.values()).map(Enum::name), Stream.of(REJECTED, SKIPPED))
            .toList();

    /** Our words in the order that reports show them, then any others. */
    public static final Comparator<String> ORDER = Comparator.<String>comparingInt(
                    status -> ALL.contains(status) ? ALL.indexOf(status) : ALL.size())
            .thenComparing(Comparator.naturalOrder());

    private static final Set<String> NO_FAILURES = Set.of(ACCEPTED, JUDGING_ERROR, SKIPPED, REJECTED);
    /** A remark in brackets is dropped, unless it is a partial score such as "(3/20)". So is the test that failed. */
    private static final Pattern DECORATION = Pattern.compile(
            "(?i)\\([^()/]*\\)|(?<=\\S)\\s++(?:(?:on|at|in)\\s++)?(?:pre)?test(?:\\s?case)?\\s?#?\\d++$|[\\s_!.:\\p{So}\\uFE0F-]");

    private static final Map<String, String> CODES_BY_WORD = codesByWord();

    private Statuses() {}

    /** Returns our code for another judge's word, or the word itself if we do not know it. */
    public static String codeOrWord(String word) {
        if (ALL.contains(word) && !word.equals(REJECTED)) {
            return word;
        }
        return CODES_BY_WORD.getOrDefault(plain(word), word);
    }

    /** Tells whether a result of {@link #codeOrWord} has a meaning for us. */
    public static boolean isUnderstood(String status) {
        return (ALL.contains(status) && !status.equals(SKIPPED)) || isSomeFailure(status);
    }

    /** Tells whether an old status contradicts a new code. One that is not understood contradicts none. */
    static boolean contradicts(String old, String code) {
        return isSomeFailure(old) ? code.equals(ACCEPTED) : isUnderstood(old) && !old.equals(code);
    }

    private static boolean isSomeFailure(String status) {
        return status.equals(FAILED) || status.equals(PARTIAL);
    }

    /** Returns a word without what judges spell differently. */
    static String plain(String word) {
        return DECORATION.matcher(word.strip()).replaceAll("").toLowerCase(Locale.ROOT);
    }

    /** Tells whether a status counts against the submission: a skip or a fault of ours does not. */
    public static boolean isFailure(String status) {
        return !NO_FAILURES.contains(status);
    }

    public static String meaning(String status) {
        if (status.equals(SKIPPED)) {
            return "Skipped";
        } else if (status.equals(REJECTED)) {
            return "Could not be read";
        }
        return ALL.contains(status) ? meaning(VerdictCode.valueOf(status)) : status;
    }

    private static String meaning(VerdictCode code) {
        return switch (code) {
            case AC -> "Accepted";
            case WA -> "Wrong answer";
            case PE -> "Presentation error";
            case TLE -> "Time limit exceeded";
            case MLE -> "Memory limit exceeded";
            case OLE -> "Output limit exceeded";
            case RTE -> "Run-time error";
            case CE -> "Compile error";
            case INVALID -> "Invalid input";
            case JE -> "Judging error";
        };
    }

    private static Map<String, String> codesByWord() {
        Map<VerdictCode, List<String>> others = Map.of(
                VerdictCode.AC,
                        List.of(
                                "OK",
                                "correct",
                                "correct answer",
                                "pass",
                                "passed",
                                "all tests passed",
                                "success",
                                "solved",
                                "맞았습니다",
                                "정답",
                                "통과",
                                "성공"),
                VerdictCode.WA, List.of("wrong", "incorrect", "wrong output", "no output", "틀렸습니다", "오답"),
                VerdictCode.PE, List.of("출력 형식이 잘못되었습니다"),
                VerdictCode.TLE,
                        List.of("TL", "time limit", "timeout", "timed out", "idleness limit exceeded", "시간 초과"),
                VerdictCode.MLE, List.of("ML", "memory limit", "out of memory", "메모리 초과"),
                VerdictCode.OLE, List.of("output limit", "출력 초과"),
                VerdictCode.RTE,
                        List.of("RE", "run error", "runtime exception", "segmentation fault", "NZEC", "런타임 에러"),
                VerdictCode.CE,
                        List.of(
                                "compilation error",
                                "compiler error",
                                "compilation failed",
                                "compile time error",
                                "컴파일 에러"));
        Map<String, String> codes = new HashMap<>();
        Stream.of(FAILED, "fail", "failure", "not accepted", "rejected", "hacked", "실패")
                .forEach(word -> codes.put(plain(word), FAILED));
        Stream.of(PARTIAL, "partial result", "partially accepted", "partially correct", "부분 점수")
                .forEach(word -> codes.put(plain(word), PARTIAL));
        for (VerdictCode code : VerdictCode.values()) {
            codes.put(plain(code.name()), code.name());
            codes.put(plain(meaning(code)), code.name());
            others.getOrDefault(code, List.of()).forEach(word -> codes.put(plain(word), code.name()));
        }
        return Map.copyOf(codes);
    }
}
