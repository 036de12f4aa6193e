package dev.streamjudge.report.data;

import dev.streamjudge.course.SiteMark;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Judgement.Execution;
import dev.streamjudge.event.Judgement.Failure;
import dev.streamjudge.event.Score;
import dev.streamjudge.io.Numbers;
import dev.streamjudge.report.ChangeReasons;
import dev.streamjudge.report.Columns;
import dev.streamjudge.report.Labels;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.Row;
import java.io.IOException;
import java.io.OutputStream;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One record a row, under the names that the JSON has. */
public final class CsvReport implements Report {
    private record Column(String name, Function<Row, Optional<?>> value) {}

    private static final List<Column> COLUMNS = List.of(
            new Column("id", row -> Optional.of(row.id())),
            new Column("problem", row -> Optional.ofNullable(row.problem())),
            new Column("verdict", row -> Optional.of(row.status())),
            new Column("message", row -> Optional.of(row.message())),
            new Column("author", row -> Optional.ofNullable(row.details().author())),
            new Column("path", row -> Optional.ofNullable(row.details().path())),
            new Column(
                    "submittedAt",
                    row -> Optional.ofNullable(row.details().submittedAt())
                            .map(DateTimeFormatter.ISO_OFFSET_DATE_TIME::format)),
            new Column("language", row -> execution(row).map(Execution::language)),
            new Column("passed", row -> execution(row).map(Execution::passed)),
            new Column("total", row -> execution(row).map(Execution::total)),
            new Column("timeMs", row -> execution(row).map(Execution::timeMs)),
            new Column("memoryKb", row -> execution(row).map(Execution::memoryKb)),
            new Column("test", row -> judgement(row).map(Judgement::failure).map(Failure::test)),
            new Column("notes", row -> judgement(row).map(found -> notesOf(row, found))),
            new Column(
                    "recorded",
                    row -> Optional.ofNullable(row.details().recorded()).map(Details.Recorded::verdict)),
            new Column("metadata", row -> Optional.ofNullable(row.details().metadata())));

    private static final List<Column> REPLAY_COLUMNS = List.of(
            new Column("previous", row -> Optional.ofNullable(row.previous()).map(Row.Previous::verdict)),
            new Column("changed", row -> Optional.of(row.changed())));

    private static final List<Column> SCORE_COLUMNS = List.of(
            new Column(
                    "score",
                    row -> Optional.ofNullable(row.score()).map(Score::score).map(Numbers::plain)),
            new Column(
                    "maxScore",
                    row -> Optional.ofNullable(row.score()).map(Score::maxScore).map(Numbers::plain)));
    private static final Column PREVIOUS_SCORE = new Column(
            "previousScore",
            row -> Optional.ofNullable(row.previous())
                    .map(Row.Previous::score)
                    .map(Score::score)
                    .map(Numbers::plain));

    private final Columns wanted;
    private final CsvWriter out;
    private final List<Column> columns = new ArrayList<>(COLUMNS);
    private boolean started;

    public CsvReport(OutputStream out, Columns wanted) {
        this.wanted = wanted;
        this.out = new CsvWriter(out, "\n");
        if (wanted.replay()) {
            columns.addAll(REPLAY_COLUMNS);
        }
    }

    @Override
    public void add(Row row) throws IOException {
        start(row);
        List<@Nullable Object> cells = new ArrayList<>(columns.size());
        columns.forEach(column -> cells.add(column.value().apply(row).orElse(null)));
        out.write(cells);
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void finish() throws IOException {
        start(null);
        flush();
    }

    /** The columns for scores and lateness come last, and only where they apply, so that other readers see no change. */
    private void start(@Nullable Row first) throws IOException {
        if (!started) {
            started = true;
            if ((first != null && first.score() != null) || wanted.scores().getAsBoolean()) {
                columns.addAll(SCORE_COLUMNS);
                columns.addAll(wanted.replay() ? List.of(PREVIOUS_SCORE) : List.of());
            }
            if (wanted.deadline()
                    || (first != null
                            && first.mark()
                                    .filter(mark -> mark.site() == SiteMark.Site.CANVAS)
                                    .isPresent())) {
                columns.add(new Column("late", row -> Optional.of(row.late())));
            }
            out.write(columns.stream().map(Column::name).toList());
        }
    }

    private static Optional<Judgement> judgement(Row row) {
        return Optional.ofNullable(row.judgement());
    }

    private static Optional<Execution> execution(Row row) {
        return Optional.ofNullable(row.execution());
    }

    /** A doubt and the reasons for a change go first among the notes, since the columns are fixed. */
    private static String notesOf(Row row, Judgement judgement) {
        Optional<String> doubt = Optional.ofNullable(judgement.doubt())
                .map(found -> Labels.doubt(row)
                        + (found.failure() == null
                                ? ""
                                : "; the input of " + found.failure().test()
                                        + (found.failure().truncated() ? " begins" : " is") + ":\n"
                                        + found.failure().input().stripTrailing()));
        List<String> reasons = row instanceof Row.Graded graded ? ChangeReasons.of(graded) : List.of();
        return Stream.of(doubt.stream().toList(), reasons, judgement.notes())
                .flatMap(List::stream)
                .collect(Collectors.joining("\n"));
    }
}
