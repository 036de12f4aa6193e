package dev.streamjudge.batch.replay;

import dev.streamjudge.batch.GradeJob;
import dev.streamjudge.batch.Outgoing;
import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.problem.ProblemIds;
import dev.streamjudge.report.Row;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.topology.RecordKeys;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The selected records of the submissions topic, as the source of a job. */
final class SelectedHistory implements GradeJob.Source {
    /** Where an envelope came from, and what was said of it. */
    record Past(Origin origin, LiveOutcome standing, Row.Previous shown) {}

    private final TopicScan scan;
    private final LiveOutcomes standings;
    private final Selection selection;
    private final Baseline against;
    private final Judge judge;
    private final Queue<Past> pasts = new ConcurrentLinkedQueue<>();
    private final AtomicLong stillRejected = new AtomicLong();
    private @Nullable Outgoing ahead;

    SelectedHistory(TopicScan scan, LiveOutcomes standings, Selection selection, Baseline against, Judge judge) {
        this.scan = scan;
        this.standings = standings;
        this.selection = selection;
        this.against = against;
        this.judge = judge;
    }

    boolean hasNext() {
        while (ahead == null) {
            TopicScan.Entry entry = scan.next();
            if (entry == null) {
                return false;
            }
            LiveOutcome standing = standings.of(entry.origin());
            ahead = selection.admits(entry.origin(), standing) ? select(entry, standing) : null;
        }
        return true;
    }

    @Override
    public @Nullable Outgoing next() {
        Outgoing next = hasNext() ? ahead : null;
        ahead = null;
        return next;
    }

    /** Returns the past of the oldest envelope that has no row yet. Rows come in the order of their envelopes. */
    Past nextPast() {
        return pasts.remove();
    }

    /** Counts the records that have no verdict and still cannot be graded. */
    long stillRejected() {
        return stillRejected.get();
    }

    private @Nullable Outgoing select(TopicScan.Entry entry, LiveOutcome standing) {
        byte[] value = Objects.requireNonNullElse(entry.value(), new byte[0]);
        Submission read;
        try {
            read = SubmissionJson.read(value, null, entry.key());
        } catch (BadSubmissionException e) {
            stillRejected.incrementAndGet();
            return null;
        }
        Submission submission = read.withProblem(
                judge.canonicalId(read.problem()).orElseGet(() -> ProblemIds.normalize(read.problem())));
        Row.Previous shown = against.previous(submission, standing);
        if (!selection.admits(submission, entry.timestamp(), shown)) {
            return null;
        }
        Outgoing envelope;
        try {
            envelope = new Outgoing.Sealed(RecordKeys.admit(judge, submission, entry.key()).submission(), submission.problem(), value);
        } catch (BadSubmissionException e) {
            if (!(standing instanceof LiveOutcome.Judged)) {
                stillRejected.incrementAndGet();
                return null;
            }
            // The live graders know a problem that this process was not given.
            envelope = new Outgoing.Returned(new Row.Skipped(
                    submission.id(),
                    submission.problem(),
                    submission.details(),
                    e.reason().code().replace('-', ' '),
                    e.getMessage()));
        }
        pasts.add(new Past(entry.origin(), standing, shown));
        return envelope;
    }
}
