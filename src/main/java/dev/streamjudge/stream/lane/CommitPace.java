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

    /**
     * The first commit removes the crash notes. So before it, a thread with a backlog grades for long enough to reach
     * any record that the last grader can have died on.
     */
    private static final Duration WORK_BEFORE_FIRST_COMMIT = Duration.ofSeconds(1);

    private final long intervalNanos;
    private final LongSupplier nanoTime;
    private long backlogIntervalNanos;
    private boolean started;
    private long lastCommit;
    private @Nullable ProcessingContext uncommitted;

    CommitPace(Duration interval, LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        intervalNanos = interval.toNanos();
        backlogIntervalNanos = intervalNanos;
        lastCommit = nanoTime.getAsLong();
    }

    void processed(ProcessingContext task) {
        if (!started) {
            started = true;
            backlogIntervalNanos =
                    nanoTime.getAsLong() - lastCommit + Math.max(intervalNanos, WORK_BEFORE_FIRST_COMMIT.toNanos());
        }
        uncommitted = task;
        commitAfter(backlogIntervalNanos);
    }

    /** Hears that a poll found no record. */
    void idle() {
        commitAfter(intervalNanos);
    }

    boolean awaitsCommit() {
        return uncommitted != null;
    }

    void committed(long tookNanos) {
        started = true;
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
