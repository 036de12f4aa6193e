package dev.streamjudge.stream.audit;

import dev.streamjudge.io.QuietPause;
import dev.streamjudge.io.Repeater;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.Offsets;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Moves a folder's checkpoint on whenever it finds the lanes idle, from a thread of its own. */
final class Checkpointer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Checkpointer.class);
    private static final Duration PERIOD = Duration.ofSeconds(2);

    private final Checkpoint checkpoint;
    private final QuietPause whileCurrent = new QuietPause(Duration.ZERO, Duration.ofSeconds(10));
    private final Thread thread;
    private volatile boolean closed;

    Checkpointer(Cluster cluster, Checkpoint checkpoint) {
        this.checkpoint = checkpoint;
        thread = Repeater.daemons("write-checkpoints").newThread(() -> run(cluster));
        thread.start();
    }

    private void run(Cluster cluster) {
        try (TopicLogs logs = new TopicLogs(cluster)) {
            for (LockSupport.parkNanos(PERIOD.toNanos()); !closed; LockSupport.parkNanos(PERIOD.toNanos())) {
                try {
                    if (whileCurrent.isOver()) {
                        moveOnIfIdle(logs);
                    }
                } catch (IOException | RuntimeException e) {
                    // An old checkpoint only makes the next recovery read more.
                    LOG.debug("Could not write a checkpoint", e);
                }
            }
        }
    }

    private void moveOnIfIdle(TopicLogs logs) throws IOException {
        List<String> topics = logs.topics().all();
        Map<TopicPartition, Long> ends = Offsets.endsOfTopics(logs.cluster(), topics, IsolationLevel.READ_UNCOMMITTED);
        if (checkpoint.ends().entrySet().containsAll(ends.entrySet())) {
            return;
        }
        whileCurrent.reset();
        if (logs.topics().lanes().stream().anyMatch(lane -> logs.hasWaiting(lane, ends))
                || !ends.equals(logs.stableEnds(topics))
                || !ends.equals(logs.ends(topics))) {
            return;
        }
        Skips.read(logs.cluster(), checkpoint.ends()).forEach(checkpoint.skipped()::add);
        synchronized (this) {
            if (!closed) {
                checkpoint.ends().putAll(ends);
                checkpoint.write();
            }
        }
    }

    /** Nothing is written after this, as another process may then take the folder. */
    @Override
    public synchronized void close() {
        closed = true;
        LockSupport.unpark(thread);
    }
}
