package dev.streamjudge.stream.topology;

import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.stream.topology.LaneWorker.CrashNote;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Finds the record of a partition on which graders keep dying.
 *
 * <p>A grader leaves a note before the first record that it takes from a partition, and its first commit removes the
 * note. Other records cost nothing. A grader that finds a note knows that the last one died without a commit, so it
 * notes each record for a while, and counts the deaths on the record that was noted last.
 *
 * <p>Records that run beside the culprit die with it. So after some deaths a record runs with nothing else in the
 * process, and only further deaths make it the culprit.
 */
public final class CrashGuard {
    static final int DEATHS_BEFORE_ALONE = 3;
    static final int DEATHS_BEFORE_GIVING_UP = 6;
    static final String CAUSE = "graders died " + DEATHS_BEFORE_GIVING_UP + " times on this record, the last "
            + (DEATHS_BEFORE_GIVING_UP - DEATHS_BEFORE_ALONE) + " times while they graded nothing else";

    private static final Logger LOG = LoggerFactory.getLogger(CrashGuard.class);

    /** About as many as a new process grades from one partition before its first commit. */
    private static final int NOTED_AFTER_A_DEATH = 500;

    /** One for the process, since its lanes die together. */
    private static final ReadWriteLock GRADING = new ReentrantReadWriteLock();

    private final ProcessingContext context;
    private final LaneWorker worker;
    private long firstOffset = -1;
    private int recordsToNote;
    private @Nullable CrashNote found;

    CrashGuard(ProcessingContext context, LaneWorker worker) {
        this.context = context;
        this.worker = worker;
    }

    /** Tells the verdict of a record that was not graded, since graders kept dying on it. */
    public static boolean hasGivenUp(Verdict verdict) {
        return verdict.code() == VerdictCode.JE && verdict.judgement().message().endsWith(CAUSE);
    }

    /** Runs work that no note names, but never while a record runs alone, which would be blamed for its crash. */
    public static void runBesideOthers(Runnable work) {
        GRADING.readLock().lock();
        try {
            work.run();
        } finally {
            GRADING.readLock().unlock();
        }
    }

    /** Begins the work on the current record, and waits for its turn if any record must run alone. */
    GuardedRun begin() {
        RecordMetadata place = context.recordMetadata().orElseThrow();
        if (firstOffset < 0) {
            firstOffset = place.offset();
            found = worker.readNote(partitionOf(place)).orElse(null);
            recordsToNote = found == null ? 1 : NOTED_AFTER_A_DEATH;
        }
        int deaths = found != null && found.offset() == place.offset() ? found.deaths() : 0;
        if (deaths > 0 || (found != null && place.offset() == firstOffset)) {
            // A later record may be a culprit too, and must not undo this one.
            context.commit();
        }
        if (deaths >= DEATHS_BEFORE_ALONE) {
            LOG.warn(
                    "Graders have died {} times at offset {} of {}, so that record {}",
                    deaths,
                    place.offset(),
                    partitionOf(place),
                    deaths < DEATHS_BEFORE_GIVING_UP ? "runs alone" : "is not graded");
        }
        GuardedRun run = new GuardedRun(place, deaths);
        if (deaths > 0 || recordsToNote > 0) {
            try {
                recordsToNote = note(place, deaths + 1) ? recordsToNote - 1 : 0;
            } catch (RuntimeException e) {
                run.close();
                throw e;
            }
        }
        return run;
    }

    private boolean note(RecordMetadata place, int deaths) {
        return worker.writeNote(partitionOf(place), firstOffset, new CrashNote(place.offset(), deaths));
    }

    private static TopicPartition partitionOf(RecordMetadata place) {
        return new TopicPartition(place.topic(), place.partition());
    }

    /** The work on one record. It counts as a death unless it is {@link #survived}. */
    final class GuardedRun implements AutoCloseable {
        private final RecordMetadata place;
        private final int deaths;
        private final Lock turn;
        private boolean closed;

        private GuardedRun(RecordMetadata place, int deaths) {
            this.place = place;
            this.deaths = deaths;
            turn = deaths < DEATHS_BEFORE_ALONE ? GRADING.readLock() : GRADING.writeLock();
            turn.lock();
        }

        /** Tells whether the record must not be graded again. */
        boolean isGivenUp() {
            return deaths >= DEATHS_BEFORE_GIVING_UP;
        }

        /** Tells whether a grader died even though it only read the record. */
        boolean isUnreadable() {
            return deaths > DEATHS_BEFORE_GIVING_UP;
        }

        /** Ends the run. Call it before writing to a topic, because trouble with Kafka is no fault of the record. */
        void survived() {
            if (deaths > 0) {
                note(place, deaths);
            }
            close();
        }

        @Override
        public void close() {
            if (!closed) {
                closed = true;
                turn.unlock();
            }
        }
    }
}
