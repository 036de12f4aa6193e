package dev.streamjudge.report.html;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the templates show.
 *
 * @param judgedAt when the last row was graded, or empty
 * @param leftOut which rows are not among the rows, or empty
 */
record ReportPage(
        String judgedAt,
        ReportSubject subject,
        Overview overview,
        @Nullable AuthorGrid grid,
        Shortlist<PageRow> changes,
        Shortlist<PageRow> wronglyAccepted,
        Shortlist<SharedFailure> sharedFailures,
        Shortlist<Attempts> attemptsByAuthor,
        List<PageRow> rows,
        String leftOut) {

    String heading() {
        return (overview.totals().compares() ? "Replay report" : "Grading report")
                + (subject.name().isEmpty() ? "" : ": " + subject.name());
    }

    int listed() {
        return rows.size();
    }

    long withoutEvidence() {
        return rows.stream().filter(row -> row.evidence() == null).count();
    }
}
