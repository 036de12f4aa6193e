package dev.streamjudge.intake.table;

import dev.streamjudge.intake.files.FileContent;

/**
 * A file or pipe that is taken for a table.
 *
 * @param size in bytes, or {@link #UNKNOWN_SIZE} for a pipe, which can be opened only once
 */
public record TableFile(String name, long size, FileContent content) {
    public static final long UNKNOWN_SIZE = -1;
    public static final String STDIN = "stdin";

    public boolean isPipe() {
        return size == UNKNOWN_SIZE;
    }
}
