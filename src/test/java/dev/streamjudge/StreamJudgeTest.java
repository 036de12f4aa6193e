package dev.streamjudge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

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
    void thePageShowsTheExample() throws IOException {
        String shown = Files.readString(Path.of("docs/java.md")).replaceFirst("(?s).*?```java\n(.*?)```.*", "$1");
        assertThat(Files.readString(Path.of("src/test/java/dev/streamjudge/EmbeddingExample.java")))
                .containsIgnoringWhitespaces(shown);
    }
}
