package dev.streamjudge.stream.progress;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.streamjudge.io.Repeater;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.TopicSetup;
import dev.streamjudge.stream.topology.OptionalTopic;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.KafkaException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Follows the progress that all graders report from now on, and keeps the latest for each id. */
public final class ProgressFeed implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ProgressFeed.class);
    private static final int MAX_IDS = 10_000;
    private static final Duration POLL = Duration.ofSeconds(3);

    private final Cache<String, ProgressEvent> latest = Caffeine.newBuilder()
            .maximumSize(MAX_IDS)
            .expireAfterWrite(Duration.ofHours(1))
            .build();
    private volatile boolean closed;

    public ProgressFeed(Cluster cluster) {
        Repeater.daemons("follow-progress").newThread(() -> follow(cluster)).start();
    }

    public Optional<ProgressEvent> of(String id) {
        return Optional.ofNullable(latest.getIfPresent(id));
    }

    private void follow(Cluster cluster) {
        String topic = cluster.topics().nameOf(OptionalTopic.PROGRESS);
        try (Consumer<byte[], byte[]> consumer = cluster.newFollower(Map.of())) {
            consumer.assign(cluster.insist(() -> TopicSetup.partitionsOf(consumer, topic)));
            consumer.seekToEnd(consumer.assignment());
            while (!closed) {
                consumer.poll(POLL)
                        .forEach(record -> ProgressEvent.read(record.value()).ifPresent(this::keep));
            }
        } catch (KafkaException | ClusterException e) {
            if (!closed) {
                LOG.warn("Progress is no longer shown: {}", e.getMessage());
            }
        }
    }

    private void keep(ProgressEvent event) {
        latest.asMap().merge(event.id(), event, (known, next) -> next.isOutdatedBy(known) ? known : next);
    }

    @Override
    public void close() {
        closed = true;
    }
}
