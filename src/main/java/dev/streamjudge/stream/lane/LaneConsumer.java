package dev.streamjudge.stream.lane;

import dev.streamjudge.stream.cluster.AssignmentCheck;
import dev.streamjudge.stream.cluster.BoundedConsumer;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigDef;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The consumer of a stream thread. Kafka Streams keeps polling while it cannot process, as in a rebalance, so one budget
 * covers all the records that it has buffered. Its settings make it pause a partition for as long as it has any.
 */
final class LaneConsumer extends BoundedConsumer {
    private static final Logger LOG = LoggerFactory.getLogger(LaneConsumer.class);

    /** A poll returns as soon as a record comes, so a long one delays nothing once the last commit and rebalance are over. */
    private static final Duration SETTLED_AFTER = Duration.ofSeconds(3);

    private static final Duration SETTLED_POLL = Duration.ofSeconds(1);

    /** Closing ends the fetch session, and that request waits behind the last fetch. */
    private static final Duration LONGEST_FETCH_TO_AWAIT = Duration.ofMillis(500);

    private static final ThreadLocal<LaneConsumer> OF_THREAD = new ThreadLocal<>();

    private final Set<TopicPartition> buffered = new HashSet<>();
    private final CommitPace pace;
    private final CrashNotes notes = new CrashNotes(this);

    private final AssignmentCheck assignmentCheck;
    private final ThreadStart start;
    private final boolean hasLongFetches;
    private long polledAt;
    private long lastChange = System.nanoTime();
    private int generation;
    private @Nullable Runnable whenIdle;

    LaneConsumer(Map<String, Object> settings, Duration commitInterval, Admin admin, ThreadStart start) {
        super(settings);
        this.start = start;
        String name = ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG;
        hasLongFetches = (Integer) ConfigDef.parseType(name, settings.getOrDefault(name, 0), ConfigDef.Type.INT)
                > LONGEST_FETCH_TO_AWAIT.toMillis();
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

    long polledAt() {
        return polledAt;
    }

    /** Leaves out the partitions whose position Kafka would have to be asked for. */
    Map<TopicPartition, Long> positions() {
        Map<TopicPartition, Long> positions = new HashMap<>();
        for (TopicPartition partition : assignment()) {
            try {
                positions.put(partition, position(partition, Duration.ZERO));
            } catch (KafkaException e) {
                LOG.debug("The position in {} is not known yet", partition, e);
            }
        }
        return positions;
    }

    void whenIdle(Runnable action) {
        whenIdle = action;
    }

    @Override
    public ConsumerRecords<byte[], byte[]> poll(Duration timeout) {
        OF_THREAD.set(this);
        if (!start.mayPoll(this)) {
            return ConsumerRecords.empty();
        }
        assignmentCheck.advance();
        buffered.retainAll(paused());
        Duration wait = isSettled() && !timeout.isZero() ? SETTLED_POLL : timeout;
        ConsumerRecords<byte[], byte[]> records;
        try {
            records = buffered.isEmpty() ? super.poll(wait) : pollWithinSameBudget(wait);
        } catch (OffsetOutOfRangeException e) {
            TornLogGuard.goOn(this, e);
            return ConsumerRecords.empty();
        }
        buffered.addAll(records.partitions());
        if (records.isEmpty()) {
            pace.idle();
            becomeIdle();
        } else {
            polledAt = System.nanoTime();
            lastChange = polledAt;
        }
        return records;
    }

    private boolean isSettled() {
        if (subscription().isEmpty()) {
            return false;
        }
        int current = groupMetadata().generationId();
        if (current != generation || !paused().isEmpty()) {
            generation = current;
            lastChange = System.nanoTime();
        }
        return !pace.awaitsCommit() && whenIdle == null && System.nanoTime() - lastChange > SETTLED_AFTER.toNanos();
    }

    private void becomeIdle() {
        if (whenIdle != null) {
            whenIdle.run();
            whenIdle = null;
        }
    }

    @Override
    public void close() {
        close(CloseOptions.groupMembershipOperation(CloseOptions.GroupMembershipOperation.DEFAULT));
    }

    @Override
    public void close(CloseOptions options) {
        becomeIdle();
        super.close(hasLongFetches ? options.withTimeout(LONGEST_FETCH_TO_AWAIT) : options);
    }
}
