package dev.streamjudge.stream.cluster;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.errors.RecordDeserializationException;
import org.apache.kafka.common.errors.SerializationException;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.serialization.Deserializer;
import org.jspecify.annotations.Nullable;

/**
 * A consumer whose polls are bounded by their bytes after decompression. Kafka's own limits count compressed bytes, so
 * one small fetch can unpack to gigabytes.
 *
 * <p>Kafka decompresses one record at a time. When a deserializer throws, it returns the records that it has, and
 * offers the same record again at the next poll. So this one throws once the poll's budget is spent.
 */
public class BoundedConsumer extends KafkaConsumer<byte[], byte[]> {
    /** A poll ends with the record that reaches this. */
    private static final int POLL_BYTES = 4 << 20;

    /** The deserializer is not shown a record that has only headers, so nothing but their number bounds those. */
    private static final int POLL_RECORDS = 16;

    private static final Duration PAUSE_WHILE_FULL = Duration.ofMillis(20);

    private final PollBudget budget;

    public BoundedConsumer(Map<String, Object> settings) {
        this(settings, new PollBudget());
    }

    private BoundedConsumer(Map<String, Object> settings, PollBudget budget) {
        super(withFewRecords(settings), budget, budget);
        this.budget = budget;
    }

    private static Map<String, Object> withFewRecords(Map<String, Object> settings) {
        Map<String, Object> bounded = new HashMap<>(settings);
        String name = ConsumerConfig.MAX_POLL_RECORDS_CONFIG;
        int wanted = (Integer) ConfigDef.parseType(name, settings.getOrDefault(name, POLL_RECORDS), ConfigDef.Type.INT);
        bounded.put(name, Math.min(wanted, POLL_RECORDS));
        return bounded;
    }

    @Override
    public ConsumerRecords<byte[], byte[]> poll(Duration timeout) {
        budget.spent = 0;
        return pollWithinSameBudget(timeout);
    }

    /** Polls for a caller that still holds the records of earlier polls. It gets none once they fill the budget. */
    protected final ConsumerRecords<byte[], byte[]> pollWithinSameBudget(Duration timeout) {
        try {
            return super.poll(timeout);
        } catch (RecordDeserializationException full) {
            LockSupport.parkNanos(PAUSE_WHILE_FULL.toNanos());
            return ConsumerRecords.empty();
        }
    }

    /** Reads both keys and values, as bytes. */
    private static final class PollBudget implements Deserializer<byte[]> {
        private static final int BYTES_PER_HEADER = 150;

        private long spent;
        private @Nullable Headers current;

        @Override
        @SuppressWarnings("ReferenceEquality") // A record's key and value come with the same object.
        public byte[] deserialize(String topic, Headers headers, ByteBuffer data) {
            // A record is taken or put off as a whole, or else a large key would put off its own value for ever.
            if (headers != current) {
                if (spent >= POLL_BYTES) {
                    throw new SerializationException("this poll is full");
                }
                current = headers;
                for (Header header : headers) {
                    byte[] value = header.value();
                    spent += BYTES_PER_HEADER + header.key().length() + (value == null ? 0 : value.length);
                }
            }
            byte[] bytes = new byte[data.remaining()];
            data.get(data.position(), bytes);
            spent += bytes.length;
            return bytes;
        }

        @Override
        public byte[] deserialize(String topic, byte[] data) {
            return data;
        }

        /** Kafka logs this as an error each time that a poll is full. */
        @Override
        public String toString() {
            return "streamjudge's limit on the size of a poll, which is no error";
        }
    }
}
