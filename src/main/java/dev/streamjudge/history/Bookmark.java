package dev.streamjudge.history;

import dev.streamjudge.event.Origin;
import java.util.zip.CRC32C;

/** The last record of a partition that the index has taken in. If the topic has another there, it is another history. */
public record Bookmark(Origin place, long checksum) {
    public static Bookmark of(Origin place, byte[] value) {
        CRC32C checksum = new CRC32C();
        checksum.update(value);
        return new Bookmark(place, checksum.getValue());
    }
}
