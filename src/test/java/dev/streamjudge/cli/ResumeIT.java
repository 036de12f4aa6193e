package dev.streamjudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.TestBroker;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.Offsets;
import dev.streamjudge.stream.cluster.TopicWatch;
import dev.streamjudge.stream.lane.Grader;
import dev.streamjudge.stream.topology.GradingListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResumeIT {
    private static final int ROWS = 120;

    @Test
    void anInterruptedRunCarriesOnAndSendsNothingTwice(@TempDir Path folder) throws IOException {
        // More than a job keeps in flight, so without a grader it stops part of the way. Some rows are alike.
        Files.write(
                folder.resolve("rows.jsonl"),
                IntStream.range(0, ROWS)
                        .mapToObj(row -> "{\"id\":\"r%d\",\"problem\":\"9081\",\"input\":\"1 AB%s\",\"output\":\"%s\"}"
                                .formatted(row / 2, " ".repeat(400_000), row % 6 < 2 ? "AB" : "BA"))
                        .toList());
        try (Cluster cluster = TestBroker.newCluster(Map.of());
                Cli cli = new Cli(folder)
                        .with("STREAMJUDGE_BOOTSTRAP_SERVER", TestBroker.address())
                        .with("STREAMJUDGE_TOPIC_PREFIX", cluster.topics().prefix())) {
            Cli.Run early = cli.run("grade", "rows.jsonl", "--resume");
            assertThat(early.status()).isEqualTo(2);
            assertThat(early.err()).contains("nothing to resume");

            Cli.Run killed = cli.start("grade", "rows.jsonl");
            Events.until("some rows", () -> sent(cluster) > 10);
            killed.kill();
            assertThat(sent(cluster)).isLessThan(ROWS);

            try (Grader grader = new Grader(
                    cluster, Judges.own(Judges.problems(), JudgeSettings.DEFAULT), "one", 1, GradingListener.NONE)) {
                Events.await(cluster, 10);
                Cli.Run resumed = cli.run("grade", "rows.jsonl", "--resume", "--format", "jsonl", "--priority", "live");

                assertThat(resumed.status()).as(resumed.err()).isZero();
                List<JsonNode> rows = resumed.rows();
                assertThat(rows.stream()
                                .map(row -> row.get("id").asText()
                                        + row.get("verdict").asText())
                                .toList())
                        .isEqualTo(IntStream.range(0, ROWS)
                                .mapToObj(row -> "r" + row / 2 + (row % 6 < 2 ? "WA" : "AC"))
                                .toList());
                assertThat(rows.stream()
                                .map(row -> row.get("origin").toString())
                                .distinct()
                                .count())
                        .isEqualTo(ROWS);
                assertThat(sent(cluster)).isEqualTo(ROWS);
                assertThat(grader.failure()).isNotDone();
            }
        }
    }

    private static long sent(Cluster cluster) {
        List<TopicPartition> partitions =
                TopicWatch.partitionsNow(cluster, List.of(cluster.topics().submissions()));
        return Offsets.ends(cluster, partitions, IsolationLevel.READ_COMMITTED).values().stream()
                .mapToLong(Long::longValue)
                .sum();
    }
}
