package dev.streamjudge.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.StreamJudge;
import dev.streamjudge.Sum;
import dev.streamjudge.TestBroker;
import dev.streamjudge.TestService;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Submission;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.stream.client.OutcomeReader;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.cluster.Offsets;
import dev.streamjudge.stream.lane.Grader;
import dev.streamjudge.stream.lane.GraderWatch;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.streams.KafkaStreams;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An operator changes the topics under running processes. */
@Tag("slow")
class ChangingTopicsTest {
    private static final Submission ANSWER = Judges.answer("answer", Sum.ID, "2 1 2", "3");
    private static final Submission PROGRAM = Judges.program("program", Sum.ID, "python", Sum.RIGHT_PYTHON);

    private final Cluster cluster = TestBroker.newCluster(Map.of());
    private final Topics topics = cluster.topics();

    @AfterEach
    void close() {
        cluster.close();
    }

    private long offsetsIn(String topic, int fromPartition, int toPartition) {
        List<TopicPartition> partitions = IntStream.range(fromPartition, toPartition)
                .mapToObj(number -> new TopicPartition(topic, number))
                .toList();
        return Offsets.ends(cluster, partitions, IsolationLevel.READ_COMMITTED).values().stream()
                .mapToLong(Long::longValue)
                .sum();
    }

    /** Kafka's own default would take five minutes, which is longer than this test waits. */
    @Test
    void addedPartitionsAreFoundByProducersLanesReadersAndTheHealthCheck() {
        List<Origin> sent = new ArrayList<>();
        List<Outcome> read = new ArrayList<>();
        try (OutcomeReader reader = OutcomeReader.fromNow(cluster);
                SubmissionSender sender = new SubmissionSender(cluster);
                Grader fastOnly = new Grader(
                        cluster, Judges.own(Judges.problems(), JudgeSettings.DEFAULT), "one", 1, GradingListener.NONE);
                GraderWatch watch = new GraderWatch(cluster, fastOnly)) {
            Runnable sendBadRecordAndRead = () -> {
                sent.add(sender.send("key" + sent.size(), new byte[1], Map.of()).join());
                read.addAll(reader.poll(Duration.ofMillis(100)));
            };
            Events.send(cluster, List.of(PROGRAM));
            Events.until("every client to know the old partitions", () -> {
                sendBadRecordAndRead.run();
                return !read.isEmpty() && watch.statuses().get(1).lag() > 0;
            });

            var more = topics.all().stream()
                    .collect(Collectors.toMap(topic -> topic, topic -> NewPartitions.increaseTo(4)));
            Cluster.await("cannot add", cluster.admin().createPartitions(more).all());

            Events.until("records in the new partitions", () -> {
                sendBadRecordAndRead.run();
                return sent.stream().anyMatch(origin -> origin.partition() >= 2)
                        && offsetsIn(topics.rejections(), 2, 4) > 0;
            });
            String work = topics.work(Lanes.SLOW);
            Events.until("programs in the new partitions", () -> {
                Events.send(cluster, List.of(PROGRAM));
                return offsetsIn(work, 2, 4) > 0;
            });
            Events.until("the lag to count them", () -> watch.statuses().get(1).lag() == offsetsIn(work, 0, 4));
            Events.until("every outcome", () -> {
                read.addAll(reader.poll(Duration.ofMillis(100)));
                return read.size() >= sent.size();
            });
        }
        assertThat(read).extracting(Outcome::origin).containsExactlyInAnyOrderElementsOf(sent);
    }

    @Test
    void partitionsThatAreAddedWhileAGraderIsAwayAreFoundWhenItReturns() {
        try (StreamJudge judge = new StreamJudge(Map.of("bootstrap.servers", TestBroker.address()), topics.prefix());
                var producer = cluster.newProducer(Map.of())) {
            // Closed in this way it stays in its group, as after a crash.
            try (KafkaStreams lane = judge.newFastLane("one", 1)) {
                lane.start();
                Events.send(cluster, List.of(ANSWER));
                Events.await(cluster, 1);
            }
            var more = Map.of(topics.submissions(), NewPartitions.increaseTo(3));
            Cluster.await("cannot add", cluster.admin().createPartitions(more).all());
            Cluster.await(
                    "cannot send", producer.send(new ProducerRecord<>(topics.submissions(), 2, null, new byte[1])));

            try (KafkaStreams lane = judge.newFastLane("one", 1)) {
                lane.start();

                assertThat(Events.await(cluster, 2))
                        .extracting(Outcome::origin)
                        .contains(new Origin(topics.submissions(), 2, 0));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rejections", "results"})
    void aDeletedTopicIsNamedAndARestartFinishesTheWork(String name) throws IOException {
        String deleted = topics.prefix() + name;
        ClusterLocation location = new ClusterLocation.Remote(TestBroker.address(), Map.of(), topics);
        List<Origin> sent = new ArrayList<>(Events.send(cluster, List.of(ANSWER)));
        try (Resources resources = new Resources()) {
            RunningService service = TestService.start(location, resources);
            Events.await(cluster, 1);
            Cluster.await(
                    "cannot delete",
                    cluster.admin().deleteTopics(List.of(deleted)).all());
            assertThat(TestService.awaitFailure(service))
                    .hasMessageContainingAll("the topic " + deleted + " was deleted", "again");
        }
        sent.addAll(Events.send(cluster, List.of(ANSWER, PROGRAM)));

        try (Resources resources = new Resources()) {
            TestService.start(location, resources);
            Events.await(cluster, sent.size());
        }
        assertThat(Events.outcomes(cluster)).extracting(Outcome::origin).containsExactlyInAnyOrderElementsOf(sent);
    }

    @Test
    void aJobThatWaitsForOutcomesNamesADeletedTopic() {
        try (OutcomeReader reader = OutcomeReader.fromNow(cluster)) {
            Cluster.await(
                    "cannot delete",
                    cluster.admin().deleteTopics(List.of(topics.verdicts())).all());
            assertThatThrownBy(() -> Events.until(
                            "a failure",
                            () -> !reader.poll(Duration.ofMillis(100)).isEmpty()))
                    .hasMessageContaining("the topic " + topics.verdicts() + " was deleted");
        }
    }
}
