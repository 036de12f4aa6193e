package dev.streamjudge.stream.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.io.Resources;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.lane.StartingPoint;
import dev.streamjudge.stream.topology.OptionalTopic;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.internals.BuiltInPartitioner;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Kills a busy service once. Each test cuts the tails off some logs of a copy of its folder, and serves that. */
class PowerCutIT {
    private static final Topics TOPICS = new Topics("", Set.of(OptionalTopic.WORK_BULK));
    private static final int SKIPPED = 3;
    private static final int BEFORE_CHECKPOINT = 6;
    private static final int AFTER_CHECKPOINT = 27;

    @TempDir
    static Path killed;

    @TempDir
    Path folder;

    private final List<String> notices = new ArrayList<>();

    @BeforeAll
    static void killABusyService() throws IOException {
        try (Resources resources = new Resources()) {
            Cluster unserved = new ServedFolder(killed.resolve("data"), 0, TOPICS, notice -> {}).open(resources, 1);
            Grading.sendEachKind(unserved, "skipped");
        }
        try (Cli cli = new Cli(killed).with("STREAMJUDGE_START_FROM", "latest")) {
            Cli.Run serve = cli.start("serve", "--data", "data", "--kafka-port", 0, "--http-port", 0, "--threads", 1);
            try (Cluster cluster =
                    new Cluster(serve.awaitError("Kafka at ([\\d.:]+)").group(1), Map.of(), TOPICS)) {
                Grading.sendEachKind(cluster, "key0");
                Grading.sendEachKind(cluster, "key1");
                awaitCheckpoint(cluster);
                // An open transaction keeps the checkpoint where it is.
                try (var holder =
                        cluster.newProducer(Map.of("transactional.id", "holder", "transaction.timeout.ms", 600_000))) {
                    holder.initTransactions();
                    holder.beginTransaction();
                    Cluster.await(
                            "cannot write",
                            holder.send(new ProducerRecord<>(
                                    TOPICS.submissions(), unusedPartition(), new byte[0], new byte[0])));
                    for (int round = 2; round < 11; round++) {
                        Grading.sendEachKind(cluster, "key" + round % 3);
                        if (round < 8) {
                            Events.await(cluster, 3 * round + 3);
                        }
                    }
                    serve.kill();
                    holder.close(Duration.ZERO);
                }
            }
            assertThat(serve.err()).doesNotContain("warning", "Passing over");
        }
    }

    private static int unusedPartition() {
        List<Integer> used = Stream.of("key0", "key1", "key2")
                .map(key -> BuiltInPartitioner.partitionForKey(key.getBytes(UTF_8), 12))
                .toList();
        return IntStream.range(0, 12)
                .filter(partition -> !used.contains(partition))
                .max()
                .orElseThrow();
    }

    private static void awaitCheckpoint(Cluster cluster) {
        try (TopicLogs logs = new TopicLogs(cluster)) {
            Events.until("a checkpoint", () -> {
                try {
                    return Checkpoint.read(killed.resolve("data/checkpoint"))
                            .ends()
                            .equals(logs.ends(TOPICS.all()));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        }
    }

    @BeforeEach
    void copyTheFolder() throws IOException {
        // Kafka's indexes are large and nearly empty, and cp keeps them sparse.
        try (Cli cp = new Cli(folder, List.of("cp", "-a"))) {
            assertThat(cp.run(killed.resolve("data"), "data").status()).isZero();
        }
    }

    /** Cuts each partition of these topics to a share of its bytes. */
    private void tear(DoubleSupplier kept, String... topics) throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("data/kafka"))) {
            for (Path segment : files.sorted().toList()) {
                String topic = segment.getParent().getFileName().toString().replaceFirst("-\\d+$", "");
                if (segment.toString().endsWith(".log") && List.of(topics).contains(topic)) {
                    try (FileChannel log = FileChannel.open(segment, StandardOpenOption.WRITE)) {
                        log.truncate((long) (log.size() * kept.getAsDouble()));
                    }
                }
            }
        }
    }

    /** Serves the folder until all is graded, new submissions too, and returns how many old ones it still had. */
    private int serveAndCheck() throws IOException {
        try (Resources resources = new Resources()) {
            Cluster cluster = new ServedFolder(folder.resolve("data"), 0, TOPICS, notices::add).open(resources, 1);
            new StartingPoint(cluster).settle(null);
            IntStream.range(0, 3)
                    .forEach(key -> Grading.send(cluster, "key" + key, Grading.answer("new"), Grading.answer("newer")));
            Grading.gradeAll(cluster);

            Map<Origin, String> submitted = new HashMap<>();
            try (TopicScan scan = new TopicScan(cluster, TOPICS.submissions())) {
                scan.forEach(record -> submitted.put(record.origin(), Grading.idOf(record.value())));
            }
            submitted.values().removeIf(id -> id.endsWith("skipped"));
            List<Outcome> outcomes = Events.outcomes(cluster);
            assertThat(outcomes).as("%s", notices).extracting(Outcome::origin).doesNotHaveDuplicates();
            assertThat(outcomes.stream().collect(Collectors.toMap(Outcome::origin, Grading::idOf)))
                    .as("%s", notices)
                    .containsAllEntriesOf(submitted)
                    .noneSatisfy((origin, id) -> assertThat(id).endsWith("skipped"));
            List<Object> amiss = new ArrayList<>();
            new Audit(cluster, amiss::add, amiss::add).run(Audit.Remedy.NONE);
            assertThat(amiss).isEmpty();

            var topic = new ConfigResource(ConfigResource.Type.TOPIC, TOPICS.submissions());
            assertThat(Cluster.await(
                                    "",
                                    cluster.admin()
                                            .describeConfigs(List.of(topic))
                                            .all())
                            .get(topic)
                            .get("flush.messages")
                            .value())
                    .isEqualTo("1");
            return submitted.size() - 6;
        }
    }

    private int compared() {
        return Integer.parseInt(notices.get(notices.size() - 1).replace("submissions compared: ", ""));
    }

    @Test
    void afterAPlainKillOnlyWhatCameSinceTheCheckpointIsCompared() throws IOException {
        assertThat(serveAndCheck()).isEqualTo(BEFORE_CHECKPOINT + AFTER_CHECKPOINT);

        assertThat(notices).hasSize(2).first().asString().contains("was not stopped cleanly");
        assertThat(compared()).isBetween(1, AFTER_CHECKPOINT);
    }

    @Test
    void tornSubmissionsDoubleNothingAndTheirOriginsAreNotGivenOutAgain() throws IOException {
        tear(() -> 0.5, "submissions");

        assertThat(serveAndCheck()).isLessThan(BEFORE_CHECKPOINT + AFTER_CHECKPOINT);
        assertThat(notices).anyMatch(notice -> notice.contains("has lost its last records"));
    }

    @Test
    void auditNamesTornOutcomesAndTheNextStartGradesThemEvenFromBeforeTheCheckpoint() throws IOException {
        tear(() -> 0, "verdicts", "rejections", "work");
        try (Cli cli = new Cli(folder)) {
            Cli.Run audit = cli.run("audit", "--data", "data");
            assertThat(audit.status()).as(audit.err()).isEqualTo(1);
            assertThat(audit.out())
                    .containsPattern("missing submissions:\\d+:\\d+ unknown-problem key0\n")
                    .containsPattern("\n0 with one outcome, \\d+ waiting, \\d+ with none, 0 with more than one\n$");
        }

        assertThat(serveAndCheck()).isEqualTo(BEFORE_CHECKPOINT + AFTER_CHECKPOINT);
        assertThat(notices).anyMatch(notice -> notice.contains("had lost their outcome"));
        assertThat(compared()).isGreaterThan(SKIPPED + BEFORE_CHECKPOINT);
    }

    @Test
    void tornOffsetsAndTransactionsDoubleNothing() throws IOException {
        tear(() -> 0.4, "__consumer_offsets", "__transaction_state");

        assertThat(serveAndCheck()).isEqualTo(BEFORE_CHECKPOINT + AFTER_CHECKPOINT);
        assertThat(notices).anyMatch(notice -> notice.contains("offsets were behind"));
    }

    @Test
    void whatAnEarlierReleaseMayHaveSkippedIsLeftAlone() throws IOException {
        Files.delete(folder.resolve("data/checkpoint"));
        tear(() -> 0, "work");

        try (Resources resources = new Resources()) {
            Cluster cluster = new ServedFolder(folder.resolve("data"), 0, TOPICS, notices::add).open(resources, 1);
            List<String> missing = new ArrayList<>();
            new Audit(cluster, finding -> missing.add(finding.id()), notices::add).run(Audit.Remedy.NONE);

            assertThat(missing).hasSize(SKIPPED).allMatch(id -> id.endsWith("skipped"));
            assertThat(notices).anyMatch(notice -> notice.matches(".*may have skipped.*: " + SKIPPED));
        }
    }

    /** {@code -Dtears=50} tries more. */
    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("tears", 1));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyLogLosesATailOfItsOwn(int seed) throws IOException {
        Random random = new Random(seed * 7919L);
        double least = random.nextDouble();
        tear(
                () -> random.nextInt(3) == 0 ? 1 : least + (1 - least) * random.nextDouble(),
                Stream.concat(TOPICS.all().stream(), Stream.of("__consumer_offsets", "__transaction_state"))
                        .toArray(String[]::new));

        serveAndCheck();
    }
}
