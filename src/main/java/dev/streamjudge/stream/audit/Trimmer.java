package dev.streamjudge.stream.audit;

import dev.streamjudge.io.Repeater;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.Offsets;
import dev.streamjudge.stream.topology.Lane;
import dev.streamjudge.stream.topology.Topics;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Deletes the records of the private topics that their lane has passed, from a thread of its own. Kafka's retention
 * cannot do that, as it would also delete work that still waits.
 */
public final class Trimmer implements AutoCloseable {
    public static final Duration PERIOD = Duration.ofSeconds(30);

    private static final Logger LOG = LoggerFactory.getLogger(Trimmer.class);

    private final Cluster cluster;
    private final Map<TopicPartition, Long> trimmedTo = new HashMap<>();
    private final Repeater repeater;
    private Map<TopicPartition, Long> lastPassed = Map.of();
    private volatile boolean denied;

    public Trimmer(Cluster cluster, Duration period) {
        this.cluster = cluster;
        repeater = new Repeater("trim-private-topics", period, this::trim);
    }

    public List<String> warnings() {
        return denied
                ? List.of("the private topics grow for ever, as this principal may not delete from "
                        + String.join(", ", cluster.topics().allWork()) + " and "
                        + cluster.topics().results())
                : List.of();
    }

    private void trim() {
        try {
            // One period late, so that whoever looks at these topics has a moment to see a record.
            Map<TopicPartition, Long> passed = new HashMap<>(lastPassed);
            lastPassed = passedByLanes();
            passed.entrySet().removeAll(trimmedTo.entrySet());
            Long amongNotes = passed.remove(Skips.place(cluster));

            delete(passed);
            if (amongNotes != null) {
                trimAroundSkipNotes(amongNotes);
            }
        } catch (ClusterException e) {
            denied |= e.isDenial();
            LOG.debug("Could not trim the private topics", e);
        }
    }

    private Map<TopicPartition, Long> passedByLanes() {
        Topics topics = cluster.topics();
        Map<TopicPartition, Long> passed = new HashMap<>();
        for (Lane lane : topics.lanes()) {
            Offsets.committed(cluster, lane.applicationId(topics)).forEach((partition, offset) -> {
                if (!partition.topic().equals(topics.submissions())
                        && lane.sourceTopics(topics).contains(partition.topic())) {
                    passed.put(partition, offset);
                }
            });
        }
        return passed;
    }

    /** The notes must last, so they are written again before they are deleted. */
    private void trimAroundSkipNotes(long end) {
        TopicPartition place = Skips.place(cluster);
        // This deletes nothing, and throws before any note is copied if deleting is denied.
        delete(Map.of(place, 0L));
        Set<OffsetSpan> notes = new LinkedHashSet<>();
        boolean holdsWork = false;
        try (TopicScan scan = TopicScan.of(cluster, place, 0, end)) {
            for (ScannedRecord record = scan.next(); record != null; record = scan.next()) {
                Optional<OffsetSpan> note = Skips.noteIn(record);
                note.ifPresent(notes::add);
                holdsWork |= note.isEmpty();
            }
        }
        if (holdsWork) {
            Skips.write(cluster, List.copyOf(notes));
            delete(Map.of(place, end));
        }
        trimmedTo.put(place, end);
    }

    private void delete(Map<TopicPartition, Long> ends) {
        if (!ends.isEmpty()) {
            Map<TopicPartition, RecordsToDelete> before = new HashMap<>();
            ends.forEach((partition, end) -> before.put(partition, RecordsToDelete.beforeOffset(end)));
            Cluster.await(
                    "cannot delete records",
                    cluster.admin().deleteRecords(before).all());
            trimmedTo.putAll(ends);
            denied = false;
        }
    }

    @Override
    public void close() {
        repeater.close();
    }
}
