package dev.streamjudge.stream.ahead;

import dev.streamjudge.event.Origin;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.record.WorkRecord;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/** Reads what waits behind a lane's threads, with a consumer that belongs to no group. For one thread at a time. */
final class WaitingPrograms implements AutoCloseable {
    private static final Duration WAIT = Duration.ofMillis(100);

    private final Cluster cluster;
    private final long writtenAfterMs;
    private final Deque<WaitingProgram> read = new ArrayDeque<>();
    private @Nullable Consumer<byte[], byte[]> consumer;

    /** Passes over the records whose timestamps are not after this one. */
    WaitingPrograms(Cluster cluster, long writtenAfterMs) {
        this.cluster = cluster;
        this.writtenAfterMs = writtenAfterMs;
    }

    /** Returns the next program at or after these offsets, or none if a short wait finds none. It returns each once. */
    Optional<WaitingProgram> next(Map<TopicPartition, Long> from) {
        if (read.isEmpty()) {
            if (consumer == null) {
                consumer = cluster.newFollower(Map.of(
                        ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG,
                        (int) WAIT.toMillis(),
                        ConsumerConfig.FETCH_MAX_BYTES_CONFIG,
                        1 << 20));
            }
            aim(consumer, from);
            consumer.poll(WAIT).forEach(this::keep);
        }
        return Optional.ofNullable(read.poll());
    }

    /** Other partitions stay assigned, and paused, so that it keeps its place in them. */
    private static void aim(Consumer<byte[], byte[]> consumer, Map<TopicPartition, Long> from) {
        Set<TopicPartition> known = consumer.assignment();
        Set<TopicPartition> all = new HashSet<>(known);
        if (all.addAll(from.keySet())) {
            consumer.assign(all);
        }
        from.forEach((partition, offset) -> {
            if (!known.contains(partition) || consumer.position(partition) < offset) {
                consumer.seek(partition, offset);
            }
        });
        consumer.pause(all.stream().filter(other -> !from.containsKey(other)).toList());
        consumer.resume(from.keySet());
    }

    private void keep(ConsumerRecord<byte[], byte[]> record) {
        boolean isWork = WorkRecord.isReplay(record.headers())
                ? !WorkRecord.isQuickReplay(record.headers())
                : WorkRecord.originIn(record.headers()).isPresent();
        if (isWork && record.value() != null && record.timestamp() > writtenAfterMs) {
            read.add(new WaitingProgram(
                    new Record<>(record.key(), record.value(), record.timestamp(), record.headers()),
                    new Origin(record.topic(), record.partition(), record.offset())));
        }
    }

    /** A later call of {@link #next} begins anew. */
    @Override
    public void close() {
        read.clear();
        Consumer<byte[], byte[]> open = consumer;
        consumer = null;
        if (open != null) {
            open.close(CloseOptions.timeout(WAIT));
        }
    }
}
