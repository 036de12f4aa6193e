package dev.streamjudge.stream.lane;

import dev.streamjudge.stream.cluster.TopicRules;
import dev.streamjudge.stream.record.TopicRule;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.InvalidRecordException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.ProducerFencedException;
import org.apache.kafka.common.errors.RecordBatchTooLargeException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The producer of a stream thread. Kafka Streams stops for good when a topic refuses a record, and a topic's settings
 * may be hidden or may have changed. So a record is sent alone unless the topic has taken one like it. If it is refused,
 * the rules learn of that, and the transaction is done again.
 */
final class LaneProducer extends FencingProducer {
    private static final Logger LOG = LoggerFactory.getLogger(LaneProducer.class);

    /** Larger records are always sent alone, since a topic's limit can be lowered at any time. */
    private static final int SMALL_BYTES = 64 << 10;

    private static final class TopicUse {
        int largestTaken;
        boolean tookMissingKey;
        long unflushedBytes;
    }

    private final TopicRules rules;
    private final Map<String, TopicUse> uses = new HashMap<>();
    private long commitStart;

    LaneProducer(Map<String, Object> settings, TopicRules rules) {
        super(settings);
        this.rules = rules;
    }

    @Override
    public Future<RecordMetadata> send(ProducerRecord<byte[], byte[]> record, Callback callback) {
        int size = TopicRule.sizeOf(record.key(), record.value(), record.headers());
        TopicUse use = uses.computeIfAbsent(record.topic(), topic -> new TopicUse());
        if (size > use.largestTaken || (record.key() == null && !use.tookMissingKey)) {
            return sendAlone(record, callback, size, use);
        }
        // A topic's limit is on a whole batch.
        if (use.unflushedBytes + size > rules.of(record.topic()).maxBytes()) {
            flush();
        }
        use.unflushedBytes += size;
        return super.send(record, callback);
    }

    private Future<RecordMetadata> sendAlone(
            ProducerRecord<byte[], byte[]> record, Callback callback, int size, TopicUse use) {
        flush();
        Future<RecordMetadata> sent = super.send(record, null);
        flush();
        try {
            callback.onCompletion(sent.get(), null);
            use.largestTaken = Math.max(use.largestTaken, Math.min(size, SMALL_BYTES));
            use.tookMissingKey |= record.key() == null;
        } catch (InterruptedException e) {
            throw new InterruptException(e);
        } catch (ExecutionException e) {
            Exception failure = e.getCause() instanceof Exception cause ? cause : e;
            if (learnFrom(failure, record, size)) {
                LOG.warn(
                        "The topic {} refused a record, so its transaction is done again: {}",
                        record.topic(),
                        failure.getMessage());
                // This is how a producer makes Kafka Streams abort, and go on from the last commit.
                throw new KafkaException(new ProducerFencedException(record.topic() + " refused a record"));
            }
            callback.onCompletion(null, failure);
        }
        return sent;
    }

    private boolean learnFrom(Exception failure, ProducerRecord<byte[], byte[]> record, int size) {
        if (failure instanceof RecordTooLargeException || failure instanceof RecordBatchTooLargeException) {
            rules.refusedSize(record.topic(), size);
            return true;
        }
        if (failure instanceof InvalidRecordException && record.key() == null) {
            rules.refusedMissingKey(record.topic());
            return true;
        }
        return false;
    }

    @Override
    public void flush() {
        super.flush();
        uses.values().forEach(use -> use.unflushedBytes = 0);
    }

    @Override
    public void sendOffsetsToTransaction(Map<TopicPartition, OffsetAndMetadata> offsets, ConsumerGroupMetadata group) {
        commitStart = System.nanoTime();
        super.sendOffsetsToTransaction(offsets, group);
    }

    @Override
    public void commitTransaction() {
        super.commitTransaction();
        LaneConsumer.ofThisThread().pace().committed(System.nanoTime() - commitStart);
    }
}
