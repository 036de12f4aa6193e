package dev.streamjudge.stream.cluster;

import dev.streamjudge.event.Origin;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.ListConsumerGroupOffsetsOptions;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;

/** Asks a cluster where partitions end, and how far a group has come in them. */
public final class Offsets {
    private static final Duration PEEK = Duration.ofSeconds(5);

    private Offsets() {}

    public static TopicPartition partitionOf(Origin place) {
        return new TopicPartition(place.topic(), place.partition());
    }

    /** Returns the ends of all partitions that these topics have now. */
    public static Map<TopicPartition, Long> endsOfTopics(
            Cluster cluster, List<String> topics, IsolationLevel isolation) {
        return ends(cluster, TopicWatch.partitionsNow(cluster, topics), isolation);
    }

    public static Map<TopicPartition, Long> ends(
            Cluster cluster, Collection<TopicPartition> partitions, IsolationLevel isolation) {
        return ends(cluster, partitions, new ListOffsetsOptions(isolation));
    }

    public static Map<TopicPartition, Long> ends(
            Cluster cluster, Collection<TopicPartition> partitions, ListOffsetsOptions options) {
        var wanted =
                partitions.stream().collect(Collectors.toMap(Function.identity(), partition -> OffsetSpec.latest()));
        var answer = cluster.admin().listOffsets(wanted, options);
        return Cluster.await("cannot ask Kafka for offsets", answer.all()).entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, end -> end.getValue().offset()));
    }

    public static Map<TopicPartition, Long> committed(Cluster cluster, String group) {
        return committed(cluster, group, new ListConsumerGroupOffsetsOptions());
    }

    public static Map<TopicPartition, Long> committed(
            Cluster cluster, String group, ListConsumerGroupOffsetsOptions options) {
        var answer = cluster.admin().listConsumerGroupOffsets(group, options);
        return Cluster.await(
                        "cannot ask Kafka for the offsets of the group " + group,
                        answer.partitionsToOffsetAndMetadata())
                .entrySet()
                .stream()
                .filter(offset -> offset.getValue() != null)
                .collect(Collectors.toMap(
                        Map.Entry::getKey, offset -> offset.getValue().offset()));
    }

    static void set(Cluster cluster, String group, Map<TopicPartition, Long> offsets, String metadata) {
        Map<TopicPartition, OffsetAndMetadata> commits = offsets.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, offset -> new OffsetAndMetadata(offset.getValue(), metadata)));
        Cluster.await(
                "cannot set the offsets of " + group,
                cluster.admin().alterConsumerGroupOffsets(group, commits).all());
    }

    /** Gives offsets to a group that has none. */
    public static void setFirst(Cluster cluster, String group, Map<TopicPartition, Long> offsets) {
        try {
            set(cluster, group, offsets, "");
        } catch (ClusterException e) {
            // Another grader may have been started in the same way at the same moment.
            if (committed(cluster, group).isEmpty()) {
                throw e;
            }
        }
    }

    /** Tells whether a range holds a committed record, and not just markers and aborted ones. In doubt, it does. */
    public static boolean holdsRecord(
            Consumer<byte[], byte[]> consumer, TopicPartition partition, long from, long end) {
        if (from >= end) {
            return false;
        }
        consumer.assign(List.of(partition));
        consumer.seek(partition, from);
        for (long start = System.nanoTime(); System.nanoTime() - start < PEEK.toNanos(); ) {
            var records = consumer.poll(Duration.ofMillis(10)).records(partition);
            if (!records.isEmpty()) {
                return records.get(0).offset() < end;
            }
            if (consumer.position(partition, PEEK) >= end) {
                return false;
            }
        }
        return true;
    }
}
