package dev.streamjudge.report.html;

import dev.streamjudge.report.BestVerdicts;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.Totals;
import dev.streamjudge.report.WholeFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;

/** One self-contained HTML file. It counts every row, lists as many as a browser can take, and says what it left out. */
public final class HtmlReport implements Report {
    private static final int MAX_ROWS = 20_000;
    private static final long MAX_TEXT_LENGTH = 32_000_000;
    private static final int MAX_CHANGES = 100;
    private static final int MAX_WRONGLY_ACCEPTED = 20;
    private static final int MAX_SHARED_FAILURES = 50;

    private final WholeFile file;
    private final ReportSubject subject;
    private final KeptRows kept;
    private final Totals totals = new Totals();
    private final BestVerdicts best;
    private long wronglyAccepted;
    private Instant judgedAt = Instant.MIN;

    /** Throws at once if the file cannot be written; nothing is written before {@link #finish}. */
    public HtmlReport(Path file, ReportSubject subject) throws IOException {
        this(file, subject, new KeptRows(MAX_ROWS, MAX_TEXT_LENGTH));
    }

    HtmlReport(Path file, ReportSubject subject, KeptRows kept) throws IOException {
        this.file = new WholeFile(file);
        this.subject = subject;
        this.best = new BestVerdicts(AuthorGrid.MAX_AUTHORS, subject.rule());
        this.kept = kept;
    }

    public static boolean isStartOfOne(String text) {
        return text.startsWith("<!DOCTYPE html>") && text.contains(" - streamjudge</title>");
    }

    @Override
    public void add(Row row) {
        totals.add(row);
        best.add(row);
        kept.add(row);
        wronglyAccepted += PageRow.onceAccepted(row) ? 1 : 0;
        if (row instanceof Row.Graded graded && graded.verdict().judgedAt().isAfter(judgedAt)) {
            judgedAt = graded.verdict().judgedAt();
        }
    }

    @Override
    public void finish() throws IOException {
        List<PageRow> rows = kept.inInputOrder();
        ReportPage page = new ReportPage(
                totals.graded() == 0 ? "" : PageRow.minute(judgedAt.atOffset(ZoneOffset.UTC)),
                subject,
                new Overview(totals, subject.titles()),
                AuthorGrid.of(best, subject.rule()),
                Shortlist.of(rows.stream().filter(row -> !row.was().isEmpty()).toList(), MAX_CHANGES, totals.changed()),
                Shortlist.of(
                        rows.stream().filter(PageRow::onceAccepted).toList(), MAX_WRONGLY_ACCEPTED, wronglyAccepted),
                Shortlist.of(SharedFailure.among(rows), MAX_SHARED_FAILURES),
                Shortlist.of(Attempts.among(rows), AuthorGrid.MAX_AUTHORS),
                rows,
                String.join(", ", kept.leftOut()));
        file.write(out -> PageTemplate.write("page", page, out));
    }
}
