package dev.streamjudge.stream.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.Judges;
import dev.streamjudge.TestBroker;
import dev.streamjudge.pack.BundleWriter;
import dev.streamjudge.pack.FolderProblem;
import dev.streamjudge.pack.Folders;
import dev.streamjudge.problem.KnownProblems;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.stream.cluster.Cluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class PublishingTest {
    @TempDir
    private Path root;

    @AutoClose
    private final Cluster cluster = TestBroker.newCluster(Map.of());

    private Manifest store(ProblemPublisher publisher, String id, String answer) throws IOException {
        // Random digits, so that the bundle has several pieces.
        String padding = new Random(1)
                .ints(300_000, 0, 1_000_000)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(" "));
        Folders folders = new Folders(Files.createTempDirectory(root, "")).write(id, "1.in", padding, "1.out", answer);
        FolderProblem problem = folders.reader().find(folders.problems()).get(0);
        Path bundle = folders.root().resolve("bundle");
        BundleWriter.write(problem, bundle);
        return Manifest.of(problem, publisher.store(bundle));
    }

    private KnownProblems newHost() throws IOException {
        Folders host = new Folders(Files.createTempDirectory(root, "")).write("a", "1.in", "", "1.out", "local");
        return new KnownProblems(host.read(Judges.TOOLCHAINS), host.reader().bundles());
    }

    private static String answerOf(KnownProblems known, String id) {
        try (PreparedProblem problem = known.current().find(id).orElseThrow().open(Duration.ofMinutes(1))) {
            return new String(problem.suite(0).get(0).expectedData().bytes(), UTF_8).strip();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatWasPublishedBeforeAPollIsKnownAfterIt(boolean onePartition) throws IOException {
        KnownProblems known = newHost();
        try (PublishedProblems published = new PublishedProblems(() -> cluster, known)) {
            published.await("a", System.nanoTime());
            assertThat(answerOf(known, "a")).isEqualTo("local");
            if (onePartition) {
                Cluster.await(
                        "",
                        cluster.admin()
                                .createTopics(List.of(new NewTopic(StoredBundle.topic(cluster), 1, (short) 1)))
                                .all());
            }
            try (ProblemPublisher publisher = new ProblemPublisher(cluster)) {
                for (String version : List.of("first", "second")) {
                    publisher.publish(List.of(store(publisher, "a", version)));
                    published.await("a", System.nanoTime());
                    assertThat(answerOf(known, "a")).isEqualTo(version);
                }
                assertThat(known.describeReplaced()).get().asString().endsWith("for a");

                publisher.withdraw(List.of("A"));
                published.await("a", System.nanoTime());
                assertThat(answerOf(known, "a")).isEqualTo("local");
            }
        }
    }

    @Test
    void halfAPublicationIsNeverUsed() throws IOException {
        try (ProblemPublisher publisher = new ProblemPublisher(cluster);
                Producer<byte[], byte[]> producer = cluster.newProducer(Map.of())) {
            Manifest half = store(publisher, "b", "half");
            for (byte[] value : List.of(
                    new Publication(List.of(half), List.of(), true).write(), "{\"publish\":[{}]}".getBytes(UTF_8))) {
                byte[] key = (Publication.KEY_PREFIX + value.length).getBytes(UTF_8);
                Cluster.await("", producer.send(new ProducerRecord<>(StoredBundle.topic(cluster), 0, key, value)));
            }
            Manifest whole = store(publisher, "c", "whole");
            publisher.publish(IntStream.range(0, 250)
                    .mapToObj(
                            n -> new Manifest("c" + n, "", null, whole.limits(), List.of("NEWER"), "", whole.bundle()))
                    .toList());
        }
        KnownProblems known = newHost();

        PublishedProblems.readOnce(cluster, known);

        assertThat(known.current().find("b")).isEmpty();
        assertThat(known.current().all())
                .filteredOn(problem -> known.isPublished(problem.id()))
                .hasSize(250);
    }

    @Test
    void aBundleThatHasLostAPieceIsRefusedAndCanBePublishedAgain() throws IOException {
        Manifest manifest;
        try (ProblemPublisher publisher = new ProblemPublisher(cluster)) {
            manifest = store(publisher, "b", "whole");
            publisher.publish(List.of(manifest));
        }
        StoredBundle bundle = manifest.bundle();
        try (ProblemPublisher publisher = new ProblemPublisher(cluster)) {
            assertThat(publisher.isPublished("b", bundle.sha256())).isTrue();
            var first = Map.of(
                    new TopicPartition(StoredBundle.topic(cluster), bundle.partition()),
                    RecordsToDelete.beforeOffset(1));
            Cluster.await("", cluster.admin().deleteRecords(first).all());
            KnownProblems known = newHost();
            PublishedProblems.readOnce(cluster, known);
            assertThatThrownBy(() -> answerOf(known, "b")).hasMessageContaining("publish it again");
            assertThat(publisher.isPublished("b", bundle.sha256())).isFalse();

            publisher.publish(List.of(store(publisher, "b", "whole")));
            PublishedProblems.readOnce(cluster, known);
            assertThat(answerOf(known, "b")).isEqualTo("whole");
        }
    }
}
