package dev.streamjudge.stream.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.broker.TemporaryFolder;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.OptionalTopics;
import dev.streamjudge.stream.topology.OptionalTopic;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Writes to the topic of problems. Bundles come first and their manifests last, so a publication counts whole or not at all. */
public final class ProblemPublisher implements AutoCloseable {
    private static final int MANIFESTS_PER_RECORD = 100;

    private final Cluster cluster;
    private final ManifestLog log;
    private final Producer<byte[], byte[]> producer;

    public ProblemPublisher(Cluster cluster) {
        this.cluster = cluster;
        OptionalTopics.prepareToPublish(cluster);
        log = new ManifestLog(cluster);
        log.catchUp();
        producer = cluster.newProducer(Map.of());
    }

    /** Finds a problem among those that were published when this was opened. */
    public Optional<Manifest> find(String spelling) {
        return log.find(spelling);
    }

    /** Tells whether this is the bundle of a problem's current version, and the topic still has all of it. */
    public boolean isPublished(String id, String sha256) throws IOException {
        StoredBundle bundle = find(id).map(Manifest::bundle).orElse(null);
        return bundle != null
                && bundle.sha256().equals(sha256)
                && bundle.copyTo(cluster, OutputStream.nullOutputStream());
    }

    /** Stores a bundle, which no grader uses until its manifest is published. */
    public StoredBundle store(Path bundle) throws IOException {
        return StoredBundle.write(cluster, producer, bundle);
    }

    public void publish(List<Manifest> manifests) throws IOException {
        String key = Publication.KEY_PREFIX + UUID.randomUUID();
        for (int from = 0; from < manifests.size(); from += MANIFESTS_PER_RECORD) {
            int end = Math.min(manifests.size(), from + MANIFESTS_PER_RECORD);
            send(key, new Publication(manifests.subList(from, end), List.of(), end < manifests.size()));
        }
    }

    /** Publishes the current version of each problem of another installation, and returns how many there are. */
    public static int copy(Cluster source, Cluster target, Consumer<String> warnings) throws IOException {
        if (OptionalTopics.stateOf(source, OptionalTopic.PROBLEMS) == OptionalTopics.TopicState.DENIED) {
            warnings.accept(
                    "published problems are not copied, as this principal may not read " + StoredBundle.topic(source));
        }
        List<Manifest> manifests;
        List<String> withdrawn;
        try (ManifestLog log = new ManifestLog(source)) {
            log.catchUp();
            manifests = log.all();
            withdrawn = log.withdrawn();
        }
        if (manifests.isEmpty() && withdrawn.isEmpty()) {
            return 0;
        }
        try (ProblemPublisher publisher = new ProblemPublisher(target);
                TemporaryFolder scratch = new TemporaryFolder()) {
            List<Manifest> copies = new ArrayList<>();
            Path file = scratch.path().resolve("bundle");
            for (Manifest manifest : manifests) {
                if (!publisher.isPublished(manifest.id(), manifest.bundle().sha256())) {
                    try (OutputStream out = Files.newOutputStream(file)) {
                        if (!manifest.bundle().copyTo(source, out)) {
                            throw new ClusterException("the source has lost some files of " + manifest.id()
                                    + "; publish it again or withdraw it");
                        }
                    }
                    copies.add(manifest.with(publisher.store(file)));
                }
            }
            publisher.publish(copies);
            // An earlier copy may have brought them.
            List<String> outdated = withdrawn.stream()
                    .filter(id -> publisher.find(id).isPresent())
                    .toList();
            if (!outdated.isEmpty()) {
                publisher.withdraw(outdated);
            }
        }
        return manifests.size();
    }

    public void withdraw(List<String> ids) throws IOException {
        send(Publication.KEY_PREFIX + UUID.randomUUID(), new Publication(List.of(), ids, false));
    }

    private void send(String key, Publication part) throws IOException {
        String topic = StoredBundle.topic(cluster);
        var record = new ProducerRecord<>(topic, Publication.PARTITION, key.getBytes(UTF_8), part.write());
        Cluster.await("cannot write to " + topic, producer.send(record));
    }

    @Override
    public void close() {
        producer.close(Duration.ofSeconds(2));
        log.close();
    }
}
