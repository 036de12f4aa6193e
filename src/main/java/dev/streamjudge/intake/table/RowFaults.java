package dev.streamjudge.intake.table;

import dev.streamjudge.io.TextDecoder;
import org.jspecify.annotations.Nullable;

/** The causes that all formats give for a record that cannot be read. */
final class RowFaults {
    static final String GARBLED =
            "some bytes are not valid in the table's encoding; save it as UTF-8, or name the encoding with --encoding";

    static final String REST_NOT_READ = "; the rest of the file was not read";

    private RowFaults() {}

    static boolean isGarbled(String text) {
        return text.indexOf(TextDecoder.INVALID) >= 0;
    }

    static String idOr(@Nullable String id, String defaultId) {
        return id != null && !isGarbled(id) ? id : defaultId;
    }
}
