package dev.streamjudge.stream.lane;

import dev.streamjudge.stream.cluster.BoundedConsumer;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.TopicPartition;

/**
 * The consumer of a stream thread. Kafka Streams keeps polling while it cannot process, as in a rebalance, so one budget
 * covers all the records that it has buffered. Its settings make it pause a partition for as long as it has any.
 */
final class LaneConsumer extends BoundedConsumer {
    private static final ThreadLocal<LaneConsumer> OF_THREAD = new ThreadLocal<>();

    private final Set<TopicPartition> buffered = new HashSet<>();
    private final CommitPace pace;
    private final CrashNotes notes = new CrashNotes(this);

    private final AssignmentCheck assignmentCheck;

    LaneConsumer(Map<String, Object> settings, Duration commitInterval, Admin admin) {
        super(settings);
        assignmentCheck = new AssignmentCheck(admin, this);
        pace = new CommitPace(commitInterval, System::nanoTime);
    }

    /** Returns the consumer of this stream thread, which must have polled. */
    static LaneConsumer ofThisThread() {
        return OF_THREAD.get();
    }

    CommitPace pace() {
        return pace;
    }

    CrashNotes notes() {
        return notes;
    }

    @Override
    public ConsumerRecords<byte[], byte[]> poll(Duration timeout) {
        OF_THREAD.set(this);
        assignmentCheck.advance();
        buffered.retainAll(paused());
        ConsumerRecords<byte[], byte[]> records;
        try {
            records = buffered.isEmpty() ? super.poll(timeout) : pollWithinSameBudget(timeout);
        } catch (OffsetOutOfRangeException e) {
            TornLogGuard.goOn(this, e);
            return ConsumerRecords.empty();
        }
        buffered.addAll(records.partitions());
        if (records.isEmpty()) {
            pace.idle();
        }
        return records;
    }
}
