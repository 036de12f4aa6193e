package dev.streamjudge.stream.peers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.streamjudge.io.QuietPause;
import dev.streamjudge.io.Repeater;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.LaneGroups;
import dev.streamjudge.stream.cluster.Offsets;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.OptionalTopic;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Compares this grader with the others. The fast lane's group says who they are, and each writes its profile to a topic.
 * A grader that is alone makes no profile, which takes a look at every toolchain and problem.
 */
public final class PeerWatch implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PeerWatch.class);
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    private static final Duration PERIOD = Duration.ofSeconds(2);
    private static final Duration LEAST_PROFILE_AGE = Duration.ofSeconds(10);
    private static final int WAIT_PER_WORK = 50;

    /** Well within the hour for which the topic keeps it. */
    private static final Duration REPEAT_AFTER = Duration.ofMinutes(10);

    private static final Duration TIME_TO_INTRODUCE = Duration.ofMinutes(1);

    private final Cluster cluster;
    private final String topic;
    private final String name;
    private final Supplier<GraderProfile> describe;
    private final Predicate<String> isPublished;
    private final Map<String, GraderProfile> profiles = new HashMap<>();
    private final Map<String, Instant> firstSeen = new TreeMap<>();
    private final Map<TopicPartition, Long> next = new HashMap<>();
    private final QuietPause whileAlone = new QuietPause(Duration.ZERO, Duration.ofSeconds(10));
    private final Repeater repeater;
    private @Nullable GraderProfile own;
    private Instant describeAt = Instant.MIN;
    private Instant repeatAt = Instant.MIN;
    private volatile List<String> warnings = List.of();

    public PeerWatch(Cluster cluster, String name, Supplier<GraderProfile> describe, Predicate<String> isPublished) {
        this.cluster = cluster;
        this.topic = cluster.topics().nameOf(OptionalTopic.GRADERS);
        this.name = name;
        this.describe = describe;
        this.isPublished = isPublished;
        repeater = new Repeater("compare-graders", PERIOD, this::look);
    }

    public List<String> warnings() {
        return warnings;
    }

    private void look() {
        if (firstSeen.isEmpty() && !whileAlone.isOver()) {
            return;
        }
        try {
            Set<String> others = new HashSet<>(LaneGroups.workers(cluster, Lanes.FAST));
            others.remove(name);
            firstSeen.keySet().retainAll(others);
            others.forEach(other -> firstSeen.putIfAbsent(other, Instant.now()));
            if (others.isEmpty()) {
                warnings = List.of();
                return;
            }
            whileAlone.reset();
            GraderProfile profile = introduce();
            readProfiles();
            warnings = firstSeen.keySet().stream()
                    .flatMap(other -> compare(profile, other))
                    .toList();
        } catch (ClusterException | KafkaException | IOException e) {
            LOG.debug("Could not compare the graders", e);
        }
    }

    /** Returns this grader's profile, after writing it if it has changed or might expire. */
    private GraderProfile introduce() throws IOException {
        Instant start = Instant.now();
        GraderProfile profile = own;
        if (profile == null || start.isAfter(describeAt)) {
            profile = describe.get();
            // The first takes long, as it starts every toolchain.
            Duration took = own == null ? Duration.ZERO : Duration.between(start, Instant.now());
            describeAt = start.plus(LEAST_PROFILE_AGE).plus(took.multipliedBy(WAIT_PER_WORK));
        }
        if (!profile.equals(own) || start.isAfter(repeatAt)) {
            try (Producer<byte[], byte[]> producer = cluster.newProducer(Map.of())) {
                var record = new ProducerRecord<>(topic, name.getBytes(UTF_8), JSON.writeValueAsBytes(profile));
                Cluster.await("cannot write to " + topic, producer.send(record));
            }
            repeatAt = start.plus(REPEAT_AFTER);
        }
        own = profile;
        return profile;
    }

    private void readProfiles() {
        Map<TopicPartition, Long> ends = Offsets.endsOfTopics(cluster, List.of(topic), IsolationLevel.READ_COMMITTED);
        if (!ends.equals(next)) {
            try (TopicScan scan = new TopicScan(
                    cluster, topic, partition -> next.getOrDefault(partition, 0L), any -> Long.MAX_VALUE)) {
                scan.forEach(this::keep);
            }
            next.putAll(ends);
        }
    }

    private void keep(ScannedRecord record) {
        try {
            if (record.key() != null && record.value() != null) {
                profiles.put(record.key(), JSON.readValue(record.value(), GraderProfile.class));
            }
        } catch (IOException e) {
            LOG.warn("Passing over a record that no grader wrote, at {}", record.origin());
        }
    }

    private Stream<String> compare(GraderProfile profile, String other) {
        GraderProfile theirs = profiles.get(other);
        if (theirs != null) {
            return profile.differencesFrom(theirs, isPublished).stream()
                    .map(clause -> "the graders " + name + " and " + other + " differ in " + clause);
        }
        return firstSeen
                        .getOrDefault(other, Instant.now())
                        .plus(TIME_TO_INTRODUCE)
                        .isBefore(Instant.now())
                ? Stream.of("the grader " + other + " cannot be compared with this one: it is a Java application, or of"
                        + " an earlier release, which rejects submissions to published problems")
                : Stream.empty();
    }

    @Override
    public void close() {
        repeater.close();
    }
}
