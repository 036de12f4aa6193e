package dev.streamjudge.stream.topology;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Origin;
import dev.streamjudge.stream.record.WorkRecord;
import dev.streamjudge.stream.topology.CrashGuard.GuardedRun;
import dev.streamjudge.stream.topology.JudgeProcessor.GuardedWork;
import dev.streamjudge.stream.topology.LookAhead.EarlyJudgement;
import java.util.Objects;
import java.util.Optional;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads a record of a work topic, and gives it a slot and a transaction of its own. */
final class ReadWorkProcessor extends LaneProcessor<byte[], byte[], String, GuardedWork> {
    private static final Logger LOG = LoggerFactory.getLogger(ReadWorkProcessor.class);

    private final SlowLane lane;
    private final GradingContext grading;
    private final boolean takesReplays;

    ReadWorkProcessor(SlowLane lane, GradingContext grading, boolean takesReplays) {
        this.takesReplays = takesReplays;
        this.lane = lane;
        this.grading = grading;
    }

    @Override
    public void process(Record<byte[], byte[]> record) {
        boolean isReplay = takesReplays && WorkRecord.isReplay(record.headers());
        if (isReplay
                && WorkRecord.isQuickReplay(record.headers())
                && grading.judge().known().isBuiltIn(WorkRecord.problemOf(record))) {
            // A slot and a transaction for each of a million answers would take hours.
            grade(record, place(), null);
            worker().processed(context());
            return;
        }
        // Without this commit, the next program would run inside this one's transaction, which could time out.
        context().commit();
        Optional<Origin> origin = isReplay ? Optional.of(place()) : WorkRecord.originIn(record.headers());
        if (origin.isEmpty()) {
            if (!WorkRecord.isSkipNote(record.headers())) {
                LOG.warn("Passing over a record that no grader wrote, at {}", place());
            }
            return;
        }
        // All waits come before the guard, so that a death meanwhile does not count against this record.
        grading.updates().await(WorkRecord.problemOf(record), worker().polledAt());
        try {
            Optional<EarlyJudgement> early = grading.lookAhead().begin(record, place(), worker().positions());
            if (early.isEmpty()) {
                grading.slots().take(lane.yieldsFor());
            }
            grade(record, origin.get(), early.orElse(null));
        } finally {
            grading.lookAhead().end();
            if (lane.yieldsFor().isZero()) {
                // Otherwise a bulk program would slip in between any two live ones of this thread.
                worker().whenIdle(grading.slots()::release);
            } else {
                grading.slots().release();
            }
        }
    }

    private void grade(Record<byte[], byte[]> record, Origin origin, @Nullable EarlyJudgement early) {
        try (GuardedRun run = guard().begin()) {
            GuardedWork work = read(record, origin, run, early);
            context()
                    .forward(
                            new Record<>(WorkRecord.problemOf(record), work, record.timestamp()),
                            takesReplays && WorkRecord.isReplay(record.headers())
                                    ? Topologies.RUN_REPLAY
                                    : Topologies.RUN_PROGRAM);
        }
    }

    private static GuardedWork read(
            Record<byte[], byte[]> record, Origin origin, GuardedRun run, @Nullable EarlyJudgement early) {
        try {
            return new GuardedWork(
                    run.isUnreadable() ? WorkRecord.unread(record, origin, "") : WorkRecord.read(record, origin),
                    run,
                    null,
                    early);
        } catch (BadSubmissionException e) {
            WorkRecord unread = WorkRecord.unread(record, origin, Objects.requireNonNullElse(e.id(), ""));
            return new GuardedWork(
                    unread, run, "this grader cannot read what another has admitted: " + e.getMessage(), null);
        }
    }
}
