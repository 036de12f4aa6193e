package dev.streamjudge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.pack.Folders;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.CloseOptions;
import org.apache.kafka.streams.KafkaStreams;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class StreamJudgeTest {
    @Test
    void theExampleGradesAnswersAndPrograms() {
        Topics topics = TestBroker.newTopics();
        List<Outcome> outcomes = new ArrayList<>();
        try (Cluster cluster = new Cluster(TestBroker.address(), Map.of(), topics);
                var producer = new KafkaProducer<>(
                        Map.of("bootstrap.servers", TestBroker.address()),
                        new StringSerializer(),
                        new ByteArraySerializer())) {
            EmbeddingExample.run(TestBroker.address(), topics.prefix(), producer, () -> {
                Events.send(cluster, List.of(Judges.program("p1", "9081", "python", "print(")));
                outcomes.addAll(Events.await(cluster, 2));
            });
        }
        assertThat(outcomes)
                .map(Verdict.class::cast)
                .extracting(Verdict::id, Verdict::code)
                .containsExactlyInAnyOrder(tuple("a1", VerdictCode.AC), tuple("p1", VerdictCode.CE));
    }

    @Test
    void prepareTopicsTakesTheChoiceThatItsRefusalAdvises() {
        List<Submission> answer = List.of(Judges.answer("a", "9081", "1 AB", "BA"));
        try (Cluster cluster = TestBroker.newCluster(Map.of());
                StreamJudge judge = new StreamJudge(
                        Map.of("bootstrap.servers", TestBroker.address()),
                        cluster.topics().prefix())) {
            List<Origin> sent = new ArrayList<>(Events.send(cluster, answer));
            gradeUntil(judge, cluster, 1);
            String group = Lanes.FAST.applicationId(cluster.topics());
            Cluster.await(
                    "cannot delete",
                    cluster.admin().deleteConsumerGroups(List.of(group)).all());
            sent.addAll(Events.send(cluster, answer));

            assertThatThrownBy(judge::prepareTopics).hasMessageContainingAll("ungraded", "prepareTopics");
            assertThatThrownBy(() -> judge.prepareTopics("newest")).isInstanceOf(IllegalArgumentException.class);
            judge.prepareTopics("ungraded");

            gradeUntil(judge, cluster, 2);
            assertThat(Events.outcomes(cluster)).extracting(Outcome::origin).isEqualTo(sent);
        }
    }

    private static void gradeUntil(StreamJudge judge, Cluster cluster, int outcomes) {
        try (KafkaStreams lane = judge.newFastLane("one", 1)) {
            lane.start();
            Events.await(cluster, outcomes);
            lane.close(CloseOptions.groupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP));
        }
    }

    @Test
    void thePageShowsTheExample() throws IOException {
        String shown = Files.readString(Path.of("docs/java.md")).replaceFirst("(?s).*```java\n(.*?)```.*", "$1");
        assertThat(Files.readString(Path.of("src/test/java/dev/streamjudge/EmbeddingExample.java")))
                .containsIgnoringWhitespaces(shown);
    }

    @Test
    void aBuiltJudgeGradesItsOwnProblemsWithoutABroker(@TempDir Path root) throws Exception {
        Path problems = new Folders(root)
                .write("add", "1.in", "1 2\n", "1.out", "3\n", "2.in", "500 1\n", "2.out", "501\n")
                .problems();
        try (StreamJudge judge = StreamJudge.builder()
                .problems(problems)
                .builtInProblems(false)
                .timeLimit(Duration.ofMillis(300))
                .timeFactor(2)
                .feedback("none")
                .allTests(true)
                .build()) {
            Judgement half = judge.grade(Judges.program("a", "add", "cpython", Folders.SMALL_SUM));
            assertThat(half.score().score()).isEqualTo(50);
            assertThat(half.failure()).isNull();
            assertThat(judge.grade(Judges.program("b", "add", "cpython", "while True: pass"))
                            .message())
                    .contains("0.6 s");
            assertThatThrownBy(() -> judge.grade(Judges.answer("c", "9081", "1 AB", "BA")))
                    .hasMessageContaining("unknown problem");
            Submission outside = new Submission(
                    "d", "add", new Submission.Program("cpython", "", Map.of("../x.py", ""), null), Details.NONE);
            assertThatThrownBy(() -> judge.grade(outside)).isInstanceOf(BadSubmissionException.class);
        }
    }

    @Test
    void theBuilderNamesASettingThatMakesNoSense() {
        assertThatThrownBy(() -> StreamJudge.builder().feedback("some"))
                .hasMessageContainingAll("feedback", "public", "some");
        assertThatThrownBy(() -> StreamJudge.builder().timeFactor(0)).hasMessageContaining("time-factor");
        assertThatThrownBy(
                        () -> StreamJudge.builder().problems(Path.of("nowhere")).build())
                .hasMessageContaining("nowhere");
    }
}
