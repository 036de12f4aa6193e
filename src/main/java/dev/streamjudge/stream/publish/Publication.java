package dev.streamjudge.stream.publish;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A record on the first partition of the topic of problems. A long publication has several under one key.
 *
 * @param withdraw the ids of problems
 * @param more whether another record follows, without which this one does not count
 */
record Publication(List<Manifest> publish, List<String> withdraw, boolean more) {
    static final int PARTITION = 0;
    static final String KEY_PREFIX = "publication-";

    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    Publication {
        publish = List.copyOf(publish);
        withdraw = List.copyOf(withdraw);
    }

    static Optional<Publication> read(byte @Nullable [] json) {
        try {
            return json == null ? Optional.empty() : Optional.ofNullable(JSON.readValue(json, Publication.class));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    byte[] write() throws IOException {
        return JSON.writeValueAsBytes(this);
    }
}
