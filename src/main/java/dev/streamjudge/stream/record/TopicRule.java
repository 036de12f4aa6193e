package dev.streamjudge.stream.record;

import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/**
 * Which records a topic takes.
 *
 * @param limit says where {@code maxBytes} comes from, as a clause that names the topic
 * @param needsKey whether it is compacted
 */
public record TopicRule(int maxBytes, String limit, boolean needsKey) {
    /** Above the limit of an event, so that a larger one arrives and gets its rejection. */
    public static final int MAX_RECORD_BYTES = 10 << 20;

    /** The most that Kafka's format adds to a batch of one record, and to each of its headers. */
    private static final int RECORD_OVERHEAD = 100;

    private static final int HEADER_OVERHEAD = 10;

    /** Returns the rule of a topic that streamjudge has created. */
    public static TopicRule ours(String topic) {
        return of(topic, TopicConfig.MAX_MESSAGE_BYTES_CONFIG, MAX_RECORD_BYTES, false);
    }

    /** Returns the rule of a topic whose records are limited by this setting. */
    public static TopicRule of(String topic, String setting, int bytes, boolean needsKey) {
        return new TopicRule(
                Math.min(bytes, MAX_RECORD_BYTES), "the topic " + topic + " has " + setting + "=" + bytes, needsKey);
    }

    /** Returns a size that is never below what a broker counts for this record alone, uncompressed. */
    public static int sizeOf(byte @Nullable [] key, byte @Nullable [] value, Headers headers) {
        int size = RECORD_OVERHEAD + lengthOf(key) + lengthOf(value);
        for (Header header : headers) {
            size += HEADER_OVERHEAD + 3 * header.key().length() + lengthOf(header.value());
        }
        return size;
    }

    public boolean takes(Record<byte[], byte[]> record) {
        return sizeOf(record.key(), record.value(), record.headers()) <= maxBytes;
    }

    private static int lengthOf(byte @Nullable [] bytes) {
        return bytes == null ? 0 : bytes.length;
    }
}
