package dev.streamjudge.pack.icpc;

import dev.streamjudge.problem.audit.ExpectedVerdicts.Result;
import dev.streamjudge.problem.score.GroupGrader;
import dev.streamjudge.problem.score.Mark;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;

/** The legacy format's default grader, as a group's {@code grader_flags} set it up. */
record DefaultGrader(List<String> flags) implements GroupGrader {
    private static final List<String> VERDICT_MODES =
            List.of("worst_error", "no_errors", "first_error", "always_accept");
    private static final List<String> SCORE_MODES = List.of("sum", "avg", "min", "max");
    private static final List<Result> WORST_FIRST = List.of(Result.RTE, Result.TLE, Result.WA, Result.AC);
    private static final String ANY = "accept_if_any_accepted";
    private static final String IGNORE_SAMPLE = "ignore_sample";

    static boolean knows(String flag) {
        return VERDICT_MODES.contains(flag)
                || SCORE_MODES.contains(flag)
                || flag.equals(ANY)
                || flag.equals(IGNORE_SAMPLE);
    }

    /** Returns the grader for a group below the root, which may inherit a flag that means nothing there. */
    DefaultGrader belowRoot() {
        return new DefaultGrader(
                flags.stream().filter(flag -> !flag.equals(IGNORE_SAMPLE)).toList());
    }

    @Override
    public Mark grade(List<Mark> all) {
        List<Mark> marks = flags.contains(IGNORE_SAMPLE) ? all.subList(all.size() - 1, all.size()) : all;
        DoubleStream scores = GroupGrader.scores(marks);
        return new Mark(
                resultOf(marks),
                switch (lastOf(SCORE_MODES)) {
                    case "avg" -> scores.average().orElseThrow();
                    case "min" -> scores.min().orElseThrow();
                    case "max" -> scores.max().orElseThrow();
                    default -> scores.sum();
                });
    }

    private Result resultOf(List<Mark> marks) {
        if (flags.contains(ANY) && marks.stream().anyMatch(Mark::accepted)) {
            return Result.AC;
        }
        return switch (lastOf(VERDICT_MODES)) {
            case "always_accept" -> Result.AC;
            case "first_error" -> GroupGrader.firstFailure(marks);
            default ->
                marks.stream()
                        .map(Mark::result)
                        .min(Comparator.comparingInt(WORST_FIRST::indexOf))
                        .orElseThrow();
        };
    }

    private String lastOf(List<String> modes) {
        return flags.stream().filter(modes::contains).reduce(modes.get(0), (earlier, later) -> later);
    }
}
