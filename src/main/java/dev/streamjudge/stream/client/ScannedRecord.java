package dev.streamjudge.stream.client;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import java.util.Optional;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;

/** A record that a {@link TopicScan} has read, with its own place as {@code origin}. */
public record ScannedRecord(
        Origin origin, long timestamp, @Nullable String key, byte @Nullable [] value, Headers headers) {
    /** Reads it as a verdict or a rejection, unless no grader wrote it. */
    public Optional<Outcome> outcome() {
        return OutcomeReader.read(value, origin);
    }
}
