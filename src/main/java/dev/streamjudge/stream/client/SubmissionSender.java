package dev.streamjudge.stream.client;

import dev.streamjudge.event.Origin;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.topology.Lanes;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RoundRobinPartitioner;
import org.jspecify.annotations.Nullable;

/** Produces records to the submissions topic, or a replay's to the bulk lane. */
public final class SubmissionSender implements AutoCloseable {
    private final Producer<byte[], byte[]> producer;
    private final String topic;

    public SubmissionSender(Cluster cluster) {
        this(cluster, Map.of(), cluster.topics().submissions());
    }

    private SubmissionSender(Cluster cluster, Map<String, Object> settings, String topic) {
        this.producer = cluster.newProducer(settings);
        this.topic = topic;
    }

    /** Returns one that deals a replay's records to all partitions of the bulk lane's topic in turn. */
    public static SubmissionSender toBulkLane(Cluster cluster) {
        return new SubmissionSender(
                cluster,
                Map.of(ProducerConfig.PARTITIONER_CLASS_CONFIG, RoundRobinPartitioner.class),
                cluster.topics().work(Lanes.BULK));
    }

    /** Returns one that gives up within seconds, for callers who wait: what they were refused must not arrive later. */
    public static SubmissionSender impatient(Cluster cluster) {
        return new SubmissionSender(
                cluster,
                Map.of(
                        ProducerConfig.MAX_BLOCK_MS_CONFIG, 3_000,
                        ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG, 4_000,
                        ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, 9_000),
                cluster.topics().submissions());
    }

    /** Hears what became of one record, on the producer's thread. */
    public interface Receipt {
        void stored(Origin origin);

        void failed(ClusterException failure);
    }

    /** Sends a record. The receipt hears of it once the broker has it. */
    public void send(@Nullable String key, byte @Nullable [] value, Map<String, String> headers, Receipt receipt) {
        byte[] keyBytes = key == null ? null : key.getBytes(StandardCharsets.UTF_8);
        ProducerRecord<byte[], byte[]> record = new ProducerRecord<>(topic, keyBytes, value);
        headers.forEach((name, text) -> record.headers().add(name, text.getBytes(StandardCharsets.UTF_8)));
        var unused = producer.send(record, (place, error) -> {
            if (error == null) {
                receipt.stored(new Origin(topic, place.partition(), place.offset()));
            } else {
                receipt.failed(new ClusterException("cannot write to " + topic, error));
            }
        });
    }

    /** Sends a record, and completes with its place once the broker has it. */
    public CompletableFuture<Origin> send(@Nullable String key, byte @Nullable [] value, Map<String, String> headers) {
        CompletableFuture<Origin> place = new CompletableFuture<>();
        send(key, value, headers, new Receipt() {
            @Override
            public void stored(Origin origin) {
                place.complete(origin);
            }

            @Override
            public void failed(ClusterException failure) {
                place.completeExceptionally(failure);
            }
        });
        return place;
    }

    /** Returns once every earlier send has completed. */
    public void flush() {
        producer.flush();
    }

    @Override
    public void close() {
        producer.close(Duration.ofSeconds(2));
    }
}
