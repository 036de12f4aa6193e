package dev.streamjudge.stream.client;

import dev.streamjudge.event.Outcome;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Passes the most recent outcomes, and then each new one, to a consumer, from a thread of its own. */
public final class OutcomeFeed implements AutoCloseable {
    private static final Duration CATCH_UP = Duration.ofSeconds(20);

    private final CompletableFuture<ClusterException> failure = new CompletableFuture<>();
    private final CompletableFuture<Boolean> caughtUp = new CompletableFuture<>();
    private volatile boolean closed;

    public OutcomeFeed(Cluster cluster, int recent, Consumer<Outcome> consumer) {
        OutcomeReader reader = OutcomeReader.fromRecent(cluster, recent);
        Thread thread = new Thread(() -> feed(reader, consumer), "feed-outcomes");
        thread.setDaemon(true);
        thread.start();
    }

    /** Waits, but not long, until the outcomes that were there at the start have been passed on. */
    public void awaitRecent() {
        caughtUp.completeOnTimeout(false, CATCH_UP.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    /** Completes if the feed stops by itself. */
    public CompletableFuture<ClusterException> failure() {
        return failure;
    }

    private void feed(OutcomeReader reader, Consumer<Outcome> consumer) {
        try (reader) {
            while (!closed) {
                if (!caughtUp.isDone() && reader.hasReadThePast()) {
                    caughtUp.complete(true);
                }
                reader.poll(Duration.ofMillis(100)).forEach(consumer);
            }
        } catch (RuntimeException e) {
            failure.complete(ClusterException.of("cannot read the verdicts", e));
        }
    }

    @Override
    public void close() {
        closed = true;
    }
}
