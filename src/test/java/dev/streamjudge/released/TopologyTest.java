package dev.streamjudge.released;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.streamjudge.StreamJudge;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.TopologyDescription;
import org.apache.kafka.streams.TopologyTestDriver;
import org.apache.kafka.streams.test.TestRecord;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Graders are upgraded one by one, so old and new ones must agree on their tasks and on the private topics. */
class TopologyTest {
    private static final String PROGRAM = "{\"id\":\"p\", \"language\":\"python\", \"source\":\"print(\"}";

    @AutoClose
    private final StreamJudge judge = new StreamJudge(Map.of(), "x.");

    @Test
    void subTopologiesKeepTheirOrderSourcesAndNodes() throws IOException {
        List<String> facts = new ArrayList<>(describe("fast", judge.fastTopology()));
        facts.addAll(describe("slow", judge.slowTopology()));
        Pins.assertKept("topologies.txt", facts.stream().sorted().toList());
    }

    @Test
    void aProgramGoesToWorkAsSubmittedWithItsOrigin() {
        TestRecord<String, String> work =
                pipe(judge.fastTopology(), "x.submissions", new TestRecord<>("9081", PROGRAM), "x.work");

        assertThat(work.key()).isEqualTo("boj-9081");
        assertThat(work.value()).isEqualTo(PROGRAM);
        assertThat(work.headers().lastHeader("origin").value()).asString(UTF_8).isEqualTo("x.submissions:0:0");
    }

    @Test
    void aReleasedWorkRecordGetsAResultWithItsOrigin() {
        var headers = new RecordHeaders().add("origin", "x.submissions:3:17".getBytes(UTF_8));
        TestRecord<String, String> result =
                pipe(judge.slowTopology(), "x.work", new TestRecord<>("boj-9081", PROGRAM, headers), "x.results");

        JsonNode verdict = Pins.json(result.value());
        assertThat(result.key()).isEqualTo("boj-9081");
        assertThat(verdict.get("verdict").asText()).isEqualTo("CE");
        assertThat(verdict.get("origin")).hasToString("{\"topic\":\"x.submissions\",\"partition\":3,\"offset\":17}");
    }

    private static TestRecord<String, String> pipe(
            Topology topology, String from, TestRecord<String, String> record, String to) {
        try (TopologyTestDriver driver = new TopologyTestDriver(topology)) {
            driver.createInputTopic(from, new StringSerializer(), new StringSerializer())
                    .pipeInput(record);
            return driver.createOutputTopic(to, new StringDeserializer(), new StringDeserializer())
                    .readRecord();
        }
    }

    private static List<String> describe(String lane, Topology topology) {
        Set<TopologyDescription.Subtopology> parts = topology.describe().subtopologies();
        List<String> facts = new ArrayList<>(List.of(lane + " has " + parts.size() + " sub-topologies"));
        for (TopologyDescription.Subtopology part : parts) {
            String name = lane + " " + part.id();
            Set<String> sources = new TreeSet<>();
            for (TopologyDescription.Node node : part.nodes()) {
                facts.add(name + " has node " + node.name());
                if (node instanceof TopologyDescription.Source source) {
                    sources.addAll(source.topicSet());
                } else if (node instanceof TopologyDescription.Sink sink) {
                    facts.add(name + " writes " + sink.topic());
                }
            }
            facts.add(name + " reads " + sources);
        }
        return facts;
    }
}
