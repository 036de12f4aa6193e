package dev.streamjudge.batch.replay;

import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.judge.Redaction;
import dev.streamjudge.stream.client.VerdictPublisher;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides which replayed verdicts belong on the live topic, and publishes them if it has a publisher. */
final class Amendments {
    private static final int MAX_BATCH = 1000;
    private static final Duration MAX_DELAY = Duration.ofSeconds(1);

    private final @Nullable VerdictPublisher publisher;
    private final boolean unchangedToo;
    private final Feedback liveFeedback;
    private final List<Verdict> batch = new ArrayList<>();
    private long lastPublished = System.nanoTime();
    private long due;
    private long pending;

    /**
     * Starts with none.
     *
     * @param liveFeedback bounds what is shown of a submission that was rejected, and so has no setting of its own
     */
    Amendments(@Nullable VerdictPublisher publisher, boolean unchangedToo, Feedback liveFeedback) {
        this.publisher = publisher;
        this.unchangedToo = unchangedToo;
        this.liveFeedback = liveFeedback;
    }

    void consider(Verdict verdict, LiveOutcome live) {
        if (live instanceof LiveOutcome.Pending) {
            // The live verdict would come after ours, and win.
            pending++;
            return;
        }
        boolean changed = live.previous()
                .differsFrom(verdict.code().name(), verdict.judgement().score());
        if (verdict.code() == VerdictCode.JE || !(changed || unchangedToo)) {
            return;
        }
        due++;
        Feedback allowed = live instanceof LiveOutcome.Judged judged ? judged.feedback() : liveFeedback;
        batch.add(new Verdict(
                verdict.id(),
                verdict.problem(),
                verdict.judgedAt(),
                Redaction.showingAtMost(allowed, verdict.judgement()),
                verdict.details(),
                verdict.origin(),
                verdict.run()));
        if (batch.size() == MAX_BATCH) {
            publish();
        }
    }

    void publishIfOverdue() {
        if (System.nanoTime() - lastPublished > MAX_DELAY.toNanos()) {
            publish();
        }
    }

    void publish() {
        if (publisher != null && !batch.isEmpty()) {
            publisher.publish(batch);
        }
        batch.clear();
        lastPublished = System.nanoTime();
    }

    long due() {
        return due;
    }

    long pending() {
        return pending;
    }
}
