package dev.streamjudge.report.course;

import dev.streamjudge.course.SiteMark;
import dev.streamjudge.event.Score;
import dev.streamjudge.report.AttemptRule;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.Statuses;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What one author has handed in, as far as their points depend on it. */
public final class AuthorWork {
    /** Reasons for a skip that are the judge's or the problem's, and not the author's. */
    private static final Pattern NOT_THE_AUTHORS = Pattern.compile(String.join(
            "|", Row.Skipped.UNUSABLE_PROBLEM, Row.Skipped.NO_SANDBOX, Row.Skipped.NO_TOOLCHAIN_FOR + ".*"));

    /** These are the words of {@code SkipReason}, which a report may not use. */
    static final Set<String> NEVER_A_PROGRAM = Set.of("not a program", "empty", "tools' and hidden files");

    /** Why an author gets no points, not even 0. */
    public enum Gap {
        NOT_JUDGED("the judge failed on their work, so grade it again"),
        ONLY_LATE("only late work"),
        NOTHING_GRADED("nothing that they handed in could be graded");

        private final String words;

        Gap(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    /** @param share of the problem's points, from 0 to 1; empty if it was not judged */
    private record Attempt(String id, OptionalDouble share, AttemptRule.Moment moment) {}

    private final AttemptRule rule;
    private final Optional<SiteMark> mark;
    private final Map<String, Attempt> counted = new HashMap<>();
    private final Map<String, Set<AttemptRule.Moment>> notJudged = new HashMap<>();
    private boolean anyLate;
    private boolean anyProgramSkipped;

    AuthorWork(AttemptRule rule, Optional<SiteMark> mark) {
        this.rule = rule;
        this.mark = mark;
    }

    void add(Row row) {
        String problem = row.problem();
        boolean judgesFault = row.status().equals(Statuses.JUDGING_ERROR)
                || (row instanceof Row.Skipped skip
                        && NOT_THE_AUTHORS.matcher(skip.reason()).matches());
        if (row.pastDue()) {
            anyLate = true;
        } else if (problem != null && (judgesFault || row instanceof Row.Graded)) {
            Attempt attempt = new Attempt(
                    row.id(),
                    judgesFault ? OptionalDouble.empty() : OptionalDouble.of(shareOf(row)),
                    AttemptRule.Moment.of(row));
            counted.merge(problem, attempt, (old, next) -> replaces(next, old) ? next : old);
            if (judgesFault) {
                notJudged.computeIfAbsent(problem, first -> new HashSet<>()).add(attempt.moment());
            }
        } else {
            anyProgramSkipped |= !(row instanceof Row.Skipped skip && NEVER_A_PROGRAM.contains(skip.reason()));
        }
    }

    private boolean replaces(Attempt next, Attempt old) {
        return (rule == AttemptRule.LAST && !next.moment().isOneWith(old.moment()))
                ? next.moment().follows(old.moment())
                : next.share().orElse(-1) > old.share().orElse(-1);
    }

    /** A score without a highest value is no share of anything, so there the verdict decides. */
    private static double shareOf(Row row) {
        Score score = row.score();
        if (score == null || score.maxScore() == null || score.maxScore() <= 0 || score.lowerIsBetter()) {
            return row.status().equals(Statuses.ACCEPTED) ? 1 : 0;
        }
        return Math.max(0, Math.min(1, score.score() / score.maxScore()));
    }

    public Optional<SiteMark> mark() {
        return mark;
    }

    public boolean counts(Row row) {
        Attempt attempt = row.problem() == null || row.pastDue() ? null : counted.get(row.problem());
        return attempt != null && attempt.id().equals(row.id());
    }

    public Optional<Gap> gap(Collection<String> problems) {
        if (problems.stream().anyMatch(this::isInDoubt)) {
            return Optional.of(Gap.NOT_JUDGED);
        }
        return problems.stream().anyMatch(counted::containsKey)
                ? Optional.empty()
                : Optional.of(anyLate ? Gap.ONLY_LATE : Gap.NOTHING_GRADED);
    }

    /** An attempt that was not judged may have been the best, unless another has full marks. */
    private boolean isInDoubt(String problem) {
        Attempt attempt = counted.get(problem);
        return attempt != null
                && (attempt.share().isEmpty()
                        || (attempt.share().getAsDouble() < 1
                                && notJudged.getOrDefault(problem, Set.of()).stream()
                                        .anyMatch(moment ->
                                                rule == AttemptRule.BEST || moment.isOneWith(attempt.moment()))));
    }

    /** Tells whether a file that was not graded may be the attempt at a problem that has none. */
    boolean mayLackAnAttempt(Collection<String> problems) {
        return anyProgramSkipped && !counted.keySet().containsAll(problems);
    }

    /** Returns the points of an author without a gap, of which each problem has an equal part. */
    public BigDecimal points(Collection<String> problems, double outOf) {
        double shares = problems.stream()
                .flatMap(problem -> Stream.ofNullable(counted.get(problem)))
                .mapToDouble(attempt -> attempt.share().orElse(0))
                .sum();
        return BigDecimal.valueOf(outOf * shares / problems.size())
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros();
    }
}
