package dev.streamjudge.stream.client;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.TopicSetup;
import dev.streamjudge.stream.cluster.TopicWatch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads committed verdicts and rejections, for one thread. */
public final class OutcomeReader implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(OutcomeReader.class);

    private final Consumer<byte[], byte[]> consumer;
    private final TopicWatch watch;
    private final Map<TopicPartition, Long> firstEnds;

    private OutcomeReader(Cluster cluster) {
        List<String> topics =
                List.of(cluster.topics().verdicts(), cluster.topics().rejections());
        consumer = cluster.newConsumer();
        try {
            consumer.assign(topics.stream()
                    .flatMap(topic -> TopicSetup.partitionsOf(consumer, topic).stream())
                    .toList());
            firstEnds = consumer.endOffsets(consumer.assignment());
        } catch (RuntimeException e) {
            consumer.close();
            throw e;
        }
        watch = new TopicWatch(cluster, topics);
    }

    /** Reads what is committed after this call. */
    public static OutcomeReader fromNow(Cluster cluster) {
        OutcomeReader reader = new OutcomeReader(cluster);
        reader.firstEnds.forEach(reader.consumer::seek);
        return reader;
    }

    /** Reads about this many of the newest outcomes, shared evenly among the partitions, and all later ones. */
    static OutcomeReader fromRecent(Cluster cluster, int count) {
        OutcomeReader reader = new OutcomeReader(cluster);
        var shortestFirst = new ArrayList<>(reader.firstEnds.entrySet());
        shortestFirst.sort(Map.Entry.comparingByValue());
        long left = count;
        for (int i = 0; i < shortestFirst.size(); i++) {
            long end = shortestFirst.get(i).getValue();
            long share = Math.min(end, left / (shortestFirst.size() - i));
            reader.consumer.seek(shortestFirst.get(i).getKey(), end - share);
            left -= share;
        }
        return reader;
    }

    boolean hasReadThePast() {
        return firstEnds.entrySet().stream().allMatch(end -> consumer.position(end.getKey()) >= end.getValue());
    }

    /** Returns the next outcomes, waiting at most this long for the first. */
    public List<Outcome> poll(Duration wait) {
        takeAddedPartitions();
        List<Outcome> outcomes = new ArrayList<>();
        for (ConsumerRecord<byte[], byte[]> record : consumer.poll(wait)) {
            read(record.value(), new Origin(record.topic(), record.partition(), record.offset()))
                    .ifPresent(outcomes::add);
        }
        return outcomes;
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

    static Optional<Outcome> read(byte @Nullable [] value, Origin place) {
        try {
            return Optional.of(OutcomeJson.read(value == null ? new byte[0] : value));
        } catch (IllegalArgumentException e) {
            LOG.warn("Passing over a record that no grader wrote, at {}", place);
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        consumer.close();
    }
}
