package dev.streamjudge.io;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a step again and again on a daemon thread, with a pause before each run, until it is closed. */
public final class Repeater implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Repeater.class);

    private final ScheduledExecutorService thread;

    public Repeater(String name, Duration pause, Runnable step) {
        thread = Executors.newSingleThreadScheduledExecutor(daemons(name));
        Runnable guarded = () -> {
            try {
                step.run();
            } catch (RuntimeException e) {
                if (!thread.isShutdown()) {
                    LOG.warn("A run of {} failed: {}", name, e.toString());
                }
            }
        };
        var unused = thread.scheduleWithFixedDelay(guarded, pause.toNanos(), pause.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** Makes threads of this name that do not keep the process alive. */
    public static ThreadFactory daemons(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** Gives a thread that has been told to stop some time to do so. */
    public static void awaitEnd(Thread thread, Duration longest) {
        try {
            thread.join(longest.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
