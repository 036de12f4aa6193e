package dev.streamjudge.stream.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.stream.record.RecordKeys;
import dev.streamjudge.stream.record.SubmitterHeaders;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A record that was read from a topic. Its {@code origin} is its own place, even if it is an outcome. */
public record ScannedRecord(
        Origin origin, long timestamp, byte @Nullable [] rawKey, byte @Nullable [] value, Headers headers) {
    private static final Logger LOG = LoggerFactory.getLogger(ScannedRecord.class);

    /** Returns the start of its key as text, unless that is blank. */
    public @Nullable String key() {
        return RecordKeys.read(rawKey);
    }

    /** Reads it as a verdict or a rejection, unless no grader wrote it. */
    public Optional<Outcome> outcome() {
        try {
            return Optional.of(OutcomeJson.read(value == null ? new byte[0] : value));
        } catch (IllegalArgumentException e) {
            LOG.warn("Passing over a record that no grader wrote, at {}", origin);
            return Optional.empty();
        }
    }

    /** Reads it as a submission, unless a lane would reject it for its form. */
    public Optional<Submission> submission() {
        try {
            return Optional.of(SubmissionJson.read(value, null, key()));
        } catch (BadSubmissionException e) {
            return Optional.empty();
        }
    }

    /** Returns the id of its submission, if even that can be read. */
    public @Nullable String submittedId() {
        try {
            return SubmissionJson.read(value, null, key()).id();
        } catch (BadSubmissionException e) {
            return e.id();
        }
    }

    /** Returns the headers that a grader has given this outcome. */
    public SubmitterHeaders outcomeHeaders() {
        return SubmitterHeaders.passedOn(headers);
    }

    /** Returns the headers that the outcome of this submission is to have. */
    public SubmitterHeaders submitterHeaders() {
        return SubmitterHeaders.submitted(headers);
    }

    /** Returns the last header of this name as text. */
    public Optional<String> header(String name) {
        return Optional.ofNullable(headers.lastHeader(name)).map(Header::value).map(value -> new String(value, UTF_8));
    }

    public static ScannedRecord of(ConsumerRecord<byte[], byte[]> record) {
        return new ScannedRecord(
                new Origin(record.topic(), record.partition(), record.offset()),
                record.timestamp(),
                record.key(),
                record.value(),
                record.headers());
    }
}
