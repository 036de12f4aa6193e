package dev.streamjudge.batch;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.report.Row;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.cluster.ClusterException;
import java.io.IOException;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The items that have been read but not yet reported, in input order. One thread adds, and waits while the queue is
 * full; another matches outcomes and takes rows. Outcomes are matched by origin, since ids need not be unique.
 */
final class PendingRows {
    private static final int CAPACITY_BYTES = 32 << 20;

    /** What an item costs beside its own bytes. */
    private static final int BYTES_PER_ITEM = 800;

    private final Queue<RowSlot> slots = new ConcurrentLinkedQueue<>();
    private final Map<Origin, RowSlot> awaited = new ConcurrentHashMap<>();
    private final Semaphore room = new Semaphore(CAPACITY_BYTES);
    private volatile @Nullable ClusterException sendFailure;

    private final class RowSlot implements SubmissionSender.Receipt {
        private final int bytes;
        private final @Nullable Submission submission;
        private @Nullable Row row;
        private @Nullable Origin sentBefore;

        RowSlot(int bytes, @Nullable Submission submission, @Nullable Row row) {
            this.bytes = bytes;
            this.submission = submission;
            this.row = row;
        }

        @Override
        public void stored(Origin origin) {
            awaited.put(origin, this);
        }

        @Override
        public void failed(ClusterException failure) {
            sendFailure = failure;
        }
    }

    void add(Row row) throws InterruptedException {
        enter(new RowSlot(BYTES_PER_ITEM, null, row));
    }

    /** Makes room for a submission, and returns the receipt with which to send it. */
    SubmissionSender.Receipt add(Outgoing.Sendable record) throws InterruptedException {
        return enter(new RowSlot(BYTES_PER_ITEM + record.value().length, record.submission(), null));
    }

    /** Makes room for a submission that an earlier process of the run has sent. */
    void addSent(Outgoing.Sendable record, Origin origin) throws InterruptedException {
        RowSlot slot = new RowSlot(BYTES_PER_ITEM + record.value().length, record.submission(), null);
        slot.sentBefore = origin;
        enter(slot);
    }

    private RowSlot enter(RowSlot slot) throws InterruptedException {
        room.acquire(slot.bytes);
        slots.add(slot);
        return slot;
    }

    /** Returns false if the outcome is not awaited, or not yet. */
    boolean match(Outcome outcome) {
        RowSlot slot = awaited.remove(outcome.origin());
        if (slot != null && slot.submission != null) {
            slot.row = rowOf(slot.submission, outcome);
        }
        return slot != null;
    }

    /** Returns the oldest item's row, if it has one. */
    @Nullable
    Row take(JobRun run) throws IOException {
        ClusterException failure = sendFailure;
        if (failure != null) {
            throw failure;
        }
        RowSlot oldest = slots.peek();
        if (oldest != null && oldest.sentBefore != null && oldest.submission != null) {
            Submission submission = oldest.submission;
            oldest.row = run.kept(oldest.sentBefore)
                    .map(outcome -> rowOf(submission, outcome))
                    .orElse(null);
        }
        if (oldest == null || oldest.row == null) {
            return null;
        }
        slots.remove();
        room.release(oldest.bytes);
        return oldest.row;
    }

    boolean isEmpty() {
        return slots.isEmpty();
    }

    private static String explain(Judgement judgement) {
        return judgement.message()
                + judgement.notes().stream().map(note -> ": " + note).collect(Collectors.joining());
    }

    private static Row rowOf(Submission submission, Outcome outcome) {
        if (outcome instanceof Verdict verdict) {
            return verdict.judgement().fault() == Judgement.Fault.PROBLEM
                    ? new Row.Skipped(
                            verdict.id(),
                            verdict.problem(),
                            verdict.details(),
                            Row.Skipped.UNUSABLE_PROBLEM,
                            explain(verdict.judgement()))
                    : new Row.Graded(submission.content(), verdict);
        }
        Rejection rejection = (Rejection) outcome;
        String id = submission.id();
        return switch (rejection.reason()) {
            case UNKNOWN_PROBLEM, UNKNOWN_LANGUAGE -> {
                String reason = rejection.reason().code().replace('-', ' ');
                yield new Row.Skipped(id, submission.problem(), submission.details(), reason, rejection.message());
            }
            default -> new Row.Rejected(id, submission.problem(), submission.details(), rejection.message());
        };
    }
}
