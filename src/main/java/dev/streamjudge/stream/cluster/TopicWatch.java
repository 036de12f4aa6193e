package dev.streamjudge.stream.cluster;

import dev.streamjudge.io.QuietPause;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** Notices when topics get more partitions or are deleted. It is for one thread, which it never holds up. */
public final class TopicWatch {
    private static final int TIMEOUT_MS = 10_000;

    /** One miss proves nothing, as a broker may not have heard of a new topic yet. */
    private static final int MISSES_OF_A_DELETED_TOPIC = 3;

    private final Cluster cluster;
    private final List<String> topics;
    private final Map<String, Uuid> ids = new HashMap<>();
    private final Map<String, Integer> misses = new HashMap<>();
    private final QuietPause pause = new QuietPause(Duration.ofSeconds(2), Cluster.METADATA_AGE);
    private Map<String, KafkaFuture<TopicDescription>> asked;

    public TopicWatch(Cluster cluster, List<String> topics) {
        this.cluster = cluster;
        this.topics = topics;
        asked = describe(cluster, topics);
    }

    /**
     * Returns the topics' partitions if an answer has come since the last call, and otherwise none.
     *
     * @throws ClusterException if a topic was deleted, even if it has been made again
     */
    public List<TopicPartition> look() {
        List<TopicPartition> partitions = new ArrayList<>();
        if (asked.isEmpty() && pause.isOver()) {
            asked = describe(cluster, topics);
        } else if (asked.values().stream().allMatch(KafkaFuture::isDone)) {
            asked.forEach((topic, answer) ->
                    check(topic, answer).map(TopicWatch::partitionsOf).ifPresent(partitions::addAll));
            asked = Map.of();
        }
        return partitions;
    }

    private Optional<TopicDescription> check(String topic, KafkaFuture<TopicDescription> answer) {
        if (isMissing(answer) && misses.merge(topic, 1, Integer::sum) >= MISSES_OF_A_DELETED_TOPIC) {
            throw deleted(topic);
        } else if (answer.isCompletedExceptionally()) {
            pause.reset();
            // Whoever reads or writes the topic reports other trouble.
            return Optional.empty();
        }
        misses.remove(topic);
        TopicDescription found = Cluster.await("cannot look at the topic " + topic, answer);
        if (!ids.computeIfAbsent(topic, first -> found.topicId()).equals(found.topicId())) {
            throw deleted(topic);
        }
        return Optional.of(found);
    }

    /** Asks for these topics' partitions now. A consumer would answer from what it has kept. */
    public static List<TopicPartition> partitionsNow(Cluster cluster, List<String> topics) {
        List<TopicPartition> partitions = new ArrayList<>();
        describe(cluster, topics)
                .forEach((topic, answer) ->
                        partitions.addAll(partitionsOf(Cluster.await("cannot look at the topic " + topic, answer))));
        return partitions;
    }

    /** Returns a failure that names a deleted topic if there is one, since Kafka's own errors then name none. */
    public static ClusterException explain(Cluster cluster, ClusterException failure) {
        return describe(cluster, cluster.topics().kept()).entrySet().stream()
                .filter(answer -> isMissing(answer.getValue()))
                .map(answer -> deleted(answer.getKey()))
                .findFirst()
                .orElse(failure);
    }

    private static Map<String, KafkaFuture<TopicDescription>> describe(Cluster cluster, List<String> topics) {
        return cluster.admin()
                .describeTopics(topics, new DescribeTopicsOptions().timeoutMs(TIMEOUT_MS))
                .topicNameValues();
    }

    private static boolean isMissing(KafkaFuture<TopicDescription> answer) {
        return answer.toCompletionStage()
                .handle((found, thrown) ->
                        thrown != null && ClusterException.isCausedBy(thrown, UnknownTopicOrPartitionException.class))
                .toCompletableFuture()
                .join();
    }

    private static List<TopicPartition> partitionsOf(TopicDescription topic) {
        return topic.partitions().stream()
                .map(partition -> new TopicPartition(topic.name(), partition.partition()))
                .toList();
    }

    private static ClusterException deleted(String topic) {
        return new ClusterException(
                "the topic " + topic + " was deleted; start `streamjudge serve` again, which creates it anew");
    }
}
