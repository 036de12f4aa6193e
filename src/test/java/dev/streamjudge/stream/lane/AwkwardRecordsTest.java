package dev.streamjudge.stream.lane;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.StrictBroker;
import dev.streamjudge.Sum;
import dev.streamjudge.TestBroker;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.stream.client.OutcomeCursor;
import dev.streamjudge.stream.client.OutcomeFeed;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.Offsets;
import dev.streamjudge.stream.cluster.TopicSetup;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.Topics;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Records that once stopped a lane, on a real broker. */
@Tag("slow")
class AwkwardRecordsTest {
    private static Grader grader(Cluster cluster, GradingListener listener) {
        return new Grader(cluster, Judges.own(Judges.problems(), JudgeSettings.DEFAULT), "one", 1, listener);
    }

    private static NewTopic topic(String name, int maxBytes, String policy) {
        return new NewTopic(name, 1, (short) 1)
                .configs(Map.of("max.message.bytes", String.valueOf(maxBytes), "cleanup.policy", policy));
    }

    private static List<Submission> answers(int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> Judges.answer("a" + number, Sum.ID, "2 1 2", "3"))
                .toList();
    }

    private static Submission withMetadata(Submission plain) {
        Details details = new Details("kim", null, null, "\"" + "m".repeat(15_000) + "\"", null);
        return new Submission(plain.id(), plain.problem(), plain.content(), details);
    }

    /** Waits for so many outcomes, or for the grader's death. */
    private static Map<Origin, Outcome> await(Cluster cluster, Grader grader, int count) {
        Map<Origin, Outcome> outcomes = new ConcurrentHashMap<>();
        try (OutcomeFeed feed = new OutcomeFeed(
                cluster, Integer.MAX_VALUE, new OutcomeCursor(), outcome -> outcomes.put(outcome.origin(), outcome))) {
            Events.until(
                    count + " outcomes",
                    () -> outcomes.size() >= count
                            || grader.failure().isDone()
                            || feed.failure().isDone());
        }
        return outcomes;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyRecordGetsAnOutcomeThatFitsWhetherOrNotTheLimitsCanBeRead(boolean hidden) {
        Topics topics = new Topics(TestBroker.newTopics().prefix() + (hidden ? StrictBroker.HIDDEN : ""));
        try (Cluster cluster = new Cluster(StrictBroker.address(), Map.of(), topics);
                SubmissionSender sender = new SubmissionSender(cluster)) {
            String work = topics.work(Lanes.SLOW);
            List<NewTopic> own = List.of(
                    topic(topics.submissions(), 2 << 20, "delete"),
                    topic(work, 100_000, "delete"),
                    topic(topics.results(), 10_000, "delete"),
                    topic(topics.verdicts(), 4000, "delete"),
                    topic(topics.rejections(), 3000, "compact"));
            Cluster.await("", cluster.admin().createTopics(own).all());
            Origin large = Events.send(cluster, List.of(Judges.program("large", Sum.ID, "python", "#".repeat(200_000))))
                    .get(0);
            Origin keyless = sender.send(null, "x".repeat(5000).getBytes(UTF_8), Map.of())
                    .join();
            List<Origin> wordy = Events.send(
                    cluster,
                    List.of(
                            withMetadata(Judges.answer("wordy", Sum.ID, "2 1 2", "4")),
                            withMetadata(Judges.program("wordy", Sum.ID, "cpython", "print(4)"))));
            // Together they are far more than one batch may be.
            Events.send(cluster, answers(300));

            try (Grader grader = grader(cluster, GradingListener.NONE)) {
                assertThat(grader.start(cluster.topics().slowLanes())).isEmpty();
                Map<Origin, Outcome> outcomes = await(cluster, grader, 304);
                assertThat(grader.failure()).isNotDone();

                Rejection tooLarge = (Rejection) outcomes.get(large);
                assertThat(tooLarge.reason()).isEqualTo(Rejection.Reason.TOO_LARGE);
                assertThat(tooLarge.id()).isEqualTo("large");
                assertThat(tooLarge.message())
                        .contains(work, hidden ? "max.message.bytes below" : "max.message.bytes=100000");
                assertThat(((Rejection) outcomes.get(keyless)).reason()).isEqualTo(Rejection.Reason.NOT_JSON);
                assertThat(wordy).map(origin -> (Verdict) outcomes.get(origin)).allSatisfy(verdict -> {
                    assertThat(verdict.code()).isEqualTo(VerdictCode.WA);
                    assertThat(verdict.details().author()).isEqualTo("kim");
                    assertThat(verdict.judgement().notes().get(0)).contains("cut down", "max.message.bytes");
                });
            }
            assertThat(Events.outcomes(cluster))
                    .extracting(Outcome::origin)
                    .hasSize(304)
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void anAnswerThatKillsEveryGraderGetsJeAndTheRestGoOn() {
        GradingListener dying = new GradingListener() {
            @Override
            public void graded(Submission submission, Verdict verdict, Duration took) {
                if (verdict.id().equals("a20") && verdict.code() != VerdictCode.JE) {
                    throw new InternalError("a20");
                }
            }
        };
        try (Cluster cluster = TestBroker.newCluster(Map.of())) {
            List<Origin> sent = Events.send(cluster, answers(40));
            int deaths = 0;
            for (boolean died = true; died && deaths < 10; deaths += died ? 1 : 0) {
                try (Grader grader = grader(cluster, dying)) {
                    await(cluster, grader, sent.size());
                    died = grader.failure().isDone();
                }
            }

            assertThat(deaths).isBetween(6, 8);
            assertThat(Events.verdicts(cluster))
                    .allMatch(
                            verdict -> verdict.code() == (verdict.id().equals("a20") ? VerdictCode.JE : VerdictCode.AC))
                    .extracting(Verdict::origin)
                    .containsExactlyInAnyOrderElementsOf(sent);
            assertThat(Offsets.committed(cluster, Lanes.FAST.applicationId(cluster.topics())))
                    .containsValue(40L);
        }
    }

    @Test
    void aLanesConsumerGivesNoMoreWhileItsEarlierRecordsAreBuffered() {
        try (Cluster cluster = TestBroker.newCluster(Map.of());
                var producer = cluster.newProducer(Map.of("compression.type", "zstd"))) {
            String topic = cluster.topics().submissions();
            for (int number = 0; number < 4; number++) {
                Cluster.await("", producer.send(new ProducerRecord<>(topic, number % 2, null, new byte[5 << 20])));
            }
            Map<String, Object> settings = new HashMap<>(cluster.settings());
            settings.put("auto.offset.reset", "earliest");
            try (LaneConsumer consumer = new LaneConsumer(
                    settings, Duration.ZERO, cluster.admin(), new ThreadStart(new CountDownLatch(1)))) {
                consumer.assign(TopicSetup.partitionsOf(consumer, topic));
                List<TopicPartition> read = new ArrayList<>();
                Events.until("all records", () -> {
                    ConsumerRecords<byte[], byte[]> records = consumer.poll(Duration.ofMillis(50));
                    records.forEach(record -> read.add(new TopicPartition(topic, record.partition())));
                    if (!records.isEmpty()) {
                        consumer.pause(records.partitions());
                        assertThat(consumer.poll(Duration.ofMillis(100)).count())
                                .isZero();
                        consumer.resume(records.partitions());
                    }
                    return read.size() >= 4;
                });
                assertThat(read).map(TopicPartition::partition).containsExactlyInAnyOrder(0, 0, 1, 1);
            }
        }
    }
}
