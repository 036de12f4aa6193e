package dev.streamjudge.report.terminal;

import dev.streamjudge.event.Judgement.Execution;
import dev.streamjudge.event.Score;
import dev.streamjudge.report.Labels;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.SafeText;
import dev.streamjudge.report.Statuses;
import dev.streamjudge.report.terminal.TextTable.Cell;
import java.util.List;
import java.util.Objects;

/** The terminal's line for each submission. */
final class SubmissionTable {
    static final List<Cell> HEADINGS = List.of(
            Cell.left("submission"),
            Cell.left("author"),
            Cell.left("problem"),
            Cell.left("was"),
            Cell.left("verdict"),
            Cell.right("score"),
            Cell.left("late"),
            Cell.left("language"),
            Cell.right("tests"),
            Cell.right("time"),
            Cell.left("message"));

    private static final int WORD_WIDTH = 24;

    private SubmissionTable() {}

    static List<Cell> cells(Row row) {
        Row.Previous previous = row.previous();
        Execution run = row.execution();
        Score score = row.score();
        return List.of(
                Cell.left(Labels.name(row)),
                word(Objects.requireNonNullElse(row.details().author(), "")),
                word(Objects.requireNonNullElse(row.problem(), "")),
                word(previous == null ? "" : previous.labelWithScore()),
                Cell.left(row.status()).in(Style.ofStatus(row.status())),
                Cell.right(score == null ? "" : Labels.score(score)),
                Cell.left(row.late() ? "late" : ""),
                Cell.left(run == null ? "" : run.language()),
                Cell.right(run == null ? "" : run.passed() + "/" + run.total()),
                Cell.right(run == null ? "" : Labels.time(run.timeMs())),
                Cell.left(row.status().equals(Statuses.ACCEPTED) ? Labels.doubt(row) : row.message()));
    }

    private static Cell word(String text) {
        return Cell.left(CellWidth.cut(SafeText.line(text), WORD_WIDTH));
    }
}
