package dev.streamjudge.stream.lane;

import java.time.Duration;
import java.util.function.LongSupplier;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a stream thread commits. With a fixed interval, a thread that is starved of CPU grades a record or two
 * between commits, and spends its time on those. So while records wait, the interval grows with the cost of a commit.
 */
final class CommitPace {
    private static final int WORK_PER_COMMIT = 5;

    private final long intervalNanos;
    private final LongSupplier nanoTime;
    private long backlogIntervalNanos;
    private long lastCommit;
    private @Nullable ProcessingContext uncommitted;

    CommitPace(Duration interval, LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        intervalNanos = interval.toNanos();
        backlogIntervalNanos = intervalNanos;
        lastCommit = nanoTime.getAsLong();
    }

    void processed(ProcessingContext task) {
        uncommitted = task;
        commitAfter(backlogIntervalNanos);
    }

    /** Hears that a poll found no record. */
    void idle() {
        commitAfter(intervalNanos);
    }

    void committed(long tookNanos) {
        uncommitted = null;
        lastCommit = nanoTime.getAsLong();
        backlogIntervalNanos = Math.max(intervalNanos, WORK_PER_COMMIT * tookNanos);
    }

    private void commitAfter(long nanos) {
        // One task's request commits all the tasks of its thread.
        if (uncommitted != null && nanoTime.getAsLong() - lastCommit >= nanos) {
            uncommitted.commit();
        }
    }
}
