package dev.streamjudge.stream.ahead;

import dev.streamjudge.event.Origin;
import dev.streamjudge.io.Repeater;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.record.WorkRecord;
import dev.streamjudge.stream.topology.CrashGuard;
import dev.streamjudge.stream.topology.GradingContext;
import dev.streamjudge.stream.topology.LookAhead;
import dev.streamjudge.stream.topology.SlowLane;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.streams.processor.api.Record;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Looks ahead for one slow lane. Kafka gives a partition to one thread, so the programs in it would wait for a slow one
 * even while other threads have nothing to do. This grades them in the free slots, and keeps the judgements in memory.
 * It writes nothing, so a judgement that is lost is only made again.
 *
 * <p>It takes only records that were written after its grader started. No crash note names a record that is graded
 * here, so one that kills the process must be left to its lane after the restart, where {@link CrashGuard} finds it.
 */
public final class EarlyGrader implements LookAhead, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(EarlyGrader.class);
    private static final int MAX_JUDGEMENTS = 200;
    private static final Duration PAUSE_AFTER_TROUBLE = Duration.ofSeconds(1);
    private static final Duration LONGEST_STOP = Duration.ofSeconds(5);

    private final SlowLane lane;
    private final GradingContext grading;
    private final Claims<Optional<EarlyResult>> claims = new Claims<>(MAX_JUDGEMENTS);

    /** Also the lock that lets one thread at a time find a program and wait for a slot, which keeps their order. */
    private final WaitingPrograms waiting;

    private final List<Thread> threads;
    private volatile boolean closed;

    /** Starts its threads, which sleep until a thread of the lane is busy. */
    public EarlyGrader(Cluster cluster, SlowLane lane, GradingContext grading, int slots, Instant graderStart) {
        this.lane = lane;
        this.grading = grading;
        waiting = new WaitingPrograms(cluster, graderStart.toEpochMilli());
        // One more than can grade, so that the next program has been found when a slot comes free.
        threads = IntStream.rangeClosed(0, slots)
                .mapToObj(number -> Repeater.daemons("grade-early-" + lane.name() + "-" + number)
                        .newThread(this::run))
                .toList();
        threads.forEach(Thread::start);
    }

    @Override
    public Optional<EarlyJudgement> begin(
            Record<byte[], byte[]> record, Origin place, Map<TopicPartition, Long> positions) {
        return claims.begin(place, positions)
                .flatMap(result -> {
                    grading.slots().release();
                    return result.join();
                })
                .filter(result -> result.holdsFor(record, grading.judge()))
                .map(EarlyResult::judgement);
    }

    @Override
    public void end() {
        claims.end();
    }

    private void run() {
        while (!closed) {
            try {
                gradeNext();
            } catch (InterruptedException | CancellationException e) {
                stop();
            } catch (RuntimeException e) {
                // The lane meets the same trouble, and reports it.
                LOG.debug("Could not look ahead in the {} lane", lane.name(), e);
                LockSupport.parkNanos(closed ? 0 : PAUSE_AFTER_TROUBLE.toNanos());
            }
        }
        synchronized (waiting) {
            waiting.close();
        }
    }

    private void gradeNext() throws InterruptedException {
        try {
            findWithSlot().ifPresent(program -> CrashGuard.runBesideOthers(() -> grade(program)));
        } finally {
            grading.slots().release();
        }
    }

    private Optional<WaitingProgram> findWithSlot() throws InterruptedException {
        synchronized (waiting) {
            Optional<WaitingProgram> found = find();
            while (found.isEmpty() && !closed) {
                found = find();
            }
            if (found.isPresent()) {
                grading.updates().await(WorkRecord.problemOf(found.get().record()), System.nanoTime());
                grading.slots().takeSpare(lane.yieldsFor());
            }
            return found;
        }
    }

    private Optional<WaitingProgram> find() throws InterruptedException {
        Map<TopicPartition, Long> from = claims.awaitBusyPartitions();
        if (from.isEmpty()) {
            return Optional.empty();
        }
        try {
            return waiting.next(from).filter(program -> claims.canClaim(program.place()));
        } catch (RuntimeException e) {
            waiting.close();
            throw e;
        }
    }

    /** The claim comes after every wait, so that a lane's thread only ever waits for a program that is running. */
    private void grade(WaitingProgram program) {
        Optional<CompletableFuture<Optional<EarlyResult>>> claim = claims.claim(program.place());
        if (claim.isPresent()) {
            try {
                claim.get().complete(EarlyResult.of(program, grading));
            } finally {
                claim.get().complete(Optional.empty());
            }
        }
    }

    /** Begins no more programs. It interrupts none, since the judge could take that for a fault and give a verdict. */
    public void stop() {
        closed = true;
        claims.close();
    }

    /** Also waits a little for its threads, whose programs end when the judge is cancelled. */
    @Override
    public void close() {
        stop();
        long deadline = System.nanoTime() + LONGEST_STOP.toNanos();
        threads.forEach(thread ->
                Repeater.awaitEnd(thread, Duration.ofNanos(Math.max(deadline - System.nanoTime(), 1_000_000))));
    }
}
