package dev.streamjudge.stream.client;

import dev.streamjudge.event.Outcome;
import dev.streamjudge.io.Repeater;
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
    private final OutcomeCursor seen = new OutcomeCursor();
    private volatile boolean closed;

    /** Begins with about so many recent outcomes, but with none before {@code notBefore}. */
    public OutcomeFeed(Cluster cluster, int recent, OutcomeCursor notBefore, Consumer<Outcome> consumer) {
        OutcomeReader reader = OutcomeReader.following(cluster, ends -> {
            OutcomeCursor start = ends.back(recent);
            start.advanceTo(notBefore);
            return start;
        });
        Thread thread = Repeater.daemons("feed-outcomes").newThread(() -> feed(reader, consumer));
        thread.start();
    }

    /** Waits, but not long, until the outcomes that were there at the start have been passed on. */
    public void awaitRecent() {
        caughtUp.completeOnTimeout(false, CATCH_UP.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    /** Returns the place after every record that the consumer has been given. */
    public OutcomeCursor seen() {
        return seen.copy();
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
                for (ScannedRecord record :
                        reader.pollRecords(caughtUp.isDone() ? Cluster.FOLLOWER_WAIT : Duration.ofMillis(20))) {
                    seen.pass(record.origin());
                    record.outcome().ifPresent(consumer);
                }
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
