package dev.streamjudge.stream.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.record.WorkRecord;
import dev.streamjudge.stream.topology.FastLane;
import dev.streamjudge.stream.topology.Lane;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.Topics;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RecordTooLargeException;

/**
 * Makes the writes that repair an installation, each in a short transaction.
 *
 * <p>An installation has one at a time. Opening it fences the one before, and settles what that left half done. So a
 * comparison that begins after that sees all that was ever resubmitted, and nothing is resubmitted twice.
 */
public final class Repair implements AutoCloseable {
    private static final int BATCH_RECORDS = 1000;
    private static final int BATCH_BYTES = 1 << 20;
    private static final int FILLERS_AT_ONCE = 50_000;
    private static final byte[] FILLER_KEY = "filler".getBytes(UTF_8);

    private final Topics topics;
    private final Producer<byte[], byte[]> producer;
    private final Consumer<String> warnings;
    private final List<ScannedRecord> batch = new ArrayList<>();
    private long batchBytes;
    private long resubmitted;

    public Repair(Cluster cluster, Consumer<String> warnings) {
        this.topics = cluster.topics();
        this.warnings = warnings;
        int timeoutMs = (int) FastLane.TRANSACTION_TIMEOUT.toMillis();
        // A submission may have fitted its own topic only because it was compressed.
        Map<String, Object> settings = Map.of(
                ProducerConfig.COMPRESSION_TYPE_CONFIG, "gzip", ProducerConfig.TRANSACTION_TIMEOUT_CONFIG, timeoutMs);
        producer = cluster.newTransactionalProducer(transactionalId(topics), settings);
    }

    /** Starts like the fast lane's own ids, so that the permissions of a grader are enough. */
    public static String transactionalId(Topics topics) {
        return Lanes.FAST.applicationId(topics) + "-repair";
    }

    /** Sets the lanes' offsets. A transaction may do so even while a dead grader is still a member of the group. */
    @SuppressWarnings("removal") // Kafka has no other way yet to name a group from outside it.
    void commit(Map<TopicPartition, Long> offsets) {
        for (Lane lane : topics.lanes()) {
            Map<TopicPartition, OffsetAndMetadata> own = new HashMap<>();
            offsets.forEach((partition, offset) -> {
                if (lane.sourceTopics(topics).contains(partition.topic())) {
                    own.put(partition, new OffsetAndMetadata(offset));
                }
            });
            if (!own.isEmpty()) {
                transact(() -> {
                    producer.sendOffsetsToTransaction(own, new ConsumerGroupMetadata(lane.applicationId(topics)));
                    producer.commitTransaction();
                });
            }
        }
    }

    /** Fills the offsets that a log has lost with aborted records, which no lane sees, so that none is used twice. */
    void fill(TornLog log) {
        TopicPartition place = log.partition();
        var filler = new ProducerRecord<>(place.topic(), place.partition(), FILLER_KEY, new byte[0]);
        for (long left = log.used() - log.end(); left > 0; left -= FILLERS_AT_ONCE) {
            long count = Math.min(left, FILLERS_AT_ONCE);
            transact(() -> {
                for (long sent = 1; sent < count; sent++) {
                    var unused = producer.send(filler);
                }
                // An abort drops what has not been sent yet.
                Cluster.await("cannot write to " + place, producer.send(filler));
                producer.abortTransaction();
            });
        }
        warnings.accept(log.describe() + "; those offsets will not be used again");
    }

    /** Has the fast lane admit a submission again, under its own origin. */
    public void resubmit(ScannedRecord submission) {
        byte[] value = submission.value();
        batch.add(submission);
        batchBytes += value == null ? 0 : value.length;
        if (batch.size() >= BATCH_RECORDS || batchBytes >= BATCH_BYTES) {
            flush();
        }
    }

    /** Returns how many have been resubmitted in all. */
    public long flush() {
        if (!batch.isEmpty() && !send(batch)) {
            for (ScannedRecord submission : batch) {
                if (!send(List.of(submission))) {
                    warnings.accept(
                            WorkRecord.format(submission.origin()) + " cannot be graded again, as it is too large"
                                    + " for " + topics.results() + "; raise that topic's max.message.bytes");
                }
            }
        }
        batch.clear();
        batchBytes = 0;
        return resubmitted;
    }

    /** Sends all, or else none because one is too large. */
    private boolean send(List<ScannedRecord> submissions) {
        try {
            transact(() -> {
                submissions.stream()
                        .map(submission -> producer.send(resubmission(submission)))
                        .toList()
                        .forEach(sent -> Cluster.await("cannot write to " + topics.results(), sent));
                producer.commitTransaction();
            });
            resubmitted += submissions.size();
            return true;
        } catch (ClusterException e) {
            if (!ClusterException.isCausedBy(e, RecordTooLargeException.class)) {
                throw e;
            }
            producer.abortTransaction();
            return false;
        }
    }

    private ProducerRecord<byte[], byte[]> resubmission(ScannedRecord submission) {
        String key = submission.key();
        return new ProducerRecord<>(
                topics.results(),
                null,
                key == null ? null : key.getBytes(UTF_8),
                submission.value(),
                submission.submitterHeaders().toHeaders().add(WorkRecord.originHeader(submission.origin())));
    }

    private void transact(Runnable writesAndEnd) {
        try {
            producer.beginTransaction();
            writesAndEnd.run();
        } catch (KafkaException e) {
            throw new ClusterException(
                    "the repair stopped, perhaps because another began; run it again for the rest", e);
        }
    }

    @Override
    public void close() {
        producer.close(Duration.ofSeconds(2));
    }
}
