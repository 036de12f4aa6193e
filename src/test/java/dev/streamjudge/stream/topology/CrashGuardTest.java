package dev.streamjudge.stream.topology;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.stream.topology.CrashGuard.GuardedRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.streams.processor.api.MockProcessorContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.ResourceLock;

/** A run that is closed without having survived stands for a death. */
@ResourceLock(Judges.RUNNING_ALONE)
class CrashGuardTest {
    private final Map<TopicPartition, LaneWorker.CrashNote> notes = new ConcurrentHashMap<>();
    private final AtomicInteger writes = new AtomicInteger();

    private final LaneWorker worker = new LaneWorker() {
        @Override
        public Optional<CrashNote> readNote(TopicPartition partition) {
            return Optional.ofNullable(notes.get(partition));
        }

        @Override
        public boolean writeNote(TopicPartition partition, long firstOffset, CrashNote note) {
            writes.incrementAndGet();
            notes.put(partition, note);
            return true;
        }
    };

    /** One partition in a grader that has just started. */
    private final class Task {
        final MockProcessorContext<Void, Void> context = new MockProcessorContext<>();
        final CrashGuard guard = new CrashGuard(context, worker);
        final int partition;

        Task(int partition) {
            this.partition = partition;
        }

        GuardedRun begin(long offset) {
            context.setRecordMetadata("work", partition, offset);
            return guard.begin();
        }
    }

    private void die(int partition, int times) {
        for (int death = 0; death < times; death++) {
            try (GuardedRun run = new Task(partition).begin(0)) {
                assertThat(run.isGivenUp()).isFalse();
            }
        }
    }

    @Test
    void onlyTheFirstRecordAfterACleanStartCostsANote() {
        Task task = new Task(0);
        for (int offset = 0; offset < 1000; offset++) {
            task.begin(offset).survived();
        }
        assertThat(writes).hasValue(1);
    }

    @Test
    void theCulpritIsFoundBehindRecordsThatWereNeverCommitted() {
        List<Integer> givenUp = new ArrayList<>();
        int starts = 0;
        for (; givenUp.isEmpty() && starts < 20; starts++) {
            Task task = new Task(0);
            for (int offset = 0; offset <= 7; offset++) {
                try (GuardedRun run = task.begin(offset)) {
                    if (run.isGivenUp()) {
                        givenUp.add(offset);
                    } else if (offset != 7) {
                        run.survived();
                    }
                }
            }
        }
        assertThat(givenUp).containsExactly(7);
        assertThat(starts).isEqualTo(8);
    }

    @Test
    void stopsThatWereAskedForNeverAddUp() {
        die(0, 5);
        for (int stop = 0; stop < 20; stop++) {
            GuardedRun run = new Task(0).begin(0);
            run.survived();
            assertThat(run.isGivenUp()).isFalse();
        }
    }

    @Test
    void aRecordThatKillsEvenWhenItIsOnlyReadIsNotReadAgain() {
        die(0, 6);
        try (GuardedRun run = new Task(0).begin(0)) {
            assertThat(List.of(run.isGivenUp(), run.isUnreadable())).containsExactly(true, false);
        }
        try (GuardedRun run = new Task(0).begin(0)) {
            assertThat(run.isUnreadable()).isTrue();
        }
    }

    @Test
    void nothingIsGradedEarlyBesideASuspect() throws InterruptedException {
        die(0, 3);
        AtomicInteger runs = new AtomicInteger();
        Thread early = new Thread(() -> CrashGuard.runBesideOthers(runs::incrementAndGet));
        GuardedRun suspect = new Task(0).begin(0);
        try (suspect) {
            early.start();
            Events.until("it to wait", () -> early.getState() == Thread.State.WAITING || !early.isAlive());
            assertThat(runs).hasValue(0);
        }
        early.join();
        assertThat(runs).hasValue(1);
    }

    @Test
    void aRecordThatWaitsForASuspectIsNotBlamedForItsDeath() throws InterruptedException {
        die(0, 3);
        die(1, 3);
        Thread innocent = new Thread(() -> new Task(1).begin(0).survived());
        try (GuardedRun culprit = new Task(0).begin(0)) {
            innocent.start();
            Events.until("the other record to wait", () -> innocent.getState() == Thread.State.WAITING);
            assertThat(culprit.isGivenUp()).isFalse();
            assertThat(notes.get(new TopicPartition("work", 0)).deaths()).isEqualTo(4);
            assertThat(notes.get(new TopicPartition("work", 1)).deaths()).isEqualTo(3);
        }
        innocent.join();
        assertThat(notes.get(new TopicPartition("work", 1)).deaths()).isEqualTo(3);
    }
}
