package dev.streamjudge.stream.publish;

import dev.streamjudge.io.Repeater;
import dev.streamjudge.problem.KnownProblems;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.topology.GradingContext;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a process's known problems up with those that are published. It reads only when it is asked to. */
public final class PublishedProblems implements GradingContext.ProblemUpdates, AutoCloseable {
    private final Supplier<Cluster> connection;
    private final KnownProblems known;

    /** The log is used on this thread alone, so that callers can share one reading, or stop waiting for it. */
    private final ExecutorService reader =
            Executors.newSingleThreadExecutor(Repeater.daemons("read-published-problems"));

    /** A version keeps its instance, as others remember things by that. */
    private final Map<Manifest, Problem> problems = new HashMap<>();

    private @Nullable ManifestLog log;
    private long knownVersion;
    private @Nullable CompletableFuture<Boolean> queued;
    private volatile long completeBefore = System.nanoTime();

    /** The connection is asked for no earlier than the first problem that is not built in. */
    public PublishedProblems(Supplier<Cluster> connection, KnownProblems known) {
        this.connection = connection;
        this.known = known;
    }

    /** Adds what is published now to a command's problems. */
    public static void readOnce(Cluster cluster, KnownProblems known) {
        try (PublishedProblems published = new PublishedProblems(() -> cluster, known)) {
            published.catchUp();
        }
    }

    @Override
    public void await(String problem, long sinceNanos) {
        if (completeBefore - sinceNanos < 0 && !known.isBuiltIn(problem)) {
            catchUp();
        }
    }

    /** Returns once all that was published before this call is known. */
    public void catchUp() {
        try {
            nextReading().join();
        } catch (CompletionException e) {
            throw ClusterException.of(
                    "cannot read the published problems", Objects.requireNonNullElse(e.getCause(), e));
        }
    }

    /** Like {@link #catchUp}, but returns false if that fails or takes longer. */
    public boolean catchUpWithin(Duration longest) {
        return nextReading()
                .exceptionally(failure -> false)
                .completeOnTimeout(false, longest.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private synchronized CompletableFuture<Boolean> nextReading() {
        if (queued == null) {
            queued = CompletableFuture.supplyAsync(this::read, reader);
        }
        return queued;
    }

    private boolean read() {
        synchronized (this) {
            queued = null;
        }
        long start = System.nanoTime();
        Cluster cluster = connection.get();
        if (log == null) {
            log = new ManifestLog(cluster);
        }
        log.catchUp();
        if (log.version() != knownVersion) {
            knownVersion = log.version();
            List<Manifest> manifests = log.all();
            problems.keySet().retainAll(new HashSet<>(manifests));
            known.setPublished(manifests.stream()
                    .map(manifest -> problems.computeIfAbsent(
                            manifest, fresh -> new PublishedProblem(fresh, cluster, known.bundles())))
                    .toList());
        }
        completeBefore = start;
        return true;
    }

    @Override
    public synchronized void close() {
        if (!reader.isShutdown()) {
            reader.execute(() -> Optional.ofNullable(log).ifPresent(ManifestLog::close));
            reader.shutdown();
        }
    }
}
