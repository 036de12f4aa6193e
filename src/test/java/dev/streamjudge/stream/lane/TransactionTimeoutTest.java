package dev.streamjudge.stream.lane;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.Sum;
import dev.streamjudge.broker.EmbeddedBroker;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.Patience;
import dev.streamjudge.stream.cluster.Role;
import dev.streamjudge.stream.cluster.TopicAccess;
import dev.streamjudge.stream.cluster.TopicSetup;
import dev.streamjudge.stream.topology.GradingContext;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.admin.TransactionState;
import org.apache.kafka.streams.StreamsConfig;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class TransactionTimeoutTest {
    private static EmbeddedBroker broker;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        broker = EmbeddedBroker.start(
                folder,
                0,
                Map.of(
                        "transaction.max.timeout.ms", "60000",
                        "transaction.abort.timed.out.transaction.cleanup.interval.ms", "200"));
    }

    @AfterAll
    static void stop() {
        broker.close();
    }

    private static Cluster newCluster(String prefix) {
        Cluster cluster = new Cluster(broker.bootstrapServer(), Map.of(), new Topics(prefix), Patience.OWN_BROKER);
        TopicAccess.prepare(cluster, Role.GRADER, new TopicSetup.Partitions(1, 1));
        return cluster;
    }

    @Test
    void aLaneThatIsStarvedUntilItsTransactionIsAbortedCarriesOnAndDoublesNothing() {
        try (Cluster cluster = newCluster("starved-")) {
            AtomicInteger graded = new AtomicInteger();
            AtomicBoolean stalled = new AtomicBoolean();
            GradingListener stalling = new GradingListener() {
                @Override
                public void graded(Submission submission, Verdict verdict, Duration took) {
                    // The lane may commit between two records, so it stalls at the first that finds a transaction open.
                    graded.incrementAndGet();
                    if (!stalled.get() && isIn(cluster, TransactionState.ONGOING)) {
                        stalled.set(true);
                        Events.until("an abort", () -> isIn(cluster, TransactionState.COMPLETE_ABORT));
                    }
                }
            };
            Properties settings = LaneSettings.of(Lanes.FAST, cluster.topics(), cluster.settings());
            settings.put(StreamsConfig.producerPrefix("transaction.timeout.ms"), 4000);
            List<Origin> sent = Events.send(cluster, Collections.nCopies(200, Judges.answer("a", Sum.ID, "1 1", "1")));
            CompletableFuture<ClusterException> failure = new CompletableFuture<>();
            var topology = Lanes.FAST.topology(
                    cluster.topics(), new GradingContext(Judges.shared(JudgeSettings.DEFAULT), stalling));
            try (RunningLane lane = new RunningLane(topology, settings, "one", 1, failure)) {
                Events.until(
                        "the verdicts",
                        () -> lane.hasStopped() || Events.outcomes(cluster).size() >= sent.size());
                assertThat(failure).isNotDone();
            }
            assertThat(graded).hasValueGreaterThan(sent.size());
            assertThat(Events.outcomes(cluster)).extracting(Outcome::origin).isEqualTo(sent);
        }
    }

    private static boolean isIn(Cluster cluster, TransactionState state) {
        return Cluster.await("cannot list", cluster.admin().listTransactions().all()).stream()
                .anyMatch(transaction -> transaction
                                .transactionalId()
                                .startsWith(cluster.topics().prefix())
                        && transaction.state() == state);
    }

    @Test
    void aBrokerThatAllowsOnlyShortTransactionsHasItsSettingNamed() {
        try (Cluster cluster = newCluster("capped-");
                Grader grader = new Grader(
                        cluster,
                        Judges.own(Judges.problems(), JudgeSettings.DEFAULT),
                        "one",
                        1,
                        GradingListener.NONE)) {
            assertThat(grader.start(cluster.topics().slowLanes())).isEmpty();
            Events.until("the failure", grader.failure()::isDone);
            assertThat(grader.failure().join())
                    .hasMessageContainingAll(
                            "capped-streamjudge-slow", "transaction.max.timeout.ms to at least 720000");
        }
    }
}
