package dev.streamjudge.stream.copy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.stream.client.OriginLongs;
import dev.streamjudge.stream.client.OriginSet;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;

/** Where each copied submission is in the target, and which of them have an outcome there. */
final class OriginMoves {
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final String from;
    private final String to;

    /** Each offset in the target, plus one. The partition stays. */
    private final OriginLongs offsets = new OriginLongs();

    private final OriginSet settled = new OriginSet();
    private long unsettled;

    OriginMoves(Topics source, Topics target) {
        from = source.submissions();
        to = target.submissions();
    }

    void add(Origin inSource, Origin inTarget) {
        offsets.put(inSource, inTarget.offset() + 1);
        unsettled++;
    }

    Optional<Origin> inTarget(Origin inSource) {
        long offset = inSource.topic().equals(from) ? offsets.get(inSource) - 1 : -1;
        return offset < 0 ? Optional.empty() : Optional.of(new Origin(to, inSource.partition(), offset));
    }

    /** Returns an outcome's record with its origin in the target, unless its submission was not copied. */
    Optional<ScannedRecord> moved(ScannedRecord record) {
        Origin old = record.outcome().map(Outcome::origin).orElse(null);
        Origin origin = old == null ? null : inTarget(old).orElse(null);
        if (old == null || origin == null) {
            return Optional.empty();
        }
        if (settled.add(old)) {
            unsettled--;
        }
        byte[] json = withOrigin(Objects.requireNonNull(record.value()), origin);
        return Optional.of(
                new ScannedRecord(record.origin(), record.timestamp(), record.rawKey(), json, record.headers()));
    }

    boolean lacksOutcome(Origin inSource) {
        return !settled.contains(inSource);
    }

    boolean allHaveOutcomes() {
        return unsettled == 0;
    }

    /** Changes no other byte, as a later release may have written fields that this one lacks. */
    private static byte[] withOrigin(byte[] json, Origin origin) {
        String text = new String(json, UTF_8);
        try (JsonParser in = JSON.createParser(text)) {
            in.nextToken();
            while (!"origin".equals(in.nextFieldName())) {
                in.nextToken();
                in.skipChildren();
            }
            in.nextToken();
            int start = (int) in.currentTokenLocation().getCharOffset();
            in.skipChildren();
            int end = (int) in.currentTokenLocation().getCharOffset() + 1;
            // A topic's name has no character that JSON escapes.
            String moved = "{\"topic\":\"" + origin.topic() + "\",\"partition\":" + origin.partition() + ",\"offset\":"
                    + origin.offset() + "}";
            return (text.substring(0, start) + moved + text.substring(end)).getBytes(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
