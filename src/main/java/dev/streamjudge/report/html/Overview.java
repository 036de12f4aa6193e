package dev.streamjudge.report.html;

import dev.streamjudge.io.NaturalOrder;
import dev.streamjudge.report.CrossTally;
import dev.streamjudge.report.Statuses;
import dev.streamjudge.report.Tally;
import dev.streamjudge.report.Totals;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The parts of the page that are drawn from counts, and so cover every row.
 *
 * @param titles the problems' titles by id
 */
record Overview(Totals totals, UnaryOperator<String> titles) {
    /** One problem's verdicts; {@code width} is a percentage of the longest bar. */
    record Bar(
            String problem,
            String title,
            String width,
            List<StatusCount> parts,
            long accepted,
            long total,
            boolean hardest) {
        String percent() {
            return 100 * accepted / total + "%";
        }
    }

    record Matrix(List<String> verdicts, List<MatrixLine> lines) {}

    record MatrixLine(String was, List<MatrixCell> cells) {}

    record MatrixCell(String status, long count, boolean same) {}

    record SkipCount(String reason, long count) {}

    long failed() {
        return totals.graded() - totals.accepted() - judgingErrors();
    }

    long judgingErrors() {
        return totals.byProblem().all().count(Statuses.JUDGING_ERROR);
    }

    /** Rounds down, so that 100% means all. */
    String acceptedShare() {
        return totals.graded() == 0 ? "" : 100 * totals.accepted() / totals.graded() + "%";
    }

    List<StatusCount> legend() {
        return StatusCount.of(totals.byProblem().all());
    }

    List<Bar> bars() {
        CrossTally counts = totals.byProblem();
        List<String> problems = counts.headings(NaturalOrder.OF_NAMES);
        long longest = problems.stream()
                .mapToLong(problem -> counts.under(problem).total())
                .max()
                .orElse(1);
        DoubleSummaryStatistics shares = problems.stream()
                .mapToDouble(problem -> shareOf(counts.under(problem)))
                .summaryStatistics();
        double lowest = shares.getMin() < shares.getMax() ? shares.getMin() : -1;
        return problems.stream()
                .map(problem -> bar(problem, counts.under(problem), longest, shareOf(counts.under(problem)) == lowest))
                .toList();
    }

    private static double shareOf(Tally verdicts) {
        return (double) verdicts.count(Statuses.ACCEPTED) / verdicts.total();
    }

    private Bar bar(String problem, Tally verdicts, long longest, boolean hardest) {
        String width = String.format(Locale.ROOT, "%.1f", 100.0 * verdicts.total() / longest);
        return new Bar(
                problem,
                titles.apply(problem),
                width,
                StatusCount.of(verdicts),
                verdicts.count(Statuses.ACCEPTED),
                verdicts.total(),
                hardest);
    }

    @Nullable
    Matrix matrix() {
        if (!totals.compares()) {
            return null;
        }
        CrossTally counts = totals.byPrevious();
        List<String> verdicts = counts.verdicts();
        return new Matrix(
                verdicts,
                counts.headings(Statuses.ORDER).stream()
                        .map(was -> matrixLine(was, counts.under(was), verdicts))
                        .toList());
    }

    private static MatrixLine matrixLine(String was, Tally now, List<String> verdicts) {
        return new MatrixLine(
                was,
                verdicts.stream()
                        .map(verdict -> new MatrixCell(verdict, now.count(verdict), verdict.equals(was)))
                        .toList());
    }

    long skipped() {
        return totals.skips().total();
    }

    List<SkipCount> skips() {
        return totals.skips().commonestFirst().stream()
                .map(reason -> new SkipCount(reason, totals.skips().count(reason)))
                .toList();
    }
}
