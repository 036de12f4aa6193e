package dev.streamjudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompressedBurstIT {
    private static final int ANSWERS = 36;
    private static final int HEADERS_ONLY = 60;

    @TempDir
    Path folder;

    @Test
    void aBurstThatUnpacksToMoreThanTheHeapIsGradedAndReplayed() throws IOException {
        byte[] answer = ("{\"id\":\"a\",\"problem\":\"9081\",\"input\":\"1 AB\",\"output\":\"BA" + " ".repeat(8_000_000)
                        + "\"}")
                .getBytes(UTF_8);
        try (Cli cli = new Cli(folder).with("JAVA_OPTS", "-Xmx320m").with("STREAMJUDGE_THREADS", "1")) {
            Cli.Run serve = cli.start("serve", "--data", "data", "--kafka-port", 0, "--http-port", 0);
            String kafka = serve.awaitError("with Kafka at ([\\d.:]+)").group(1);
            try (Cluster cluster = new Cluster(kafka, Map.of(), new Topics(""));
                    var producer =
                            cluster.newProducer(Map.of("compression.type", "zstd", "transactional.id", "burst"))) {
                // One transaction, so that the lane sees them all at once.
                producer.initTransactions();
                producer.beginTransaction();
                for (int number = 0; number < ANSWERS; number++) {
                    Cluster.await("", producer.send(new ProducerRecord<>("submissions", number % 4, null, answer)));
                }
                var headers = new RecordHeaders().add("large", new byte[6_000_000]);
                for (int number = 0; number < HEADERS_ONLY; number++) {
                    Cluster.await(
                            "",
                            producer.send(new ProducerRecord<byte[], byte[]>("submissions", 0, null, null, headers)));
                }
                producer.commitTransaction();
                Events.until("all to be graded", () -> {
                    assertThat(serve.process().isAlive()).as(serve.err()).isTrue();
                    LockSupport.parkNanos(500_000_000);
                    return Events.outcomes(cluster).size() >= ANSWERS + HEADERS_ONLY;
                });
                assertThat(Events.outcomes(cluster)).hasSize(ANSWERS + HEADERS_ONLY);
                assertThat(Events.verdicts(cluster))
                        .hasSize(ANSWERS)
                        .allMatch(verdict -> verdict.code() == VerdictCode.AC);
            }
            Cli.Run replay = cli.run("replay", "--data", "data", "--offsets", "0-0", "--format", "jsonl");
            assertThat(replay.verdicts()).as(replay.err()).hasSize(4).containsOnly("AC");
            assertThat(serve.process().isAlive()).as(serve.err()).isTrue();
        }
    }

    @Test
    void aHarmfulSettingIsRefusedBeforeConnecting() throws IOException {
        Files.writeString(folder.resolve("client.properties"), "main.consumer.isolation.level=read_uncommitted\n");
        try (Cli cli = new Cli(folder)) {
            Cli.Run serve = cli.run(
                    "serve", "--bootstrap-server", "127.0.0.1:" + Cli.freePort(), "--config", "client.properties");
            assertThat(serve.status()).isEqualTo(2);
            assertThat(serve.err()).contains("main.consumer.isolation.level=read_uncommitted", "remove it");
        }
    }
}
