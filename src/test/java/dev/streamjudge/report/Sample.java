package dev.streamjudge.report;

import dev.streamjudge.course.SiteMark;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Score;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.report.format.Format;
import dev.streamjudge.report.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;

/** Builds rows for tests. */
public final class Sample {
    private final String id;
    private final VerdictCode code;
    private String problem = "boj-9081";
    private String message = "a message";
    private List<String> notes = List.of();
    private Submission.Content content = new Submission.Answer("1\nAB\n", "BA\n");
    private Judgement.Failure failure;
    private Judgement.Execution execution;
    private String author;
    private String path;
    private String metadata;
    private OffsetDateTime submittedAt;
    private Details.Recorded recorded;
    private Row.Previous previous;
    private Verdict.Replaces replaces;
    private Score score;
    private Judgement.Doubt doubt;

    private Sample(String id, VerdictCode code) {
        this.id = id;
        this.code = code;
    }

    public static Sample of(String id, VerdictCode code) {
        return new Sample(id, code);
    }

    public static Row skipped(String id, String reason) {
        return new Row.Skipped(id, null, Details.NONE, reason, id + " is not ours");
    }

    public static Row rejected(String id, String message) {
        return new Row.Rejected(id, null, Details.NONE, message);
    }

    /** A row of each kind, with the text in every field that people control. */
    public static List<Row> filledWith(String text) {
        Details details = new Details(text, null, text, null, null);
        Sample program = of(text, VerdictCode.WA)
                .problem(text)
                .by(text)
                .path(text)
                .message(text)
                .notes(text)
                .program(text)
                .failing(text, text, text, text)
                .recorded(text);
        return List.of(
                program.at("2025-03-01T09:00:00Z").row(),
                program.at("2025-03-02T09:00:00Z").row(),
                new Row.Skipped(text, text, details, text, text),
                new Row.Rejected(text, text, details, text));
    }

    public static String print(Format format, Terminal terminal, List<Row> rows) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        boolean replay = rows.stream().anyMatch(row -> row.previous() != null);
        write(format.open(out, terminal, new Columns(replay, () -> false)), rows);
        return out.toString(StandardCharsets.UTF_8);
    }

    public static void write(Report report, Iterable<Row> rows) throws IOException {
        try (report) {
            for (Row row : rows) {
                report.add(row);
            }
            report.finish();
        }
    }

    public Sample problem(String value) {
        problem = value;
        return this;
    }

    public Sample message(String value) {
        message = value;
        return this;
    }

    public Sample notes(String... values) {
        notes = List.of(values);
        return this;
    }

    public Sample program(String source) {
        content = new Submission.Program("python", source);
        execution = new Judgement.Execution(code == VerdictCode.AC ? 20 : 3, 20, 41, 9216, "python", "CPython 3.11");
        return this;
    }

    public Sample failing(String test, String input, String expected, String actual) {
        failure = Judgement.Failure.of(test, input, expected, actual);
        return this;
    }

    public Sample doubted(String message, String input) {
        doubt = new Judgement.Doubt(
                VerdictCode.TLE, message, Judgement.Failure.of("derived/large-random", input, "1", "2"));
        return this;
    }

    public Sample scoring(double points) {
        score = new Score(
                points, 100.0, false, List.of(new Score.GroupResult("small", code, points, 100.0)), List.of());
        return this;
    }

    public Sample by(String value) {
        author = value;
        return this;
    }

    public Sample path(String value) {
        path = value;
        return this;
    }

    public Sample marked(SiteMark mark) {
        metadata = mark.toMetadata();
        return this;
    }

    public Sample at(String time) {
        submittedAt = OffsetDateTime.parse(time);
        return this;
    }

    public Sample recorded(String verdict) {
        recorded = new Details.Recorded(verdict, null, null);
        return this;
    }

    public Sample was(String verdict, String why) {
        previous = new Row.Previous(verdict, null, false);
        replaces = why == null ? null : new Verdict.Replaces(null, why);
        return this;
    }

    public Row.Graded row() {
        Judgement judgement = new Judgement(
                code,
                message,
                notes,
                failure,
                execution,
                "v2",
                new Judgement.Settings(1, "public"),
                null,
                score,
                null,
                doubt);
        Details details = new Details(author, submittedAt, path, metadata, recorded);
        Origin origin = new Origin("submissions", 0, 0);
        return new Row.Graded(
                content, new Verdict(id, problem, Instant.EPOCH, judgement, details, origin, null, replaces), previous);
    }
}
