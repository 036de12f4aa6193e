package dev.streamjudge.stream.lane;

import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.Offsets;
import dev.streamjudge.stream.cluster.TopicSetup;
import dev.streamjudge.stream.lane.LaneStatus.State;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Tells a stuck lane from a working one: it has a thread for which records wait, and which commits nothing. */
final class LaneWatch {
    /** Where a partition's waiting records began and ended at the last look, and whether any was a real one. */
    private record Backlog(long from, long end, boolean real) {}

    private final Cluster cluster;
    private final String name;
    private final String laneId;
    private final List<String> topics;
    private final Duration patience;
    private final Map<TopicPartition, Backlog> backlogs = new HashMap<>();
    private final Map<String, Long> lastProgressByThread = new HashMap<>();
    private long lastRunning = System.nanoTime();
    private long lag;

    /** Watches the lane that reads these topics, which may take {@code patience} over one commit. */
    LaneWatch(Cluster cluster, String name, String laneId, List<String> topics, Duration patience) {
        this.cluster = cluster;
        this.name = name;
        this.laneId = laneId;
        this.topics = topics;
        this.patience = patience;
    }

    LaneStatus status(State state, String detail) {
        return new LaneStatus(name, state, lag, detail);
    }

    LaneStatus look(Consumer<byte[], byte[]> consumer, @Nullable RunningLane lane, String whyAbsent) {
        Set<TopicPartition> heldUp;
        Set<TopicPartition> moved = new HashSet<>();
        try {
            heldUp = measure(consumer, moved);
        } catch (ClusterException | KafkaException e) {
            return status(State.STUCK, "Kafka does not answer: " + e.getMessage());
        }
        long now = System.nanoTime();
        if (lane == null || lane.hasStopped()) {
            return status(State.STOPPED, lane == null ? whyAbsent : "a thread has died");
        }
        if (lane.isRunning() || !moved.isEmpty()) {
            lastRunning = now;
        } else if (now - lastRunning > patience.toNanos()) {
            return status(State.STUCK, "it has been given no partitions for " + patience.toSeconds() + " s");
        }
        if (!lane.hasRun()) {
            return status(State.STARTING, "joining " + laneId);
        }
        for (Map.Entry<String, Set<TopicPartition>> thread :
                lane.partitionsByThread().entrySet()) {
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
        Map<TopicPartition, Long> committed = Offsets.committed(cluster, laneId);
        List<TopicPartition> partitions = topics.stream()
                .flatMap(topic -> TopicSetup.partitionsOf(consumer, topic).stream())
                .toList();
        Map<TopicPartition, Long> waiting = new HashMap<>();
        Offsets.ends(cluster, partitions, IsolationLevel.READ_COMMITTED).forEach((partition, end) -> {
            long from = committed.getOrDefault(partition, 0L);
            Backlog before = backlogs.getOrDefault(partition, new Backlog(from, from, false));
            boolean real;
            if (from != before.from()) {
                moved.add(partition);
                // Not looked into: a lane that moves is well.
                backlogs.put(partition, new Backlog(from, from, false));
                real = from < end;
            } else {
                real = before.real() || Offsets.holdsRecord(consumer, partition, before.end(), end);
                backlogs.put(partition, new Backlog(from, end, real));
            }

            waiting.put(partition, real ? end - from : 0);
        });
        lag = waiting.values().stream().mapToLong(Long::longValue).sum();
        return partitions.stream()
                .filter(partition -> waiting.getOrDefault(partition, 0L) > 0)
                .collect(Collectors.toSet());
    }
}
