package dev.streamjudge.stream.audit;

import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.Offsets;
import dev.streamjudge.stream.cluster.TopicSetup;
import dev.streamjudge.stream.topology.Lane;
import dev.streamjudge.stream.topology.Topics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;

/** The questions that this package asks about one installation's partitions. For one thread. */
final class TopicLogs implements AutoCloseable {
    private final Cluster cluster;
    private final Consumer<byte[], byte[]> consumer;

    TopicLogs(Cluster cluster) {
        this.cluster = cluster;
        this.consumer = cluster.newConsumer();
    }

    Cluster cluster() {
        return cluster;
    }

    Topics topics() {
        return cluster.topics();
    }

    Map<TopicPartition, Long> ends(List<String> topics) {
        return Offsets.ends(cluster, partitions(topics), IsolationLevel.READ_UNCOMMITTED);
    }

    /** Returns where each partition's first open transaction begins, or else its end. */
    Map<TopicPartition, Long> stableEnds(List<String> topics) {
        return Offsets.ends(cluster, partitions(topics), IsolationLevel.READ_COMMITTED);
    }

    boolean hasDeletedRecords(String topic) {
        return consumer.beginningOffsets(partitions(List.of(topic))).values().stream()
                .anyMatch(start -> start > 0);
    }

    /** Returns the offsets that a lane has committed in the topics that it reads. */
    Map<TopicPartition, Long> committed(Lane lane) {
        Map<TopicPartition, Long> offsets = new HashMap<>(Offsets.committed(cluster, lane.applicationId(topics())));
        offsets.keySet().retainAll(partitions(lane.sourceTopics(topics())));
        return offsets;
    }

    boolean holdsRecord(TopicPartition partition, long from, long end) {
        return Offsets.holdsRecord(consumer, partition, from, end);
    }

    /** Tells whether a lane has yet to process any record before these ends. */
    boolean hasWaiting(Lane lane, Map<TopicPartition, Long> ends) {
        Map<TopicPartition, Long> committed = committed(lane);
        List<String> sources = lane.sourceTopics(topics());
        return ends.entrySet().stream()
                .filter(end -> sources.contains(end.getKey().topic()))
                .anyMatch(end -> holdsRecord(end.getKey(), committed.getOrDefault(end.getKey(), 0L), end.getValue()));
    }

    /** Opens a scan that reads a partition from its beginning unless {@code from} has an offset for it. */
    TopicScan scan(String topic, Map<TopicPartition, Long> from) {
        return new TopicScan(
                cluster, topic, partition -> from.getOrDefault(partition, 0L), partition -> Long.MAX_VALUE);
    }

    private List<TopicPartition> partitions(List<String> topics) {
        return topics.stream()
                .flatMap(topic -> TopicSetup.partitionsOf(consumer, topic).stream())
                .toList();
    }

    @Override
    public void close() {
        consumer.close();
    }
}
