package dev.streamjudge.batch.replay;

import dev.streamjudge.batch.JobSource;
import dev.streamjudge.batch.Outgoing;
import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.report.Row;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.record.SubmitterHeaders;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The selected records of the submissions topic, as the source of a job. */
final class SelectedHistory implements JobSource {
    /** Where an item came from, and what was said of it. */
    record Past(Origin origin, SubmitterHeaders headers, LiveOutcome live, Row.Previous shown) {}

    private final TopicScan scan;
    private final LiveOutcomes liveOutcomes;
    private final Selection selection;
    private final Regrader regrader;
    private final BiPredicate<Origin, LiveOutcome> isWanted;
    private final Queue<Past> pasts = new ConcurrentLinkedQueue<>();
    private final AtomicLong stillRejected = new AtomicLong();
    private @Nullable Outgoing ahead;

    /** Takes the selected records that are also wanted, which is asked last. */
    SelectedHistory(
            TopicScan scan,
            LiveOutcomes liveOutcomes,
            Selection selection,
            Regrader regrader,
            BiPredicate<Origin, LiveOutcome> isWanted) {
        this.scan = scan;
        this.liveOutcomes = liveOutcomes;
        this.selection = selection;
        this.regrader = regrader;
        this.isWanted = isWanted;
    }

    boolean hasNext() {
        while (ahead == null) {
            ScannedRecord record = scan.next();
            if (record == null) {
                return false;
            }
            ahead = selection.admits(record.origin()) ? select(record, liveOutcomes.of(record.origin())) : null;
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
            stillRejected.addAndGet(selection.staleOnly() ? 0 : 1);
            return null;
        }
        liveOutcomes.requireMatch(record.origin(), read);
        Submission submission = read.withProblem(regrader.judge().problems().idOf(read.problem()));
        Row.Previous shown = selection.previousOf(submission, live);
        if ((read.content() instanceof Submission.Program program && program.customInput() != null)
                || !selection.admits(submission, record.timestamp(), shown)
                || !isWanted.test(record.origin(), live)) {
            return null;
        }
        Outgoing outgoing = new Outgoing.Sendable(submission, submission.problem(), value);
        try {
            regrader.admit(submission, record.key(), live);
        } catch (BadSubmissionException e) {
            if (!(live instanceof LiveOutcome.Judged)) {
                stillRejected.incrementAndGet();
                return null;
            }
            outgoing = new Outgoing.Unsendable(skipped(submission, e));
        }
        pasts.add(new Past(record.origin(), record.submitterHeaders(), live, shown));
        return outgoing;
    }

    /** The live graders know what this process was not given. */
    private static Row skipped(Submission submission, BadSubmissionException cause) {
        String message = switch (cause.reason()) {
            case UNKNOWN_PROBLEM ->
                "it had a verdict, but this replay does not have " + submission.problem()
                        + "; give it the graders' --problems, or --alias if the problem was renamed";
            case UNKNOWN_LANGUAGE ->
                "it had a verdict, so give this replay the graders' --languages: " + cause.getMessage();
            default -> cause.getMessage();
        };
        return new Row.Skipped(
                submission.id(),
                submission.problem(),
                submission.details(),
                cause.reason().code().replace('-', ' '),
                message);
    }
}
