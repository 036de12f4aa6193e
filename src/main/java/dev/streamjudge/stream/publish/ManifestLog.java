package dev.streamjudge.stream.publish;

import dev.streamjudge.io.NaturalOrder;
import dev.streamjudge.problem.ProblemIds;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.OptionalTopics;
import dev.streamjudge.stream.topology.OptionalTopic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The current manifest of each published problem, as read from their topic. For one thread. */
final class ManifestLog implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ManifestLog.class);

    private final Cluster cluster;
    private final TopicPartition partition;
    private final Map<String, Manifest> current = new TreeMap<>(NaturalOrder.OF_NAMES);
    private final Map<String, List<Publication>> unfinished = new HashMap<>();
    private @Nullable Consumer<byte[], byte[]> consumer;
    private final Set<String> everWithdrawn = new TreeSet<>();
    private long next;
    private long version;

    ManifestLog(Cluster cluster) {
        this.cluster = cluster;
        partition = new TopicPartition(StoredBundle.topic(cluster), Publication.PARTITION);
    }

    /** Reads all that was published before this call. Where the topic is missing or may not be read, nothing is. */
    void catchUp() {
        if (consumer == null) {
            if (OptionalTopics.stateOf(cluster, OptionalTopic.PROBLEMS) != OptionalTopics.TopicState.USABLE) {
                return;
            }
            consumer = cluster.newConsumer();
        }
        Consumer<byte[], byte[]> reader = consumer;
        cluster.insist(() -> {
            readToEnd(reader);
            return true;
        });
    }

    private void readToEnd(Consumer<byte[], byte[]> reader) {
        long end = reader.endOffsets(List.of(partition)).getOrDefault(partition, 0L);
        if (end < next) {
            LOG.warn("{} has lost records; publish the problems again", partition);
            current.clear();
            next = 0;
            version++;
        }
        if (next < end) {
            try (TopicScan scan = TopicScan.of(cluster, partition, next, end)) {
                scan.forEach(record -> {
                    add(record);
                    next = record.origin().offset() + 1;
                });
            }
            next = end;
        }
    }

    private void add(ScannedRecord record) {
        String key = record.key();
        if (key == null || !key.startsWith(Publication.KEY_PREFIX)) {
            return;
        }
        Publication part = Publication.read(record.value()).orElse(null);
        if (part == null) {
            LOG.warn("Passing over a record that no publisher wrote, at {}", record.origin());
            return;
        }
        List<Publication> parts = unfinished.computeIfAbsent(key, first -> new ArrayList<>());
        parts.add(part);
        if (!part.more()) {
            unfinished.remove(key);
            for (Publication whole : parts) {
                whole.publish().forEach(manifest -> current.put(ProblemIds.normalize(manifest.id()), manifest));
                whole.withdraw().forEach(id -> current.remove(ProblemIds.normalize(id)));
                everWithdrawn.addAll(whole.withdraw());
            }
            version++;
        }
    }

    /** Returns a number that grows with each change. */
    long version() {
        return version;
    }

    List<Manifest> all() {
        return List.copyOf(current.values());
    }

    /** Returns the ids that were withdrawn, and not published again. */
    List<String> withdrawn() {
        return everWithdrawn.stream().filter(id -> find(id).isEmpty()).toList();
    }

    Optional<Manifest> find(String spelling) {
        return Optional.ofNullable(current.get(ProblemIds.normalize(spelling)));
    }

    @Override
    public void close() {
        if (consumer != null) {
            consumer.close();
        }
    }
}
