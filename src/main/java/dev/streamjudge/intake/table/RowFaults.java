package dev.streamjudge.intake.table;

import dev.streamjudge.io.DecodingReader;
import org.jspecify.annotations.Nullable;

/** The causes that both formats give for a record that cannot be read. */
final class RowFaults {
    static final String GARBLED =
            "some bytes are not valid in the table's encoding; save it as UTF-8, or name the encoding with --encoding";

    private RowFaults() {}

    static String idOr(@Nullable String id, String defaultId) {
        return id != null && id.indexOf(DecodingReader.INVALID) < 0 ? id : defaultId;
    }

    /** Names the lines that were lost with a broken record. */
    static String extent(long firstLine, long lastLine) {
        return lastLine > firstLine ? "; passed over up to line " + lastLine : "";
    }
}
