package dev.streamjudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.TestBroker;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.stream.audit.Audit;
import dev.streamjudge.stream.audit.Standing;
import dev.streamjudge.stream.client.VerdictPublisher;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.Offsets;
import dev.streamjudge.stream.cluster.TopicWatch;
import dev.streamjudge.stream.record.SubmitterHeaders;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A command that is killed half-way, and run again, loses and doubles nothing. */
class InterruptedIT {
    private static final int SUBMISSIONS = 12_000;

    @AutoClose
    private final Cluster cluster = TestBroker.newCluster(Map.of());

    /** Writes right answers that got {@code WA}. */
    private void misjudge() {
        List<Origin> origins =
                Events.send(cluster, Collections.nCopies(SUBMISSIONS, Judges.answer("a", "boj-9081", "1 AB", "BA")));
        Judgement wrong =
                new Judgement(VerdictCode.WA, "", List.of(), null, null, "old", JudgeSettings.DEFAULT.published());
        try (VerdictPublisher publisher = new VerdictPublisher(cluster)) {
            origins.forEach(origin -> publisher.add(
                    new Verdict("a", "boj-9081", Instant.EPOCH, wrong, Details.NONE, origin, null),
                    SubmitterHeaders.NONE));
            publisher.flush();
        }
    }

    private static long offsetsOf(Cluster cluster, String topic) {
        try {
            List<TopicPartition> partitions = TopicWatch.partitionsNow(cluster, List.of(topic));
            return Offsets.ends(cluster, partitions, IsolationLevel.READ_UNCOMMITTED).values().stream()
                    .mapToLong(Long::longValue)
                    .sum();
        } catch (ClusterException e) {
            // The copy has yet to create it.
            return 0;
        }
    }

    private void killAndRepeat(Cli cli, String topic, Object... command) throws IOException {
        long before = offsetsOf(cluster, topic);
        Cli.Run killed = cli.start(command);
        Events.until(
                "its first records",
                () -> offsetsOf(cluster, topic) > before + 1100
                        || !killed.process().isAlive());
        killed.kill();

        Cli.Run again = cli.run(command);
        assertThat(again.status()).as(again.err()).isZero();
    }

    private static Map<String, Long> countsOf(Cluster cluster) {
        List<Verdict> verdicts = Events.verdicts(cluster);
        assertThat(verdicts.stream()
                        .map(verdict -> verdict.run() + verdict.origin())
                        .distinct()
                        .count())
                .isEqualTo(verdicts.size());
        return verdicts.stream()
                .collect(Collectors.groupingBy(verdict -> verdict.run() + " " + verdict.code(), Collectors.counting()));
    }

    @Test
    void anApplyAnUndoAndACopy(@TempDir Path folder) throws IOException {
        misjudge();
        try (Cli cli = new Cli(folder)
                        .with("STREAMJUDGE_BOOTSTRAP_SERVER", TestBroker.address())
                        .with("STREAMJUDGE_TOPIC_PREFIX", cluster.topics().prefix());
                Cluster copy = cluster.beside(TestBroker.newTopics())) {
            Path review =
                    cli.run("replay", "--format", "jsonl", "--run", "mend").outFile();

            killAndRepeat(cli, cluster.topics().verdicts(), "replay", "--apply-from", review);
            killAndRepeat(cli, cluster.topics().verdicts(), "replay", "--undo", "mend");
            killAndRepeat(
                    cli,
                    copy.topics().verdicts(),
                    "copy",
                    "--to-topic-prefix",
                    copy.topics().prefix());

            long each = SUBMISSIONS;
            assertThat(countsOf(cluster))
                    .isEqualTo(Map.of("null WA", each, "mend AC", each, "undo-mend WA", each))
                    .isEqualTo(countsOf(copy));
            assertThat(new Audit(copy, finding -> {}, warning -> {})
                            .run(Audit.Remedy.NONE)
                            .counts())
                    .isEqualTo(Map.of(Standing.ONE_OUTCOME, each));
        }
    }
}
