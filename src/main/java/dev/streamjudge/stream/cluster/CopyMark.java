package dev.streamjudge.stream.cluster;

import dev.streamjudge.stream.topology.Lanes;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;

/** Marks an installation while a history is being copied into it, in the metadata of the fast lane's offsets. */
public final class CopyMark {
    private static final String MARK = "unfinished copy";

    private CopyMark() {}

    public static boolean isSet(Cluster cluster) {
        String group = Lanes.FAST.applicationId(cluster.topics());
        var answer = cluster.admin().listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata();
        return Cluster.await("cannot ask Kafka for the offsets of the group " + group, answer).values().stream()
                .anyMatch(offset -> offset != null && MARK.equals(offset.metadata()));
    }

    /** Also moves the fast lane past all that is on the results topic, which an earlier copy may have left waiting. */
    public static void set(Cluster cluster) {
        move(cluster, ends(cluster, cluster.topics().submissions()), MARK);
        move(cluster, ends(cluster, cluster.topics().results()), "");
    }

    /** Also has the fast lane begin at these offsets of the submissions. */
    public static void clear(Cluster cluster, Map<TopicPartition, Long> next) {
        move(cluster, next, "");
    }

    private static Map<TopicPartition, Long> ends(Cluster cluster, String topic) {
        return Offsets.endsOfTopics(cluster, List.of(topic), IsolationLevel.READ_UNCOMMITTED);
    }

    private static void move(Cluster cluster, Map<TopicPartition, Long> next, String metadata) {
        Offsets.set(cluster, Lanes.FAST.applicationId(cluster.topics()), next, metadata);
    }
}
