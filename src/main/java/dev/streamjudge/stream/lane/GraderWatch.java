package dev.streamjudge.stream.lane;

import dev.streamjudge.io.Repeater;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.LaneGroups;
import dev.streamjudge.stream.cluster.TopicWatch;
import dev.streamjudge.stream.topology.Lane;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Looks at a grader's lanes every second, on a thread of its own. */
public final class GraderWatch implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(GraderWatch.class);
    private static final Duration WHILE_STARTING = Duration.ofMillis(100);
    private static final Duration WHILE_RUNNING = Duration.ofSeconds(1);

    private static final Duration BETWEEN_SWEEPS = Duration.ofSeconds(5);

    private final Thread thread;
    private volatile List<LaneStatus> statuses;
    private volatile boolean closed;

    public GraderWatch(Cluster cluster, Grader grader) {
        this(cluster, grader, Lane::stuckAfter);
    }

    GraderWatch(Cluster cluster, Grader grader, Function<Lane, Duration> stuckAfter) {
        List<LaneWatch> watches = cluster.topics().lanes().stream()
                .map(lane -> new LaneWatch(cluster, lane, stuckAfter.apply(lane)))
                .toList();
        statuses = watches.stream()
                .map(watch -> watch.status(LaneStatus.State.STARTING, ""))
                .toList();
        thread = Repeater.daemons("watch-lanes").newThread(() -> watch(cluster, grader, watches));
        thread.start();
    }

    /** Returns each lane's latest status, the fast lane's first. */
    public List<LaneStatus> statuses() {
        return statuses;
    }

    private void watch(Cluster cluster, Grader grader, List<LaneWatch> watches) {
        try (Consumer<byte[], byte[]> consumer = cluster.newConsumer()) {
            TopicWatch topics = new TopicWatch(cluster, cluster.topics().kept());
            SourceEnds ends = new SourceEnds(cluster);
            long lastSweep = System.nanoTime();
            while (!closed) {
                // This throws if a topic was deleted, which a lane may not notice until it next writes there.
                boolean nothingNew = ends.areUnchanged(topics.look());
                for (int index = 0; index < watches.size(); index++) {
                    update(index, watches.get(index).look(consumer, grader, nothingNew));
                }
                if (System.nanoTime() - lastSweep > BETWEEN_SWEEPS.toNanos()) {
                    abortOrphans(cluster);
                    lastSweep = System.nanoTime();
                }
                boolean starting = statuses.stream().anyMatch(lane -> lane.state() == LaneStatus.State.STARTING);
                LockSupport.parkNanos((starting ? WHILE_STARTING : WHILE_RUNNING).toNanos());
            }
        } catch (RuntimeException e) {
            if (!closed) {
                grader.failure().complete(ClusterException.of("the watch on the lanes stopped", e));
            }
        }
    }

    /** The fast lane's transactions time out about as soon as their thread drops out of its group. */
    private static void abortOrphans(Cluster cluster) {
        try {
            LaneGroups.abortOrphans(cluster, cluster.topics().slowLanes());
        } catch (ClusterException e) {
            LOG.debug("Could not look for the transactions of dead graders", e);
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
