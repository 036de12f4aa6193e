package dev.streamjudge.batch;

import dev.streamjudge.event.EventLimits;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.ProblemIds;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.report.Row;

/** An item on its way to the submissions topic. */
public sealed interface Outgoing {
    /** A record to produce. */
    record Sendable(Submission submission, String key, byte[] value) implements Outgoing {}

    /** An item that is not sent, and the row that says why. */
    record Unsendable(Row row) implements Outgoing {}

    static Outgoing of(Item item, Problems problems, String priority) {
        if (item instanceof Item.NotGraded skip) {
            return new Unsendable(
                    new Row.Skipped(skip.id(), skip.problem(), skip.details(), skip.reason(), skip.message()));
        }
        if (item instanceof Item.Unreadable bad) {
            return new Unsendable(new Row.Rejected(bad.id(), bad.problem(), bad.details(), bad.message()));
        }
        Submission submission = ((Item.Ready) item).submission().withPriority(priority);
        byte[] value = SubmissionJson.write(submission);
        if (value.length > EventLimits.EVENT_BYTES) {
            String message = "the submission is too large as UTF-8 JSON, allowed 8 MiB";
            return new Unsendable(
                    new Row.Rejected(submission.id(), submission.problem(), submission.details(), message));
        }
        String key = problems.find(submission.problem())
                .map(Problem::id)
                .orElseGet(() -> ProblemIds.normalize(submission.problem()));
        return new Sendable(submission, key, value);
    }
}
