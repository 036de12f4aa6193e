package dev.streamjudge.stream.client;

import dev.streamjudge.event.Verdict;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.TopicRules;
import dev.streamjudge.stream.record.OutcomeRecords;
import dev.streamjudge.stream.record.SubmitterHeaders;
import dev.streamjudge.stream.topology.FastLane;
import java.time.Duration;
import java.util.ArrayList;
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
    private static final int MAX_BATCH = 1000;
    private static final int MAX_BATCH_BYTES = 8 << 20;
    private static final Duration MAX_DELAY = Duration.ofSeconds(1);

    private final Producer<byte[], byte[]> producer;
    private final String topic;
    private final TopicRules rules;
    private final List<ProducerRecord<byte[], byte[]>> batch = new ArrayList<>();
    private long batchBytes;
    private long lastFlush = System.nanoTime();

    public VerdictPublisher(Cluster cluster) {
        topic = cluster.topics().verdicts();
        rules = new TopicRules(cluster.admin());
        producer = cluster.newTransactionalProducer(
                cluster.topics().replayId(),
                Map.of(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG, (int) FastLane.TRANSACTION_TIMEOUT.toMillis()));
    }

    /** Takes a verdict with its submission's headers. It is published by the next {@link #flush} at the latest. */
    public void add(Verdict verdict, SubmitterHeaders headers) {
        var record = OutcomeRecords.of(verdict, headers, rules.of(topic));
        batch.add(new ProducerRecord<>(topic, null, record.key(), record.value(), record.headers()));
        batchBytes += record.value().length;
        if (batch.size() >= MAX_BATCH || batchBytes >= MAX_BATCH_BYTES) {
            flush();
        }
    }

    public void flushIfOverdue() {
        if (System.nanoTime() - lastFlush > MAX_DELAY.toNanos()) {
            flush();
        }
    }

    /** Publishes all that it has taken, or none. */
    public void flush() {
        lastFlush = System.nanoTime();
        if (batch.isEmpty()) {
            return;
        }
        try {
            producer.beginTransaction();
            for (ProducerRecord<byte[], byte[]> record : batch) {
                var unused = producer.send(record);
            }
            producer.commitTransaction();
            batch.clear();
            batchBytes = 0;
        } catch (KafkaException e) {
            throw new ClusterException(
                    "publishing stopped, perhaps because another replay began; run this one again for the rest", e);
        }
    }

    @Override
    public void close() {
        producer.close(Duration.ofSeconds(2));
    }
}
