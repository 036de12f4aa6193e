package dev.streamjudge.stream.client;

import dev.streamjudge.event.Verdict;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.TopicRules;
import dev.streamjudge.stream.topology.FastLane;
import dev.streamjudge.stream.topology.OutcomeRecords;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;

/**
 * Writes replayed verdicts to the live topic, in short transactions, so that its readers are not held up.
 *
 * <p>An installation has one at a time. Opening it fences the one before, and settles what that left half done: so
 * what is read from the topic after that is final.
 */
public final class VerdictPublisher implements AutoCloseable {
    private final Producer<byte[], byte[]> producer;
    private final String topic;
    private final TopicRules rules;

    public VerdictPublisher(Cluster cluster) {
        topic = cluster.topics().verdicts();
        rules = new TopicRules(cluster.admin());
        producer = cluster.newProducer(Map.of(
                ProducerConfig.TRANSACTIONAL_ID_CONFIG,
                cluster.topics().replayId(),
                ProducerConfig.TRANSACTION_TIMEOUT_CONFIG,
                (int) FastLane.TRANSACTION_TIMEOUT.toMillis()));
        try {
            producer.initTransactions();
        } catch (KafkaException e) {
            close();
            throw new ClusterException(
                    "cannot use the transactional id " + cluster.topics().replayId(), e);
        }
    }

    /** Publishes all of these or none. */
    public void publish(List<Verdict> verdicts) {
        try {
            producer.beginTransaction();
            for (Verdict verdict : verdicts) {
                var record = OutcomeRecords.of(verdict, List.of(), rules.of(topic));
                var unused = producer.send(new ProducerRecord<>(topic, record.key(), record.value()));
            }
            producer.commitTransaction();
        } catch (KafkaException e) {
            throw new ClusterException(
                    "publishing stopped, perhaps for another replay --apply; run this one again for the rest", e);
        }
    }

    @Override
    public void close() {
        producer.close(Duration.ofSeconds(2));
    }
}
