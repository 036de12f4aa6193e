package dev.streamjudge.stream.lane;

import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.topology.Topics;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Looks at a grader's lanes a few times a second, on a thread of its own. */
public final class GraderWatch implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(GraderWatch.class);
    private static final Duration WHILE_STARTING = Duration.ofMillis(100);
    private static final Duration WHILE_RUNNING = Duration.ofSeconds(1);

    private final Thread thread;
    private volatile List<LaneStatus> statuses;
    private volatile boolean closed;

    public GraderWatch(Cluster cluster, Grader grader) {
        this(cluster, grader, LaneSettings.FAST_LANE_TIMEOUT.multipliedBy(2), LaneSettings.SLOW_LANE_TIMEOUT);
    }

    GraderWatch(Cluster cluster, Grader grader, Duration fastPatience, Duration slowPatience) {
        Topics topics = cluster.topics();
        LaneWatch fast = new LaneWatch(
                cluster, "fast", topics.fastLaneId(), List.of(topics.submissions(), topics.results()), fastPatience);
        LaneWatch slow = new LaneWatch(cluster, "slow", topics.slowLaneId(), List.of(topics.work()), slowPatience);
        statuses = List.of(fast.status(LaneStatus.State.STARTING, ""), slow.status(LaneStatus.State.STARTING, ""));
        thread = new Thread(() -> watch(cluster, grader, fast, slow), "watch-lanes");
        thread.setDaemon(true);
        thread.start();
    }

    /** Returns the fast lane's latest status, and the slow lane's. */
    public List<LaneStatus> statuses() {
        return statuses;
    }

    private void watch(Cluster cluster, Grader grader, LaneWatch fast, LaneWatch slow) {
        try (Consumer<byte[], byte[]> consumer = cluster.newConsumer()) {
            while (!closed) {
                update(0, fast.look(consumer, grader.fastLane(), ""));
                update(1, slow.look(consumer, grader.slowLane(), grader.sandboxObstacle()));
                boolean starting = statuses.stream().anyMatch(lane -> lane.state() == LaneStatus.State.STARTING);
                LockSupport.parkNanos((starting ? WHILE_STARTING : WHILE_RUNNING).toNanos());
            }
        } catch (RuntimeException e) {
            if (!closed) {
                grader.failure().complete(new ClusterException("the watch on the lanes stopped", e));
            }
        }
    }

    private void update(int index, LaneStatus status) {
        List<LaneStatus> updated = new ArrayList<>(statuses);
        LaneStatus before = updated.set(index, status);
        statuses = List.copyOf(updated);
        if (!closed && status.state() != before.state() && status.state() == LaneStatus.State.STUCK) {
            LOG.warn("The {} lane is stuck: {}", status.name(), status.detail());
        } else if (status.state() != before.state() && status.state() == LaneStatus.State.GRADING) {
            LOG.info("The {} lane is grading", status.name());
        }
    }

    @Override
    public void close() {
        closed = true;
        thread.interrupt();
    }
}
