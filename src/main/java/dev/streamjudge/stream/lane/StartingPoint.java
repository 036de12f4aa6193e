package dev.streamjudge.stream.lane;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.stream.audit.OffsetSpan;
import dev.streamjudge.stream.audit.Skips;
import dev.streamjudge.stream.client.OriginSet;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.CopyMark;
import dev.streamjudge.stream.cluster.Offsets;
import dev.streamjudge.stream.cluster.TopicSetup;
import dev.streamjudge.stream.record.WorkRecord;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.SlowLane;
import dev.streamjudge.stream.topology.Topics;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Where lanes without offsets begin. Kafka forgets the offsets of a group that has been empty for a week, and Kafka
 * Streams would then grade all history again.
 */
public final class StartingPoint {
    /** The offsets of a first transaction can show a moment after its verdicts. */
    private static final Duration SECOND_LOOK = Duration.ofSeconds(1);

    /** What the operator wants of the submissions that are there. */
    public enum From {
        /** Grade those that have no outcome. */
        UNGRADED,
        /** Grade all, even those that have one. */
        EARLIEST,
        /** Grade none. */
        LATEST
    }

    private final Cluster cluster;
    private final Topics topics;

    public StartingPoint(Cluster cluster) {
        this.cluster = cluster;
        this.topics = cluster.topics();
    }

    /**
     * Gives offsets to a lane that has none. It never moves a lane that has some.
     *
     * @throws ClusterException if offsets were lost and {@code from} is null, or if one is past the end of its log
     */
    public void settle(@Nullable From from) {
        if (CopyMark.isSet(cluster)) {
            throw new ClusterException(
                    "a copy of a history into these topics is not finished; run that `streamjudge copy` again");
        }
        refuseTornLogs();
        String fastId = Lanes.FAST.applicationId(topics);
        if (from == null) {
            if (hasLost(fastId, fastLaneOutputs())) {
                throw refusal(fastId);
            }
        } else if (Offsets.committed(cluster, fastId).isEmpty()) {
            Map<TopicPartition, Long> offsets = afterRelayed();
            offsets.putAll(inSubmissions(from));
            Offsets.setFirst(cluster, fastId, offsets);
        }
        for (SlowLane lane : topics.slowLanes()) {
            String id = lane.applicationId(topics);
            // A lane is new unless some of its own work has been graded.
            Map<TopicPartition, Long> graded = hasLost(id, List.of(topics.work(lane))) ? afterGraded(lane) : Map.of();
            if (!graded.isEmpty()) {
                if (from == null) {
                    throw refusal(id);
                }
                Offsets.setFirst(cluster, id, graded);
            }
        }
    }

    private void refuseTornLogs() {
        Map<TopicPartition, Long> committed = new HashMap<>();
        topics.lanes().forEach(lane -> committed.putAll(Offsets.committed(cluster, lane.applicationId(topics))));
        if (!committed.isEmpty()) {
            TornLogGuard.refuse(committed, Offsets.ends(cluster, committed.keySet(), IsolationLevel.READ_UNCOMMITTED));
        }
    }

    private static ClusterException refusal(String laneId) {
        return new ClusterException("the group " + laneId
                + " has no offsets although there are verdicts, so all history would be graded again; say"
                + " --start-from ungraded to go on where grading stopped, latest to grade only what is new, or"
                + " earliest to grade everything again (in Java, pass that word to prepareTopics)");
    }

    private List<String> fastLaneOutputs() {
        return Stream.concat(Stream.of(topics.verdicts(), topics.rejections()), topics.allWork().stream())
                .toList();
    }

    private boolean hasLost(String laneId, List<String> outputs) {
        if (!Offsets.committed(cluster, laneId).isEmpty() || !holdsRecords(outputs)) {
            return false;
        }
        LockSupport.parkNanos(SECOND_LOOK.toNanos());
        return Offsets.committed(cluster, laneId).isEmpty();
    }

    private boolean holdsRecords(List<String> names) {
        try (Consumer<byte[], byte[]> consumer = cluster.newConsumer()) {
            return ends(consumer, names).entrySet().stream()
                    .anyMatch(end -> Offsets.holdsRecord(consumer, end.getKey(), 0, end.getValue()));
        }
    }

    private Map<TopicPartition, Long> ends(Consumer<?, ?> consumer, List<String> names) {
        List<TopicPartition> partitions = names.stream()
                .flatMap(topic -> TopicSetup.partitionsOf(consumer, topic).stream())
                .toList();
        return Offsets.ends(cluster, partitions, IsolationLevel.READ_COMMITTED);
    }

    /** Returns the fast lane's first offsets in the submissions, after noting those that they skip. */
    private Map<TopicPartition, Long> inSubmissions(From from) {
        Map<TopicPartition, Long> ends;
        try (Consumer<byte[], byte[]> consumer = cluster.newConsumer()) {
            ends = ends(consumer, List.of(topics.submissions()));
        }
        Map<TopicPartition, Long> offsets = new HashMap<>(ends);
        offsets.replaceAll((partition, end) -> 0L);
        if (from == From.EARLIEST) {
            return offsets;
        }
        // The fast lane goes through a partition in order. Each record that it has passed is on one of these, which are
        // read in the order of their flow, since a record leaves a private topic once it is on the next.
        List<String> traces = new ArrayList<>(topics.allWork());
        traces.addAll(List.of(topics.results(), topics.verdicts(), topics.rejections()));
        for (String topic : traces) {
            forEachOrigin(
                    topic,
                    (record, origin) -> offsets.computeIfPresent(
                            Offsets.partitionOf(origin), (partition, next) -> Math.max(next, origin.offset() + 1)));
        }
        if (from == From.UNGRADED) {
            return offsets;
        }
        Skips.write(
                cluster,
                ends.entrySet().stream()
                        .map(end ->
                                new OffsetSpan(end.getKey(), offsets.getOrDefault(end.getKey(), 0L), end.getValue()))
                        .filter(range -> range.from() < range.end())
                        .toList());
        return ends;
    }

    /** Returns the fast lane's first offsets in the results. A resubmission there may have gone on to any output. */
    private Map<TopicPartition, Long> afterRelayed() {
        OriginSet judged = originsOn(List.of(topics.verdicts()));
        OriginSet admitted = originsOn(fastLaneOutputs());
        return after(
                topics.results(), (record, origin) -> (isResubmission(record) ? admitted : judged).contains(origin));
    }

    /** Returns a slow lane's first offsets, or none if it has graded nothing. */
    private Map<TopicPartition, Long> afterGraded(SlowLane lane) {
        OriginSet graded = originsOn(List.of(topics.results(), topics.verdicts()));
        return after(topics.work(lane), (record, origin) -> graded.contains(origin));
    }

    private boolean isResubmission(ScannedRecord record) {
        return record.origin().topic().equals(topics.results())
                && WorkRecord.originIn(record.headers()).isPresent();
    }

    private OriginSet originsOn(List<String> names) {
        OriginSet origins = new OriginSet();
        for (String topic : names) {
            forEachOrigin(topic, (record, origin) -> {
                if (!isResubmission(record)) {
                    origins.add(origin);
                }
            });
        }
        return origins;
    }

    /** Returns, for each partition of a private topic, the offset after its last record that was passed on. */
    private Map<TopicPartition, Long> after(String topic, BiPredicate<ScannedRecord, Origin> wasPassedOn) {
        Map<TopicPartition, Long> offsets = new HashMap<>();
        forEachOrigin(topic, (record, origin) -> {
            if (wasPassedOn.test(record, origin)) {
                Origin place = record.origin();
                offsets.put(Offsets.partitionOf(place), place.offset() + 1);
            }
        });
        return offsets;
    }

    /** Gives each record, and the place of the submission that it stems from. */
    private void forEachOrigin(String topic, BiConsumer<ScannedRecord, Origin> action) {
        boolean isWork = topics.allWork().contains(topic);
        try (TopicScan scan = new TopicScan(cluster, topic)) {
            scan.forEach(record -> (isWork || isResubmission(record)
                            ? WorkRecord.originIn(record.headers())
                            : record.outcome().map(Outcome::origin))
                    .ifPresent(origin -> action.accept(record, origin)));
        }
    }
}
