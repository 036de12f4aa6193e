package dev.streamjudge.stream.lane;

import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.Offsets;
import dev.streamjudge.stream.cluster.TopicWatch;
import dev.streamjudge.stream.lane.LaneStatus.State;
import dev.streamjudge.stream.topology.Lane;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.ListConsumerGroupOffsetsOptions;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;

/** Tells a stuck lane from a working one: it has a thread for which records wait, and which commits nothing. */
final class LaneWatch {
    /** However patient the lanes are, health should soon say that Kafka is away. */
    private static final int TIMEOUT_MS = 10_000;

    /** Where a partition's waiting records began and ended at the last look, and whether any was a real one. */
    private record WaitingRange(long from, long end, boolean real) {}

    private final Cluster cluster;
    private final Lane lane;
    private final String laneId;
    private final Duration patience;
    private final Map<TopicPartition, WaitingRange> waitingRanges = new HashMap<>();
    private final Map<String, Long> lastProgressByThread = new HashMap<>();
    private long lastRunning = System.nanoTime();
    private long lag;
    private boolean caughtUp;

    /** Watches a lane that may take {@code patience} over one commit. */
    LaneWatch(Cluster cluster, Lane lane, Duration patience) {
        this.cluster = cluster;
        this.lane = lane;
        this.laneId = lane.applicationId(cluster.topics());
        this.patience = patience;
    }

    LaneStatus status(State state, String detail) {
        return new LaneStatus(lane.name(), state, lag, detail);
    }

    /** Judges the lane. Kafka is not asked if nothing waited at the last look, and nothing has been written since. */
    LaneStatus look(Consumer<byte[], byte[]> consumer, Grader grader, boolean nothingNew) {
        RunningLane running = grader.running(lane);
        Set<TopicPartition> heldUp;
        Set<TopicPartition> moved = new HashSet<>();
        try {
            heldUp = nothingNew && caughtUp ? Set.of() : measure(consumer, moved);
        } catch (ClusterException | KafkaException e) {
            return status(State.STUCK, "Kafka does not answer: " + e.getMessage());
        }
        long now = System.nanoTime();
        if (running == null || running.hasStopped()) {
            return status(State.STOPPED, running == null ? grader.sandboxObstacle() : "a thread has died");
        }
        if (running.isRunning() || !moved.isEmpty()) {
            lastRunning = now;
        } else if (now - lastRunning > patience.toNanos()) {
            return status(State.STUCK, "it has been given no partitions for " + patience.toSeconds() + " s");
        }
        if (!running.hasRun()) {
            return status(State.STARTING, "joining " + laneId);
        }
        for (Map.Entry<String, Set<TopicPartition>> thread :
                running.partitionsByThread().entrySet()) {
            if (Collections.disjoint(thread.getValue(), heldUp) || !Collections.disjoint(thread.getValue(), moved)) {
                lastProgressByThread.put(thread.getKey(), now);
            }
            if (now - lastProgressByThread.computeIfAbsent(thread.getKey(), first -> now) > patience.toNanos()) {
                return status(State.STUCK, "records wait, and none was finished in " + patience.toSeconds() + " s");
            }
        }
        return status(State.GRADING, "");
    }

    /** Returns the partitions in which records wait, and adds those whose commit has advanced to {@code moved}. */
    private Set<TopicPartition> measure(Consumer<byte[], byte[]> consumer, Set<TopicPartition> moved) {
        caughtUp = false;
        Map<TopicPartition, Long> committed =
                Offsets.committed(cluster, laneId, new ListConsumerGroupOffsetsOptions().timeoutMs(TIMEOUT_MS));
        List<TopicPartition> partitions = TopicWatch.partitionsNow(cluster, lane.sourceTopics(cluster.topics()));
        var committedOnly = new ListOffsetsOptions(IsolationLevel.READ_COMMITTED).timeoutMs(TIMEOUT_MS);
        Map<TopicPartition, Long> waiting = new HashMap<>();
        Offsets.ends(cluster, partitions, committedOnly).forEach((partition, end) -> {
            long from = committed.getOrDefault(partition, 0L);
            WaitingRange before = waitingRanges.getOrDefault(partition, new WaitingRange(from, from, false));
            boolean real;
            if (from != before.from()) {
                moved.add(partition);
                // A lane that commits is not stuck, so there is no need to look for a real record.
                waitingRanges.put(partition, new WaitingRange(from, from, false));
                real = from < end;
            } else {
                real = before.real() || Offsets.holdsRecord(consumer, partition, before.end(), end);
                waitingRanges.put(partition, new WaitingRange(from, end, real));
            }

            waiting.put(partition, real ? end - from : 0);
        });
        lag = waiting.values().stream().mapToLong(Long::longValue).sum();
        caughtUp = lag == 0;
        return partitions.stream()
                .filter(partition -> waiting.getOrDefault(partition, 0L) > 0)
                .collect(Collectors.toSet());
    }
}
