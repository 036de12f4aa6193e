package dev.streamjudge.stream.client;

import dev.streamjudge.event.Origin;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.Offsets;
import dev.streamjudge.stream.cluster.TopicSetup;
import dev.streamjudge.stream.topology.FastLane;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Reads a topic's committed records, one partition after another, up to ends that are fixed when it is opened. */
public final class TopicScan implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(100);

    /** Longer than a dead grader's transaction can hold up the readers of a public topic. */
    private static final Duration PATIENCE = FastLane.TRANSACTION_TIMEOUT.plusSeconds(60);

    private record Range(TopicPartition partition, long from, long end) {}

    private final Consumer<byte[], byte[]> consumer;
    private final Map<TopicPartition, Long> starts;
    private final Deque<Range> ranges = new ArrayDeque<>();
    private Iterator<ConsumerRecord<byte[], byte[]>> fetched = Collections.emptyIterator();
    private long fetchedEnd;

    /**
     * Reads all that was committed before this call. On the graders' topics that means waiting for open transactions,
     * which hide later ones; those of other people's producers may last long, and the graders stop at them too.
     */
    public TopicScan(Cluster cluster, String topic) {
        this(cluster, topic, partition -> 0, partition -> Long.MAX_VALUE);
    }

    /** Returns where a scan that was opened now would end. */
    public static Map<TopicPartition, Long> endsOf(Cluster cluster, String topic) {
        try (TopicScan scan = new TopicScan(cluster, topic)) {
            return scan.ranges.stream().collect(Collectors.toMap(Range::partition, Range::end));
        }
    }

    /** Reads only the offsets of each partition that are at least {@code from} and below {@code until}. */
    public TopicScan(
            Cluster cluster, String topic, ToLongFunction<TopicPartition> from, ToLongFunction<TopicPartition> until) {
        consumer = cluster.newConsumer();
        try {
            List<TopicPartition> partitions = TopicSetup.partitionsOf(consumer, topic);
            starts = consumer.beginningOffsets(partitions);
            Map<TopicPartition, Long> ends = Offsets.ends(
                    cluster,
                    partitions,
                    topic.equals(cluster.topics().submissions())
                            ? IsolationLevel.READ_COMMITTED
                            : IsolationLevel.READ_UNCOMMITTED);
            partitions.stream()
                    .sorted(Comparator.comparingInt(TopicPartition::partition))
                    .map(partition -> new Range(
                            partition,
                            Math.max(starts.getOrDefault(partition, 0L), from.applyAsLong(partition)),
                            Math.min(ends.getOrDefault(partition, 0L), until.applyAsLong(partition))))
                    .filter(range -> range.from() < range.end())
                    .forEach(ranges::add);
        } catch (RuntimeException e) {
            consumer.close();
            throw e;
        }
    }

    /** Opens a scan of one partition's offsets that are at least {@code from} and below {@code until}. */
    public static TopicScan of(Cluster cluster, TopicPartition only, long from, long until) {
        return new TopicScan(cluster, only.topic(), any -> from, partition -> partition.equals(only) ? until : 0);
    }

    /** Opens a scan of the records at these places of a topic, of which each partition has at most one. */
    public static TopicScan at(Cluster cluster, String topic, List<Origin> places) {
        Map<Integer, Long> offsets = new HashMap<>();
        places.forEach(place -> offsets.put(place.partition(), place.offset()));
        return new TopicScan(
                cluster,
                topic,
                partition -> offsets.getOrDefault(partition.partition(), 0L),
                partition -> offsets.getOrDefault(partition.partition(), -1L) + 1);
    }

    /** Tells whether retention had deleted the record at a place of this topic when the scan was opened. */
    public boolean hasExpired(Origin place) {
        return place.offset() < starts.getOrDefault(Offsets.partitionOf(place), 0L);
    }

    /** Returns the next record, or null after the last. */
    public synchronized @Nullable ScannedRecord next() {
        while (fetched.hasNext() || fetch()) {
            ConsumerRecord<byte[], byte[]> record = fetched.next();
            if (record.offset() < fetchedEnd) {
                return ScannedRecord.of(record);
            }
        }
        return null;
    }

    public void forEach(java.util.function.Consumer<ScannedRecord> action) {
        for (ScannedRecord record = next(); record != null; record = next()) {
            action.accept(record);
        }
    }

    /** Goes by the position and not by a count: markers and aborted records take offsets too. */
    private boolean fetch() {
        long lastProgress = System.nanoTime();
        for (Range range = ranges.peek(); range != null; range = ranges.peek()) {
            TopicPartition partition = range.partition();
            if (!consumer.assignment().contains(partition)) {
                consumer.assign(List.of(partition));
                consumer.seek(partition, range.from());
            }
            long position = consumer.position(partition);
            if (position >= range.end()) {
                ranges.remove();
                continue;
            }
            fetched = consumer.poll(POLL).iterator();
            fetchedEnd = range.end();
            if (fetched.hasNext()) {
                return true;
            } else if (consumer.position(partition) > position) {
                lastProgress = System.nanoTime();
            } else if (System.nanoTime() - lastProgress > PATIENCE.toNanos()) {
                throw ClusterException.temporary("cannot read " + partition + " past offset " + position
                        + ": the broker is away, or a transaction is still open there");
            }
        }
        return false;
    }

    @Override
    public void close() {
        consumer.wakeup();
        synchronized (this) {
            consumer.close();
        }
    }
}
