package dev.streamjudge.stream.lane;

import dev.streamjudge.judge.Judge;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.stream.topology.Topologies;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** This process's share of the grading on a cluster. */
public final class Grader implements AutoCloseable {
    private static final int CORES_PER_FAST_THREAD = 4;
    private static final Duration HEAD_START = Duration.ofSeconds(3);

    private final Cluster cluster;
    private final Judge judge;
    private final String workerName;
    private final int threads;
    private final GradingListener listener;
    private final CompletableFuture<ClusterException> failure = new CompletableFuture<>();
    private final RunningLane fastLane;
    private volatile @Nullable RunningLane slowLane;
    private volatile String sandboxObstacle = "";
    private boolean closed;

    /**
     * Starts the fast lane.
     *
     * @param workerName the same at every start, and unique among the live graders
     * @param threads how many programs to run at once
     */
    public Grader(Cluster cluster, Judge judge, String workerName, int threads, GradingListener listener) {
        this.listener = listener;
        this.cluster = cluster;
        this.judge = judge;
        this.workerName = workerName;
        this.threads = threads;
        fastLane = new RunningLane(
                Topologies.fastLane(cluster.topics(), judge, listener),
                LaneSettings.fastLane(cluster.topics(), cluster.settings()),
                workerName,
                fastThreads(threads),
                failure);
    }

    static int fastThreads(int threads) {
        return Math.max(1, threads / CORES_PER_FAST_THREAD);
    }

    /** Waits a little for the fast lane. After a crash all readers wait for it, so nothing should compete with it. */
    public void giveFastLaneAHeadStart() {
        fastLane.awaitStart(HEAD_START);
    }

    /** Starts the slow lane unless it has started. If the sandbox cannot start, says why, and programs stay waiting. */
    public synchronized Optional<String> startSlowLane() {
        if (slowLane != null || closed) {
            return Optional.empty();
        }
        Optional<String> obstacle = judge.sandboxObstacle();
        if (obstacle.isEmpty()) {
            slowLane = new RunningLane(
                    Topologies.slowLane(cluster.topics(), judge, listener),
                    LaneSettings.slowLane(cluster.topics(), cluster.settings()),
                    workerName,
                    threads,
                    failure);
        }
        sandboxObstacle = obstacle.orElse("");
        return obstacle;
    }

    RunningLane fastLane() {
        return fastLane;
    }

    @Nullable
    RunningLane slowLane() {
        return slowLane;
    }

    String sandboxObstacle() {
        return sandboxObstacle;
    }

    /** Completes when a lane has stopped by itself, which it does not recover from. */
    public CompletableFuture<ClusterException> failure() {
        return failure;
    }

    /** Stops at once. A program that was running gets no verdict from here, and is run again by the next grader. */
    @Override
    public synchronized void close() {
        closed = true;
        RunningLane slow = slowLane;
        CompletableFuture<Void> fastClosed = CompletableFuture.runAsync(fastLane::close);
        if (slow != null) {
            slow.close(judge::cancel);
        }
        fastClosed.join();
    }
}
