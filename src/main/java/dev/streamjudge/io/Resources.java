package dev.streamjudge.io;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a command has opened. It is closed once, newest first, by the command's end or by a signal. */
public final class Resources implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Resources.class);

    /** Opens something. */
    public interface Opener<T> {
        T open() throws IOException;
    }

    private final Deque<AutoCloseable> open = new ArrayDeque<>();
    private final Thread onSignal = new Thread(this::closeAll, "close-on-signal");
    private volatile boolean closed;

    public Resources() {
        Runtime.getRuntime().addShutdownHook(onSignal);
    }

    /** Opens a resource. A signal meanwhile waits for that, so that nothing is left half open. */
    public synchronized <T extends AutoCloseable> T add(Opener<T> opener) throws IOException {
        if (closed) {
            throw new CancellationException();
        }
        T resource = opener.open();
        open.push(resource);
        return resource;
    }

    /** Tells whether this process has been told to stop, after which errors are expected and need no report. */
    public static boolean isShuttingDown() {
        try {
            return Runtime.getRuntime().removeShutdownHook(new Thread(() -> {}));
        } catch (IllegalStateException e) {
            return true;
        }
    }

    @Override
    public void close() {
        closeAll();
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException e) {
            // The hook is running, and finds nothing left to do.
        }
    }

    private void closeAll() {
        closed = true;
        synchronized (this) {
            for (AutoCloseable resource = open.poll(); resource != null; resource = open.poll()) {
                try {
                    resource.close();
                } catch (Exception e) {
                    LOG.warn("Could not close {}", resource, e);
                }
            }
        }
    }
}
