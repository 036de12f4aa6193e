package dev.streamjudge.stream.lane;

import dev.streamjudge.io.QuietPause;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.Offsets;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;

/** Tells with one request whether any lane has been given a record. To measure the lanes takes over a dozen. */
final class SourceEnds {
    /** Short, since the measuring that follows a failure has a time-out of its own. */
    private static final int TIMEOUT_MS = 1000;

    private final Cluster cluster;
    private final List<String> sources;

    private final QuietPause probe = new QuietPause(Duration.ZERO, Duration.ofSeconds(3));

    /** Offsets can also be reset or lost, which moves no end. */
    private final QuietPause trust = new QuietPause(Duration.ofSeconds(30), Duration.ofSeconds(30));

    private final Set<TopicPartition> partitions = new HashSet<>();
    private Map<TopicPartition, Long> ends = Map.of();

    SourceEnds(Cluster cluster) {
        this.cluster = cluster;
        sources = cluster.topics().lanes().stream()
                .flatMap(lane -> lane.sourceTopics(cluster.topics()).stream())
                .toList();
    }

    /**
     * Tells whether all that the lanes read ends where it did at the last call. In doubt, it does not. After a
     * quiet time, a change is noticed up to three seconds late.
     *
     * @param found the partitions of all topics, or none if there is no news of them
     */
    boolean areUnchanged(List<TopicPartition> found) {
        found.stream().filter(partition -> sources.contains(partition.topic())).forEach(partitions::add);
        if (!probe.isOver()) {
            return true;
        }
        Map<TopicPartition, Long> before = ends;
        try {
            ends = Offsets.ends(
                    cluster, partitions, new ListOffsetsOptions(IsolationLevel.READ_COMMITTED).timeoutMs(TIMEOUT_MS));
        } catch (ClusterException e) {
            ends = Map.of();
        }
        if (ends.isEmpty() || !ends.equals(before)) {
            probe.reset();
            trust.reset();
            return false;
        }
        return !trust.isOver();
    }
}
