package dev.streamjudge.stream.client;

import dev.streamjudge.event.Outcome;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.TopicSetup;
import dev.streamjudge.stream.cluster.TopicWatch;
import dev.streamjudge.stream.topology.OptionalTopic;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.common.TopicPartition;

/** Reads committed verdicts and rejections, for one thread. */
public final class OutcomeReader implements AutoCloseable {

    /** All that closing waits for is to end the fetch session, which the broker can do only after a follower's fetch. */
    private static final Duration CLOSE_TIMEOUT = Duration.ofMillis(100);

    private final Consumer<byte[], byte[]> consumer;
    private final TopicWatch watch;
    private final Map<TopicPartition, Long> firstEnds;

    private OutcomeReader(
            Cluster cluster,
            List<String> topics,
            Consumer<byte[], byte[]> consumer,
            UnaryOperator<OutcomeCursor> start) {
        this.consumer = consumer;
        try {
            consumer.assign(topics.stream()
                    .flatMap(topic -> TopicSetup.partitionsOf(consumer, topic).stream())
                    .toList());
            firstEnds = consumer.endOffsets(consumer.assignment());
            OutcomeCursor first = start.apply(new OutcomeCursor(firstEnds));
            firstEnds.keySet().forEach(partition -> consumer.seek(partition, first.offsetIn(partition)));
        } catch (RuntimeException e) {
            consumer.close();
            throw e;
        }
        watch = new TopicWatch(cluster, topics);
    }

    /** Reads what is committed after this call. */
    public static OutcomeReader fromNow(Cluster cluster) {
        return new OutcomeReader(cluster, cluster.topics().outcomes(), cluster.newConsumer(), ends -> ends);
    }

    /** Reads the verdicts that graders give to replays after this call. */
    public static OutcomeReader ofReplays(Cluster cluster) {
        return new OutcomeReader(
                cluster, List.of(cluster.topics().nameOf(OptionalTopic.REPLAYS)), cluster.newConsumer(), ends -> ends);
    }

    /** Reads at least the outcomes that were written since a time, by the graders' clocks. */
    public static OutcomeReader since(Cluster cluster, Instant time) {
        OutcomeReader reader = fromNow(cluster);
        Map<TopicPartition, Long> times = new HashMap<>(reader.firstEnds);
        times.replaceAll((partition, end) -> time.toEpochMilli());
        reader.consumer.offsetsForTimes(times).forEach((partition, found) -> {
            if (found != null) {
                reader.consumer.seek(partition, Math.min(found.offset(), reader.consumer.position(partition)));
            }
        });
        return reader;
    }

    /**
     * Makes one that is open for long.
     *
     * @param start is given the present end of the outcomes, and returns where to begin
     */
    public static OutcomeReader following(Cluster cluster, UnaryOperator<OutcomeCursor> start) {
        Map<String, Object> smallFetches = Map.of(ConsumerConfig.FETCH_MAX_BYTES_CONFIG, 1 << 20);
        return Cluster.make(
                "cannot read the verdicts",
                () -> new OutcomeReader(
                        cluster, cluster.topics().outcomes(), cluster.newFollower(smallFetches), start));
    }

    /** Tells whether all that was there at the start has been returned. */
    public boolean hasReadThePast() {
        return firstEnds.entrySet().stream().allMatch(end -> consumer.position(end.getKey()) >= end.getValue());
    }

    /** Returns the next outcomes, waiting at most this long for the first. */
    public List<Outcome> poll(Duration wait) {
        List<Outcome> outcomes = new ArrayList<>();
        pollRecords(wait).forEach(record -> record.outcome().ifPresent(outcomes::add));
        return outcomes;
    }

    /** Like {@link #poll}, for those who need the records' places or bytes. */
    public List<ScannedRecord> pollRecords(Duration wait) {
        takeAddedPartitions();
        List<ScannedRecord> records = new ArrayList<>();
        Cluster.make("cannot read the verdicts", () -> consumer.poll(wait))
                .forEach(record -> records.add(ScannedRecord.of(record)));
        return records;
    }

    /** The consumer keeps its place in the partitions that it had, and reads a new one from its beginning. */
    private void takeAddedPartitions() {
        List<TopicPartition> found = watch.look();
        if (!found.isEmpty() && !consumer.assignment().containsAll(found)) {
            consumer.assign(Stream.concat(consumer.assignment().stream(), found.stream())
                    .distinct()
                    .toList());
        }
    }

    @Override
    public void close() {
        consumer.close(CloseOptions.timeout(CLOSE_TIMEOUT));
    }
}
