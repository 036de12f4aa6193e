package dev.streamjudge.stream.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.TopicRules;
import dev.streamjudge.stream.topology.OptionalTopic;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.UUID;
import java.util.concurrent.Future;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;

/**
 * A bundle on the topic of problems, as records that each hold a piece of it.
 *
 * @param key of its records, among which may be those of another publisher
 * @param end the offset after its last record
 */
public record StoredBundle(String sha256, long bytes, String key, int partition, long from, long end) {
    /** Below the limit of a topic that somebody has created with Kafka's defaults. */
    private static final int PIECE_BYTES = 512 << 10;

    private static final int RECORD_OVERHEAD = 1 << 10;

    /** Writes a bundle to the last partition, which the readers of the manifests never fetch unless it is the only one. */
    static StoredBundle write(Cluster cluster, Producer<byte[], byte[]> producer, Path file) throws IOException {
        String topic = topic(cluster);
        int partition = Cluster.make("cannot write to " + topic, () -> producer.partitionsFor(topic))
                        .size()
                - 1;
        int pieceBytes =
                Math.min(PIECE_BYTES, new TopicRules(cluster.admin()).of(topic).maxBytes() - RECORD_OVERHEAD);
        String key = "files-" + UUID.randomUUID();
        MessageDigest digest = DigestUtils.getSha256Digest();
        List<Future<RecordMetadata>> sent = new ArrayList<>();
        try (InputStream in = Files.newInputStream(file)) {
            for (byte[] piece = in.readNBytes(pieceBytes); piece.length > 0; piece = in.readNBytes(pieceBytes)) {
                digest.update(piece);
                sent.add(producer.send(new ProducerRecord<>(topic, partition, key.getBytes(UTF_8), piece)));
            }
        }
        LongSummaryStatistics offsets = sent.stream()
                .mapToLong(piece ->
                        Cluster.await("cannot write to " + topic, piece).offset())
                .summaryStatistics();
        return new StoredBundle(
                HexFormat.of().formatHex(digest.digest()),
                Files.size(file),
                key,
                partition,
                offsets.getMin(),
                offsets.getMax() + 1);
    }

    /** Copies what the topic has of it, and tells whether that was all. */
    boolean copyTo(Cluster cluster, OutputStream out) throws IOException {
        MessageDigest digest = DigestUtils.getSha256Digest();
        try (TopicScan scan = TopicScan.of(cluster, new TopicPartition(topic(cluster), partition), from, end)) {
            for (ScannedRecord record = scan.next(); record != null; record = scan.next()) {
                byte[] piece = record.value();
                if (piece != null && key.equals(record.key())) {
                    digest.update(piece);
                    out.write(piece);
                }
            }
        }
        return HexFormat.of().formatHex(digest.digest()).equals(sha256);
    }

    static String topic(Cluster cluster) {
        return cluster.topics().nameOf(OptionalTopic.PROBLEMS);
    }
}
