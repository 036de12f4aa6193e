package dev.streamjudge.event;

import dev.streamjudge.io.Utf8;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A record that could not be graded.
 *
 * @param id the submission's, if it could be read
 * @param payload the start of the record's value
 * @param metadata the submission's as JSON text, if it could be read, like {@code author}
 */
public record Rejection(
        @Nullable String id,
        Reason reason,
        String message,
        Origin origin,
        String payload,
        @Nullable String author,
        @Nullable String metadata)
        implements Outcome {

    public Rejection {
        message = Utf8.cut(message, EventLimits.TEXT_BYTES);
        payload = Utf8.cut(payload, EventLimits.TEXT_BYTES);
    }

    public Rejection(@Nullable String id, Reason reason, String message, Origin origin, String payload) {
        this(id, reason, message, origin, payload, null, null);
    }

    /** Why a record is rejected. */
    public enum Reason {
        NO_VALUE,
        NOT_UTF8,
        NOT_JSON,
        TOO_LARGE,
        TOO_DEEP,
        MISSING_FIELD,
        BAD_FIELD,
        BOTH_KINDS,
        UNKNOWN_PROBLEM,
        UNKNOWN_LANGUAGE,
        KEY_MISMATCH,
        /** A fault of ours, or a reason that a later release added. */
        OTHER;

        /** Returns the reason as JSON spells it, such as {@code not-json}. */
        public String code() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        static Reason ofCode(String code) {
            return Arrays.stream(values())
                    .filter(reason -> reason.code().equals(code))
                    .findFirst()
                    .orElse(OTHER);
        }
    }
}
