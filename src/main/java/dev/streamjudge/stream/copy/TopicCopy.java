package dev.streamjudge.stream.copy;

import dev.streamjudge.event.Origin;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.TopicWatch;
import dev.streamjudge.stream.record.TopicRule;
import dev.streamjudge.stream.record.WorkRecord;
import dev.streamjudge.stream.topology.Topics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Copies a topic as far as it went when this was made, each record to the partition of the same number. The target itself
 * says how far an earlier try came: it must hold exactly the first of the records that this one would write.
 */
final class TopicCopy {
    private static final int BATCH_RECORDS = 20_000;
    private static final int BATCH_BYTES = 8 << 20;

    /** Says what becomes of the records. It is asked once about each, in the order of their partition. */
    interface Transfer {
        /** Returns the record as the target is to have it, or null to leave it out. */
        @Nullable
        ScannedRecord rewrite(ScannedRecord record);

        /** Hears where the target has a record. */
        void placed(Origin inSource, Origin inTarget);
    }

    private final Cluster source;
    private final Cluster target;
    private final String from;
    private final String to;
    private final Transfer transfer;
    private final Map<TopicPartition, Long> ends;
    private final Map<Integer, Long> next = new HashMap<>();
    private long found;
    private long written;

    TopicCopy(Cluster source, Cluster target, Function<Topics, String> topic, Transfer transfer) {
        this.source = source;
        this.target = target;
        this.from = topic.apply(source.topics());
        this.to = topic.apply(target.topics());
        this.transfer = transfer;
        this.ends = TopicScan.endsOf(source, from);
    }

    /** Compares all that the target has, and throws unless it is the start of this copy. */
    void verify() {
        int needed =
                ends.keySet().stream().mapToInt(TopicPartition::partition).max().orElse(0) + 1;
        if (TopicWatch.partitionsNow(target, List.of(to)).size() < needed) {
            throw new ClusterException(
                    "the topic " + to + " needs " + needed + " partitions, as " + from + " has them");
        }
        TopicScan.endsOf(target, to).keySet().forEach(partition -> verify(partition.partition()));
    }

    private void verify(int number) {
        TopicPartition original = new TopicPartition(from, number);
        try (TopicScan originals = TopicScan.of(source, original, 0, ends.getOrDefault(original, 0L));
                TopicScan copies = TopicScan.of(target, new TopicPartition(to, number), 0, Long.MAX_VALUE)) {
            copies.forEach(copy -> {
                ScannedRecord expected = nextToCopy(originals);
                if (expected == null
                        || !Arrays.equals(expected.rawKey(), copy.rawKey())
                        || !Arrays.equals(expected.value(), copy.value())) {
                    throw new ClusterException(
                            "the target holds another history: " + WorkRecord.format(copy.origin())
                                    + " is not what this copy has there. Copy to a new place, or carry on with the same source and options");
                }
                transfer.placed(expected.origin(), copy.origin());
                next.put(number, expected.origin().offset() + 1);
                found++;
            });
        }
    }

    private @Nullable ScannedRecord nextToCopy(TopicScan scan) {
        for (ScannedRecord record = scan.next(); record != null; record = scan.next()) {
            ScannedRecord rewritten = transfer.rewrite(record);
            if (rewritten != null) {
                return rewritten;
            }
        }
        return null;
    }

    /** Writes the rest, in transactions, so that neither a kill nor a second copy leaves a record in doubt. */
    void finish(Producer<byte[], byte[]> producer) {
        try (TopicScan scan = new TopicScan(
                source,
                from,
                partition -> next.getOrDefault(partition.partition(), 0L),
                partition -> ends.getOrDefault(partition, 0L))) {
            List<ScannedRecord> batch = new ArrayList<>();
            long bytes = 0;
            for (ScannedRecord record = nextToCopy(scan); record != null; record = nextToCopy(scan)) {
                batch.add(record);
                bytes += TopicRule.sizeOf(record.rawKey(), record.value(), record.headers());
                if (batch.size() == BATCH_RECORDS || bytes >= BATCH_BYTES) {
                    write(batch, producer);
                    bytes = 0;
                }
            }
            write(batch, producer);
        }
    }

    private void write(List<ScannedRecord> batch, Producer<byte[], byte[]> producer) {
        if (batch.isEmpty()) {
            return;
        }
        List<Future<RecordMetadata>> sent = new ArrayList<>();
        try {
            producer.beginTransaction();
            for (ScannedRecord record : batch) {
                Long timestamp = record.timestamp() < 0 ? null : record.timestamp();
                sent.add(producer.send(new ProducerRecord<>(
                        to,
                        record.origin().partition(),
                        timestamp,
                        record.rawKey(),
                        record.value(),
                        record.headers())));
            }
            producer.commitTransaction();
        } catch (KafkaException e) {
            throw new ClusterException("cannot write to " + to + "; run the copy again for the rest", e);
        }
        for (int index = 0; index < batch.size(); index++) {
            RecordMetadata place = Cluster.await("cannot write to " + to, sent.get(index));
            transfer.placed(batch.get(index).origin(), new Origin(to, place.partition(), place.offset()));
        }
        written += batch.size();
        batch.clear();
    }

    /** Counts the records that an earlier try had written. */
    long found() {
        return found;
    }

    long total() {
        return found + written;
    }
}
