package dev.streamjudge.stream.topology;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.streamjudge.Judges;
import dev.streamjudge.Sum;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Rejection.Reason;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.stream.lane.LaneSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.TestInputTopic;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.TopologyTestDriver;
import org.apache.kafka.streams.test.TestRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TopologiesTest {
    private static final Topics TOPICS = new Topics("");
    private static final Judge JUDGE = Judges.shared(JudgeSettings.DEFAULT);
    private static final String RIGHT = "{\"id\":\"a\",\"problem\":\"9081\",\"input\":\"1 AB\",\"output\":\"BA\"}";

    private final TopologyTestDriver driver =
            driver(Lanes.FAST.topology(TOPICS, new GradingContext(JUDGE, GradingListener.NONE)));

    private static TopologyTestDriver driver(Topology topology) {
        return new TopologyTestDriver(
                topology, LaneSettings.of(Lanes.FAST, TOPICS, Map.of("bootstrap.servers", "unused:1")));
    }

    @AfterEach
    void close() {
        driver.close();
    }

    private static TestInputTopic<String, byte[]> input(TopologyTestDriver lane, String topic) {
        return lane.createInputTopic(topic, new StringSerializer(), new ByteArraySerializer());
    }

    private static List<TestRecord<String, byte[]>> output(TopologyTestDriver lane, String topic) {
        return lane.createOutputTopic(topic, new StringDeserializer(), new ByteArrayDeserializer())
                .readRecordsToList();
    }

    private void send(String key, String value) {
        input(driver, "submissions").pipeInput(key, value.getBytes(UTF_8));
    }

    private Outcome only(String topic) {
        List<TestRecord<String, byte[]>> records = output(driver, topic);
        assertThat(records).hasSize(1);
        return OutcomeJson.read(records.get(0).value());
    }

    @ParameterizedTest
    @ValueSource(strings = {"9081", "9,081", "９０８１", "BOJ 9081", "boj-9081", "https://www.acmicpc.net/problem/9081"})
    void aVerdictIsKeyedByTheCanonicalId(String spelling) {
        send("a key of the producer's own", RIGHT.replace("9081", spelling));
        send(spelling, RIGHT.replace("\"problem\"", "\"unknown\""));
        assertThat(output(driver, "verdicts")).hasSize(2).allSatisfy(record -> {
            Verdict verdict = (Verdict) OutcomeJson.read(record.value());
            assertThat(record.key()).isEqualTo("boj-9081").isEqualTo(verdict.problem());
            assertThat(verdict.code()).isEqualTo(VerdictCode.AC);
        });
    }

    static Stream<Arguments> badRecords() {
        return Stream.of(
                bad(null, "not json", Reason.NOT_JSON, "not JSON"),
                bad(null, "[1]", Reason.NOT_JSON, "an array"),
                Arguments.of(null, new byte[] {'{', (byte) 0xFF}, Reason.NOT_UTF8, "byte 2 is 0xFF"),
                Arguments.of("9081", null, Reason.NO_VALUE, "null"),
                bad(null, RIGHT.replace("\"id\"", "\"x\""), Reason.MISSING_FIELD, "\"id\""),
                bad(null, RIGHT.replace("\"output\"", "\"x\""), Reason.MISSING_FIELD, "\"output\""),
                bad(null, RIGHT.replace("\"BA\"", "[]"), Reason.BAD_FIELD, "must be a string"),
                bad(null, RIGHT.replace("}", ",\"language\":\"c\",\"source\":\"\"}"), Reason.BOTH_KINDS, "both"),
                bad(null, RIGHT.replace("9081", "9018"), Reason.UNKNOWN_PROBLEM, "the nearest is boj-9081"),
                bad("boj-2138", RIGHT, Reason.KEY_MISMATCH, "boj-2138"),
                bad("9081", "{\"id\":\"a\",\"language\":\"cobol\",\"source\":\"\"}", Reason.UNKNOWN_LANGUAGE, "cobol"),
                bad(null, RIGHT.replace("BA", "B".repeat(8 << 20)), Reason.TOO_LARGE, "8 MiB"),
                bad(null, RIGHT.replace("\"a\"", "\"" + "a".repeat(1025) + "\""), Reason.TOO_LARGE, "\"id\""),
                bad(null, "{\"metadata\":" + "[".repeat(100_000), Reason.TOO_DEEP, "64"));
    }

    private static Arguments bad(String key, String value, Reason reason, String cause) {
        return Arguments.of(key, value.getBytes(UTF_8), reason, cause);
    }

    @ParameterizedTest(name = "{2}: {3}")
    @MethodSource("badRecords")
    void aBadRecordGetsOneRejectionAndTheStreamGoesOn(String key, byte[] value, Reason reason, String cause) {
        input(driver, "submissions").pipeInput(key, value);
        send(null, RIGHT);

        Rejection rejection = (Rejection) only("rejections");
        assertThat(rejection.reason()).isEqualTo(reason);
        assertThat(rejection.message()).contains(cause);
        assertThat(rejection.payload().length()).isLessThanOrEqualTo(4096);
        assertThat(rejection.origin()).isEqualTo(new Origin("submissions", 0, 0));
        assertThat(only("verdicts").origin().offset()).isEqualTo(1);
    }

    @Test
    void aProgramGoesThroughTheSlowLaneAndKeepsItsOrigin() {
        send(null, RIGHT);
        only("verdicts");
        input(driver, "submissions")
                .pipeInput(null, SubmissionJson.write(Judges.program("p", "SUM", "Python 3", Sum.RIGHT_PYTHON)));
        assertThat(output(driver, "verdicts")).isEmpty();

        try (TopologyTestDriver slow = new TopologyTestDriver(
                Lanes.SLOW.topology(TOPICS, new GradingContext(JUDGE, GradingListener.NONE)),
                LaneSettings.of(Lanes.SLOW, TOPICS, Map.of("bootstrap.servers", "unused:1")))) {
            input(slow, "work").pipeRecordList(output(driver, "work"));
            input(driver, "results").pipeRecordList(output(slow, "results"));
        }

        Verdict verdict = (Verdict) only("verdicts");
        assertThat(verdict.code()).isEqualTo(VerdictCode.AC);
        assertThat(verdict.origin()).isEqualTo(new Origin("submissions", 0, 1));
    }

    @Test
    void aBulkProgramGoesToTheBulkLaneWhereThereIsOne() {
        Topics withBulk = new Topics("", Set.of(OptionalTopic.WORK_BULK));
        GradingContext context = new GradingContext(JUDGE, GradingListener.NONE);
        try (TopologyTestDriver fast = new TopologyTestDriver(Lanes.FAST.topology(withBulk, context));
                TopologyTestDriver bulk = new TopologyTestDriver(Lanes.BULK.topology(withBulk, context))) {
            for (String priority : List.of("live", " Bulk", "urgent")) {
                byte[] event = SubmissionJson.write(
                        Judges.program("p", Sum.ID, "python", "(").withPriority(priority));
                input(fast, "submissions").pipeInput(null, event);
                input(driver, "submissions").pipeInput(null, event);
            }
            input(bulk, "work-bulk").pipeRecordList(output(fast, "work-bulk"));

            assertThat(output(driver, "work")).hasSize(3);
            assertThat(output(fast, "work")).hasSize(2);
            assertThat(output(bulk, "results"))
                    .map(record -> OutcomeJson.read(record.value()).origin())
                    .containsExactly(new Origin("submissions", 0, 1));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"urgent\"", "5", "true", "{\"level\":1}"})
    void aPriorityOfTheProducersOwnIsGradedWithANote(String priority) {
        send(null, RIGHT.replace("{", "{\"priority\":" + priority + ","));

        Verdict verdict = (Verdict) only("verdicts");
        assertThat(verdict.code()).isEqualTo(VerdictCode.AC);
        assertThat(verdict.judgement().notes()).singleElement().asString().contains("\"priority\"", "counted as live");
    }

    @Test
    void headersComeBackOnEveryPathAndReplaceNoneOfOurs() {
        var headers = new RecordHeaders()
                .add("trace", "1".getBytes(UTF_8))
                .add("origin", "submissions:7:7".getBytes(UTF_8))
                .add("skipped", new byte[0])
                .add("streamjudge-job", new byte[0])
                .add("empty", null)
                .add("trace", "2".getBytes(UTF_8));
        for (String event : List.of(RIGHT, "not json", "{\"id\":\"p\",\"language\":\"python\",\"source\":\"(\"}")) {
            input(driver, "submissions").pipeInput(new TestRecord<>("9081", event.getBytes(UTF_8), headers));
        }
        try (TopologyTestDriver slow =
                new TopologyTestDriver(Lanes.SLOW.topology(TOPICS, new GradingContext(JUDGE, GradingListener.NONE)))) {
            input(slow, "work").pipeRecordList(output(driver, "work"));
            input(driver, "results").pipeRecordList(output(slow, "results"));
        }

        List<TestRecord<String, byte[]>> outcomes = new ArrayList<>(output(driver, "verdicts"));
        outcomes.addAll(output(driver, "rejections"));
        assertThat(outcomes)
                .map(record -> OutcomeJson.read(record.value()).origin().offset())
                .containsExactly(0L, 2L, 1L);
        assertThat(outcomes)
                .allSatisfy(record -> assertThat(textsOf(record)).containsExactly("trace=1", "empty", "trace=2"));
    }

    @Test
    void headersPastTheLimitsAreCounted() {
        var headers = new RecordHeaders().add("large", new byte[8 << 10]);
        IntStream.range(0, 34).forEach(number -> headers.add("h" + number, null));
        input(driver, "submissions").pipeInput(new TestRecord<>("9081", RIGHT.getBytes(UTF_8), headers));

        assertThat(textsOf(output(driver, "verdicts").get(0)))
                .hasSize(33)
                .startsWith("h0")
                .endsWith("h31", "streamjudge-headers-dropped=3");
    }

    private static List<String> textsOf(TestRecord<String, byte[]> record) {
        return Stream.of(record.headers().toArray())
                .map(header -> header.key() + (header.value() == null ? "" : "=" + new String(header.value(), UTF_8)))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"problem\":\"nowhere\",\"input\":\"\",\"output\":\"\"",
                "\"input\":[]",
                "\"language\":\"cobol\",\"source\":\"\"",
                "\"cut"
            })
    void aRejectionRepeatsTheAuthorAndMetadata(String rest) {
        send("9081", "{\"id\":\"a\",\"author\":\"kim\",\"metadata\":{\"row\":1.50}," + rest + "}");

        Rejection rejection = (Rejection) only("rejections");
        assertThat(rejection.author()).isEqualTo("kim");
        assertThat(rejection.metadata()).isEqualTo("{\"row\":1.50}");
    }

    @Test
    void workThatOnlyAnEarlierReleaseCouldReadStillGetsAVerdict() {
        try (TopologyTestDriver slow =
                new TopologyTestDriver(Lanes.SLOW.topology(TOPICS, new GradingContext(JUDGE, GradingListener.NONE)))) {
            byte[] event = "{\"id\":\"p\",\"language\":\"python\",\"source\":\"\",\"files\":3}".getBytes(UTF_8);
            var headers = new RecordHeaders().add("origin", "submissions:2:5".getBytes(UTF_8));
            input(slow, "work").pipeInput(new TestRecord<>("boj-9081", event, headers));

            Verdict verdict =
                    (Verdict) OutcomeJson.read(output(slow, "results").get(0).value());
            assertThat(verdict.id()).isEqualTo("p");
            assertThat(verdict.code()).isEqualTo(VerdictCode.JE);
            assertThat(verdict.judgement().message()).contains("\"files\" must be");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "submissions:0", "submissions:x:1", "submissions:0:99999999999999999999"})
    void aWorkRecordWithoutAnOriginIsPassedOver(String origin) {
        try (TopologyTestDriver slow =
                new TopologyTestDriver(Lanes.SLOW.topology(TOPICS, new GradingContext(JUDGE, GradingListener.NONE)))) {
            for (String header : List.of(origin, "submissions:2:5")) {
                var headers = new RecordHeaders().add("origin", header.getBytes(UTF_8));
                input(slow, "work").pipeInput(new TestRecord<>("boj-9081", RIGHT.getBytes(UTF_8), headers));
            }
            assertThat(output(slow, "results"))
                    .map(record -> OutcomeJson.read(record.value()).origin())
                    .containsExactly(new Origin("submissions", 2, 5));
        }
    }

    @Test
    void onlyVerdictsAreRelayedAndTheyKeepFieldsThatWeDoNotKnow() {
        send(null, RIGHT);
        send(null, "not json");
        String verdict =
                new String(output(driver, "verdicts").get(0).value(), UTF_8).replaceFirst("\\{", "{\"new\":1,");
        TestInputTopic<String, byte[]> results = input(driver, "results");
        results.pipeInput("k", (byte[]) null);
        results.pipeInput("k", output(driver, "rejections").get(0).value());
        for (String value : List.of("garbage", "null", "{}", verdict.replace("boj-9081", "x".repeat(9000)), verdict)) {
            results.pipeInput(null, value.getBytes(UTF_8));
        }

        assertThat(output(driver, "verdicts"))
                .map(record -> record.key() + " " + new String(record.value(), UTF_8))
                .containsExactly("boj-9081 " + verdict);
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 7})
    @ResourceLock(Judges.RUNNING_ALONE)
    void aProgramOnWhichGradersKeepDyingGetsJeAndTheNextIsGraded(int deaths) {
        Properties settings = LaneSettings.of(Lanes.SLOW, TOPICS, Map.of("bootstrap.servers", "unused:1"));
        settings.put(LaneWorker.SETTING, new LaneWorker() {
            @Override
            public Optional<CrashNote> readNote(TopicPartition partition) {
                return Optional.of(new CrashNote(0, deaths));
            }
        });
        for (String id : List.of("culprit", "next")) {
            input(driver, "submissions")
                    .pipeInput(null, SubmissionJson.write(Judges.program(id, Sum.ID, "cpython", Sum.RIGHT_PYTHON)));
        }
        try (TopologyTestDriver slow = new TopologyTestDriver(
                Lanes.SLOW.topology(TOPICS, new GradingContext(JUDGE, GradingListener.NONE)), settings)) {
            input(slow, "work").pipeRecordList(output(driver, "work"));
            assertThat(output(slow, "results"))
                    .map(record -> (Verdict) OutcomeJson.read(record.value()))
                    .map(verdict -> verdict.origin().offset() + " " + verdict.id() + " " + verdict.code())
                    .containsExactly(deaths == 6 ? "0 culprit JE" : "0  JE", "1 next AC");
        }
    }

    @Test
    void theStepsKeepTheirNamesAndHaveNoState() {
        String steps = Lanes.FAST
                        .topology(TOPICS, new GradingContext(JUDGE, GradingListener.NONE))
                        .describe() + "\n"
                + Lanes.SLOW
                        .topology(TOPICS, new GradingContext(JUDGE, GradingListener.NONE))
                        .describe();
        assertThat(steps.lines().map(String::strip).filter(line -> line.matches("(Source|Processor|Sink):.*")))
                .containsExactlyInAnyOrder(
                        "Source: read-submissions (topics: [submissions])",
                        "Processor: admit (stores: [])",
                        "Processor: check-answer (stores: [])",
                        "Sink: write-verdicts (topic: verdicts)",
                        "Sink: write-rejections (topic: rejections)",
                        "Sink: write-work (topic: work)",
                        "Source: read-results (topics: [results])",
                        "Processor: check-result (stores: [])",
                        "Sink: relay-results (topic: verdicts)",
                        "Processor: admit-again (stores: [])",
                        "Processor: check-answer-again (stores: [])",
                        "Sink: write-verdicts-again (topic: verdicts)",
                        "Sink: write-rejections-again (topic: rejections)",
                        "Sink: write-work-again (topic: work)",
                        "Source: read-work (topics: [work])",
                        "Processor: take-program (stores: [])",
                        "Processor: run-program (stores: [])",
                        "Sink: write-results (topic: results)");
    }

    @Test
    void theExamplesOfTheTopicReferenceAreTrue() throws IOException {
        List<String> examples = Pattern.compile("(?s)```json\n(.*?)```")
                .matcher(Files.readString(Path.of("topics.md")))
                .results()
                .map(block -> block.group(1))
                // Progress is written beside the topology, by a producer of its own.
                .filter(example -> !example.contains("\"stage\""))
                .toList();
        List<String> submissions = examples.get(0).lines().toList();
        submissions.forEach(submission -> send(null, submission));
        List<TestRecord<String, byte[]>> outcomes = new ArrayList<>(output(driver, "verdicts"));
        try (TopologyTestDriver slow = new TopologyTestDriver(
                Lanes.SLOW.topology(TOPICS, new GradingContext(JUDGE, GradingListener.NONE)),
                LaneSettings.of(Lanes.SLOW, TOPICS, Map.of("bootstrap.servers", "unused:1")))) {
            input(slow, "work").pipeRecordList(output(driver, "work"));
            outcomes.addAll(output(slow, "results"));
        }
        outcomes.addAll(output(driver, "rejections"));

        assertThat(outcomes).hasSameSizeAs(submissions);
        assertThat(outcomes.stream().map(record -> comparable(new String(record.value(), UTF_8))))
                .containsExactlyElementsOf(examples.stream()
                        .skip(1)
                        .map(TopologiesTest::comparable)
                        .toList());
    }

    /** Blanks the values that depend on the machine, the moment or the release. */
    private static JsonNode comparable(String json) {
        try {
            return new ObjectMapper()
                    .readTree(json.replaceAll(
                            "(\"(?:judgedAt|timeMs|memoryKb|toolchain|testsVersion)\": ?)(\"[^\"]*\"|\\d+)", "$1 0"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
