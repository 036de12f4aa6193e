package dev.streamjudge.intake.files;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

/** The zips and repositories that stay open until their items are read. */
public final class OpenFiles implements Closeable {
    private final Deque<Closeable> open = new ArrayDeque<>();

    public synchronized void add(Closeable file) {
        open.push(file);
    }

    @Override
    public synchronized void close() throws IOException {
        while (!open.isEmpty()) {
            open.pop().close();
        }
    }
}
