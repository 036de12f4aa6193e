package dev.streamjudge.report;

import java.io.Closeable;
import java.io.IOException;

/** Takes rows in input order, from one thread. It may keep something for each author, but only a bounded number of rows. */
public interface Report extends Closeable {
    void add(Row row) throws IOException;

    /** Shows what can be shown so far: no row is about to follow. */
    default void flush() throws IOException {}

    /** Completes the report after the last row. */
    void finish() throws IOException;

    /** Frees what the report holds. A file that was not finished is not left behind. */
    @Override
    default void close() throws IOException {}
}
