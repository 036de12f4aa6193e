package dev.streamjudge.batch.replay;

import dev.streamjudge.batch.JobSource;
import dev.streamjudge.batch.Outgoing;
import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.problem.ProblemIds;
import dev.streamjudge.report.Row;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.topology.RecordKeys;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The selected records of the submissions topic, as the source of a job. */
final class SelectedHistory implements JobSource {
    /** Where an item came from, and what was said of it. */
    record Past(Origin origin, LiveOutcome live, Row.Previous shown) {}

    private final TopicScan scan;
    private final LiveOutcomes liveOutcomes;
    private final Selection selection;
    private final Baseline baseline;
    private final Judge judge;
    private final Queue<Past> pasts = new ConcurrentLinkedQueue<>();
    private final AtomicLong stillRejected = new AtomicLong();
    private @Nullable Outgoing ahead;

    SelectedHistory(TopicScan scan, LiveOutcomes liveOutcomes, Selection selection, Baseline baseline, Judge judge) {
        this.scan = scan;
        this.liveOutcomes = liveOutcomes;
        this.selection = selection;
        this.baseline = baseline;
        this.judge = judge;
    }

    boolean hasNext() {
        while (ahead == null) {
            ScannedRecord record = scan.next();
            if (record == null) {
                return false;
            }
            LiveOutcome live = liveOutcomes.of(record.origin());
            ahead = selection.admits(record.origin(), live) ? select(record, live) : null;
        }
        return true;
    }

    @Override
    public @Nullable Outgoing next() {
        Outgoing next = hasNext() ? ahead : null;
        ahead = null;
        return next;
    }

    /** Returns the past of the oldest item that has no row yet. Rows come in the order of their items. */
    Past nextPast() {
        return pasts.remove();
    }

    /** Counts the records that have no verdict and still cannot be graded. */
    long stillRejected() {
        return stillRejected.get();
    }

    private @Nullable Outgoing select(ScannedRecord record, LiveOutcome live) {
        byte[] value = Objects.requireNonNullElse(record.value(), new byte[0]);
        Submission read;
        try {
            read = SubmissionJson.read(value, null, record.key());
        } catch (BadSubmissionException e) {
            stillRejected.incrementAndGet();
            return null;
        }
        if (read.content() instanceof Submission.Program program && program.customInput() != null) {
            return null;
        }
        Submission submission = read.withProblem(
                judge.canonicalId(read.problem()).orElseGet(() -> ProblemIds.normalize(read.problem())));
        Row.Previous shown = baseline.previous(submission, live);
        if (!selection.admits(submission, record.timestamp(), shown)) {
            return null;
        }
        Outgoing outgoing;
        try {
            outgoing = new Outgoing.Sendable(
                    RecordKeys.admit(judge, submission, record.key()).submission(), submission.problem(), value);
        } catch (BadSubmissionException e) {
            if (!(live instanceof LiveOutcome.Judged)) {
                stillRejected.incrementAndGet();
                return null;
            }
            // The live graders know a problem that this process was not given.
            outgoing = new Outgoing.Unsendable(new Row.Skipped(
                    submission.id(),
                    submission.problem(),
                    submission.details(),
                    e.reason().code().replace('-', ' '),
                    e.getMessage()));
        }
        pasts.add(new Past(record.origin(), live, shown));
        return outgoing;
    }
}
