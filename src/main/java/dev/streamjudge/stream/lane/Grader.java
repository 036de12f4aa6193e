package dev.streamjudge.stream.lane;

import dev.streamjudge.judge.Judge;
import dev.streamjudge.stream.ahead.EarlyGrader;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.LaneGroups;
import dev.streamjudge.stream.topology.GradingContext;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.stream.topology.Lane;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.ProgramSlots;
import dev.streamjudge.stream.topology.SlowLane;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** This process's share of the grading on a cluster. */
public final class Grader implements AutoCloseable {
    private static final Duration HEAD_START = Duration.ofSeconds(3);

    private final Cluster cluster;
    private final Judge judge;
    private final String workerName;
    private final int threads;
    private final GradingContext context;
    private final CompletableFuture<ClusterException> failure = new CompletableFuture<>();
    private final Map<Lane, RunningLane> running = new ConcurrentHashMap<>();
    private final Instant start = Instant.now();
    private final List<EarlyGrader> earlyGraders = new ArrayList<>();
    private final RunningLane fastLane;
    private volatile String sandboxObstacle = "";
    private boolean closed;

    /**
     * Starts the fast lane.
     *
     * @param workerName the same at every start, and unique among the live graders
     * @param threads how many programs to run at once
     */
    public Grader(Cluster cluster, Judge judge, String workerName, int threads, GradingListener listener) {
        this(cluster, judge, workerName, threads, listener, GradingContext.ProblemUpdates.NONE);
    }

    /** Starts one that also grades published problems. */
    public Grader(
            Cluster cluster,
            Judge judge,
            String workerName,
            int threads,
            GradingListener listener,
            GradingContext.ProblemUpdates updates) {
        this.context = new GradingContext(judge, listener, new ProgramSlots(threads), updates);
        this.cluster = cluster;
        this.judge = judge;
        this.workerName = workerName;
        this.threads = threads;
        fastLane = run(Lanes.FAST, context);
    }

    private void runSlow(SlowLane lane) {
        if (threads == 1) {
            // While a lone thread is busy, no slot is free.
            run(lane, context);
            return;
        }
        EarlyGrader early = new EarlyGrader(cluster, lane, context, threads, start);
        earlyGraders.add(early);
        run(lane, context.with(early));
    }

    private RunningLane run(Lane lane, GradingContext grading) {
        RunningLane started = new RunningLane(
                lane.topology(cluster.topics(), grading),
                LaneSettings.of(lane, cluster.topics(), cluster.settings()),
                workerName,
                lane.threads(threads),
                failure);
        running.put(lane, started);
        return started;
    }

    /** Waits a little for the fast lane. After a crash all readers wait for it, so nothing should compete with it. */
    public void giveFastLaneAHeadStart() {
        fastLane.awaitStart(HEAD_START);
    }

    /** Starts those of these lanes that have not started. If the sandbox cannot start, returns why and starts none. */
    public synchronized Optional<String> start(List<SlowLane> lanes) {
        List<SlowLane> idle =
                lanes.stream().filter(lane -> !running.containsKey(lane)).toList();
        if (idle.isEmpty() || closed) {
            return Optional.empty();
        }
        Optional<String> obstacle = judge.sandboxObstacle();
        if (obstacle.isEmpty()) {
            idle.forEach(this::runSlow);
        }
        sandboxObstacle = obstacle.orElse("");
        return obstacle;
    }

    /** Returns null if the lane has not been started. */
    @Nullable
    RunningLane running(Lane lane) {
        return running.get(lane);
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
        earlyGraders.forEach(EarlyGrader::stop);
        List<CompletableFuture<Void>> closing =
                running.values().stream().map(RunningLane::closeInBackground).toList();
        List<RunningLane> slow =
                running.values().stream().filter(lane -> !lane.equals(fastLane)).toList();
        if (!slow.isEmpty()) {
            // The lanes share the judge, so all must be stopping before it drops their programs.
            slow.forEach(RunningLane::awaitStopping);
            judge.cancel();
        }
        closing.forEach(CompletableFuture::join);
        earlyGraders.forEach(EarlyGrader::close);
        running.forEach((lane, stopped) -> {
            if (stopped.lackedTopic()) {
                // Kafka would hand the same error to these members when they return, though the topic is back.
                LaneGroups.removeWorker(cluster, lane, workerName, lane.threads(threads));
            }
        });
    }
}
