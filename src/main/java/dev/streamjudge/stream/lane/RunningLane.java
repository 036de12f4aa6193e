package dev.streamjudge.stream.lane;

import dev.streamjudge.stream.cluster.ClusterException;
import java.time.Duration;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.FencedInstanceIdException;
import org.apache.kafka.common.errors.GroupAuthorizationException;
import org.apache.kafka.common.errors.TransactionalIdAuthorizationException;
import org.apache.kafka.streams.CloseOptions;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.ThreadMetadata;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.errors.MissingSourceTopicException;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;

/** One running Kafka Streams application. */
final class RunningLane implements AutoCloseable {
    private static final Duration CLOSE_TIMEOUT = Duration.ofSeconds(20);

    private final KafkaStreams streams;
    private final CompletableFuture<Boolean> stopping = new CompletableFuture<>();
    private final CompletableFuture<Boolean> running = new CompletableFuture<>();
    private volatile boolean closing;
    private volatile boolean lackedTopic;

    /** Starts a lane; if one of its threads dies, the whole lane stops and {@code failure} says why. */
    RunningLane(
            Topology topology,
            Properties settings,
            String workerName,
            int threads,
            CompletableFuture<ClusterException> failure) {
        String id = settings.getProperty(StreamsConfig.APPLICATION_ID_CONFIG);
        streams = LaneSettings.application(topology, settings, workerName, threads);
        streams.setUncaughtExceptionHandler(thrown -> {
            if (ClusterException.isCausedBy(thrown, MissingSourceTopicException.class)) {
                lackedTopic = true;
            }
            if (!closing) {
                failure.complete(explain(id, workerName, thrown));
            }
            return StreamThreadExceptionResponse.SHUTDOWN_CLIENT;
        });
        streams.setStateListener((state, previous) -> {
            if (state == KafkaStreams.State.RUNNING) {
                running.complete(true);
            } else if (state.hasStartedOrFinishedShuttingDown()) {
                stopping.complete(true);
            }
            if (state.hasCompletedShutdown() && !closing) {
                failure.complete(new ClusterException(id + " stopped"));
            }
        });
        streams.start();
    }

    private static ClusterException explain(String id, String workerName, Throwable thrown) {
        if (ClusterException.isCausedBy(thrown, TransactionalIdAuthorizationException.class)) {
            return new ClusterException(id + " stopped: permission denied; grant this principal Write on the"
                    + " transactional ids that start with " + id + "-");
        } else if (ClusterException.isCausedBy(thrown, FencedInstanceIdException.class)) {
            return new ClusterException(id + " stopped, as another grader has taken the name " + workerName, thrown);
        } else if (ClusterException.isCausedBy(thrown, GroupAuthorizationException.class)) {
            return new ClusterException("cannot join the group " + id, thrown);
        }
        return new ClusterException(id + " stopped", thrown);
    }

    boolean isRunning() {
        return streams.state() == KafkaStreams.State.RUNNING;
    }

    boolean hasRun() {
        return running.isDone();
    }

    /** Waits until the lane has run or has stopped, or else for so long. */
    void awaitStart(Duration longest) {
        CompletableFuture.anyOf(running, stopping)
                .completeOnTimeout(false, longest.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    /** Tells whether it stopped because a topic that it reads is gone. */
    boolean lackedTopic() {
        return lackedTopic;
    }

    boolean hasStopped() {
        return stopping.isDone();
    }

    Map<String, Set<TopicPartition>> partitionsByThread() {
        return streams.metadataForLocalThreads().stream()
                .collect(Collectors.toMap(
                        ThreadMetadata::threadName,
                        thread -> thread.activeTasks().stream()
                                .flatMap(task -> task.topicPartitions().stream())
                                .collect(Collectors.toSet())));
    }

    /** Stops, and leaves the group, so that other graders take over at once. */
    @Override
    public void close() {
        closing = true;
        try {
            streams.close(CloseOptions.groupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP)
                    .withTimeout(CLOSE_TIMEOUT));
        } finally {
            stopping.complete(true);
        }
    }

    CompletableFuture<Void> closeInBackground() {
        return CompletableFuture.runAsync(this::close, task -> new Thread(task, "close-lane").start());
    }

    /** Waits until the lane has begun to stop. A thread that is running a program ends only when that does. */
    void awaitStopping() {
        stopping.join();
    }
}
