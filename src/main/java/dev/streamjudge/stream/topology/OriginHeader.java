package dev.streamjudge.stream.topology;

import dev.streamjudge.event.Origin;
import java.nio.charset.StandardCharsets;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;

/** Carries a submission's place through the work topic, as {@code topic:partition:offset}. */
final class OriginHeader {
    private static final String NAME = "origin";

    private OriginHeader() {}

    static Headers of(Origin origin) {
        String place = origin.topic() + ":" + origin.partition() + ":" + origin.offset();
        return new RecordHeaders().add(NAME, place.getBytes(StandardCharsets.UTF_8));
    }

    static Origin read(Headers headers) {
        Header header = headers.lastHeader(NAME);
        byte[] value = header == null || header.value() == null ? new byte[0] : header.value();
        String[] parts = new String(value, StandardCharsets.UTF_8).split(":", -1);
        if (parts.length != 3) {
            throw new IllegalArgumentException("the record has no origin");
        }
        return new Origin(parts[0], Integer.parseInt(parts[1]), Long.parseLong(parts[2]));
    }
}
