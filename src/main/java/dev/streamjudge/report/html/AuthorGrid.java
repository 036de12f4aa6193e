package dev.streamjudge.report.html;

import dev.streamjudge.report.AttemptRule;
import dev.streamjudge.report.BestVerdicts;
import dev.streamjudge.report.Labels;
import dev.streamjudge.report.Statuses;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The page's table of best verdicts by author and problem. */
record AuthorGrid(List<String> problems, List<GridLine> lines, boolean complete, String rule) {
    static final int MAX_AUTHORS = 1_000;

    private static final int MAX_CELLS = 30_000;

    record GridLine(String author, List<GridCell> cells, int solved) {}

    record GridCell(String problem, String status, String score) {}

    /** Returns null if no row names an author. */
    static @Nullable AuthorGrid of(BestVerdicts best, AttemptRule rule) {
        List<String> authors = best.authors();
        List<String> problems = best.problems();
        if (problems.isEmpty() || authors.equals(List.of(Labels.NO_AUTHOR))) {
            return null;
        }
        List<GridLine> lines = authors.stream()
                .limit(Math.max(1, MAX_CELLS / problems.size()))
                .map(author -> line(author, problems, best))
                .toList();
        return new AuthorGrid(
                problems,
                lines,
                best.complete() && lines.size() == authors.size(),
                rule.name().toLowerCase(Locale.ROOT));
    }

    private static GridLine line(String author, List<String> problems, BestVerdicts best) {
        List<String> statuses = best.of(author, problems);
        List<GridCell> cells = IntStream.range(0, problems.size())
                .mapToObj(at -> new GridCell(
                        problems.get(at),
                        statuses.get(at),
                        best.scoreOf(author, problems.get(at))
                                .map(score -> Labels.points(score.score()))
                                .orElse("")))
                .toList();
        return new GridLine(author, cells, Collections.frequency(statuses, Statuses.ACCEPTED));
    }

    int authors() {
        return lines.size();
    }
}
