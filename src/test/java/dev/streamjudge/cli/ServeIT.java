package dev.streamjudge.cli;

import static dev.streamjudge.cli.CommandsIT.PROGRAM;
import static dev.streamjudge.cli.CommandsIT.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import dev.streamjudge.broker.EmbeddedBroker;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.site.HttpSite;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.LaneGroups;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServeIT {
    private static final String SERVING = "serving (\\S+) as (\\S+), with Kafka at ([\\d.:]+)";

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void open() {
        cli = new Cli(folder).with("STREAMJUDGE_HTTP_PORT", "0").with("STREAMJUDGE_THREADS", "1");
    }

    @AfterEach
    void close() {
        cli.close();
    }

    private static HttpResponse<String> http(String url, String body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url));
        if (!body.isEmpty()) {
            request.POST(HttpRequest.BodyPublishers.ofString(body));
        }
        return HttpClient.newHttpClient()
                .sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    @Test
    void theEmbeddedBrokerKeepsHistoryThroughAKillAndEveryRecordGetsOneOutcome() throws IOException {
        int port = Cli.freePort();
        Cli.Run first = cli.start("serve", "--data", "data", "--kafka-port", port);
        String url = first.awaitError(SERVING).group(1);
        Events.until("health", () -> http(url + "/health", "").statusCode() == 200);
        assertThat(http(url + "/submissions", RIGHT + PROGRAM).body()).isEqualTo("{\"ids\":[\"a\",\"p\"]}\n");
        assertThat(http(url + "/verdicts/p?wait=60", "").body()).contains("\"verdict\":\"WA\"");
        assertThat(http(url + "/metrics", "").body()).contains("boj-9081");

        Cli.Run second = cli.run("serve", "--data", "data", "--kafka-port", 0);
        assertThat(second.status()).isEqualTo(2);
        assertThat(second.err()).contains("in use");

        String more = RIGHT.replace("\"a\"", "\"b\"").repeat(5000) + PROGRAM.repeat(10);
        assertThat(http(url + "/submissions", more).statusCode()).isEqualTo(202);
        first.kill();

        Cli.Run again = cli.start("serve", "--data", "data", "--kafka-port", port);
        String newUrl = again.awaitError(SERVING).group(1);
        try (Cluster cluster = new Cluster("127.0.0.1:" + port, Map.of(), new Topics(""))) {
            Events.await(cluster, 5012);
            assertThat(Events.outcomes(cluster))
                    .extracting(Outcome::origin)
                    .hasSize(5012)
                    .doesNotHaveDuplicates();
        }
        assertThat(http(newUrl + "/verdicts/a", "").body()).contains("\"verdict\":\"AC\"");
        again.process().destroy();
        again.status();

        Cli.Run replay = cli.run("replay", "--data", "data", "--offsets", "0-1", "--format", "jsonl");
        assertThat(replay.verdicts()).containsExactly("AC", "WA");
        assertThat(replay.rows()).noneMatch(row -> row.get("changed").asBoolean());
    }

    @Test
    void programsThatWereGradedBehindASlowOneGetOneVerdictEachAfterAKill() throws IOException {
        List<String> quick =
                IntStream.range(0, 30).mapToObj(number -> "q" + number).toList();
        Cli.Run first = cli.start("serve", "--data", "data", "--kafka-port", 0, "--threads", 2, "--time-factor", 100);
        HttpSite site = new HttpSite(first.awaitError(SERVING).group(1));
        String sleeper = "#include <unistd.h>\nint main(void) { pause(); }";
        site.post(HttpSite.object("id", "slow", "problem", "9081", "language", "c", "source", sleeper));
        Events.until("the slow one's start", () -> hasBegun(site, "slow"));
        quick.forEach(id -> site.post(HttpSite.object("id", id, "problem", "9081", "language", "c", "source", id)));
        // About half wait behind it, and would not begin unless the grader looked ahead.
        Events.until("the quick ones", () -> quick.stream().allMatch(id -> hasBegun(site, id)));
        assertThat(quick).anyMatch(id -> site.get("/verdicts/" + id).status() == 202);
        assertThat(site.get("/verdicts/slow").status()).isEqualTo(202);
        first.kill();

        Cli.Run again = cli.start("serve", "--data", "data", "--kafka-port", 0, "--threads", 2);
        try (Cluster cluster = new Cluster(again.awaitError(SERVING).group(3), Map.of(), new Topics(""))) {
            Events.await(cluster, quick.size() + 1);
            assertThat(Events.verdicts(cluster))
                    .extracting(verdict -> verdict.id() + " " + verdict.code())
                    .containsExactlyInAnyOrderElementsOf(
                            Stream.concat(Stream.of("slow TLE"), quick.stream().map(id -> id + " CE"))
                                    .toList());
        }
    }

    private static boolean hasBegun(HttpSite site, String id) {
        HttpSite.Answer answer = site.get("/verdicts/" + id);
        return answer.status() == 200 || answer.json().path("stage").asText().matches("compiling|running");
    }

    @Test
    void theRoundTripOfTheTopicReferenceWorksWithEachCodec() throws IOException {
        List<String> commands = Files.readAllLines(Path.of("topics.md")).stream()
                .filter(line -> line.contains("kcat -b"))
                .toList();
        Cli.Run serve = cli.start("serve", "--data", "data", "--kafka-port", 0);
        String kafka = serve.awaitError(SERVING).group(3);
        List<String> codecs = List.of("none", "gzip", "snappy", "lz4", "zstd");

        try (Cli shell = new Cli(Files.createDirectory(folder.resolve("shell")), List.of("bash", "-c"))) {
            for (String codec : codecs) {
                // Padded, as a record that does not shrink is sent as it is.
                String produce =
                        commands.get(0).replace("127.0.0.1:9092", kafka).replace("{", "{" + " ".repeat(2000));
                assertThat(shell.run(produce + " -z " + codec).status()).isZero();
            }
            Cli.Run consumed =
                    shell.run(commands.get(1).replace("127.0.0.1:9092", kafka).replace("-c 1", "-c " + codecs.size()));
            assertThat(consumed.verdicts()).hasSameSizeAs(codecs).containsOnly("AC");
        }
    }

    @Test
    void gradesOnAClusterWithSaslAndEndsWhenALaneDies() throws Exception {
        String login =
                "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"judge\" password=\"right\"";
        Map<String, String> client = Map.of(
                "security.protocol", "SASL_PLAINTEXT", "sasl.mechanism", "PLAIN", "sasl.jaas.config", login + ";");
        String properties = client.entrySet().stream().map(Object::toString).collect(Collectors.joining("\n"));
        Files.writeString(folder.resolve("right.properties"), properties);
        Files.writeString(folder.resolve("wrong.properties"), properties.replace("right", "wrong"));
        try (EmbeddedBroker broker = EmbeddedBroker.start(
                        folder.resolve("log"),
                        0,
                        Map.of(
                                "listener.security.protocol.map", "PLAINTEXT:SASL_PLAINTEXT,CONTROLLER:PLAINTEXT",
                                "inter.broker.listener.name", "PLAINTEXT",
                                "sasl.enabled.mechanisms", "PLAIN",
                                "sasl.mechanism.inter.broker.protocol", "PLAIN",
                                "listener.name.plaintext.plain.sasl.jaas.config", login + " user_judge=\"right\";"));
                Cluster cluster = new Cluster(broker.bootstrapServer(), client, new Topics("x."))) {
            cli.with("STREAMJUDGE_BOOTSTRAP_SERVER", broker.bootstrapServer())
                    .with("STREAMJUDGE_CONFIG", "right.properties")
                    .with("STREAMJUDGE_TOPIC_PREFIX", "x.");
            assertThat(cli.run("submit", "-", "--config", "wrong.properties").err())
                    .hasLineCount(1)
                    .contains("Authentication failed");
            assertThat(cli.pipe(RIGHT.replace("BA", "AB"), "submit", "-").out())
                    .isEqualTo("1 submitted to x.submissions\n");

            Cli.Run stopped = cli.start("serve");
            assertThat(cli.pipe(RIGHT + PROGRAM, "grade", "-", "--format", "jsonl")
                            .verdicts())
                    .as("only its own")
                    .containsExactly("AC", "WA");
            stopped.process().destroy();
            stopped.status();
            assertThat(cluster.topics().lanes())
                    .allMatch(lane -> lane.applicationId(cluster.topics()).equals("x.streamjudge-" + lane.name()))
                    .noneMatch(lane -> LaneGroups.hasMembers(cluster, lane));

            Cli.Run dying = cli.start("serve");
            assertThat(dying.awaitError(SERVING).group(2))
                    .isEqualTo(stopped.awaitError(SERVING).group(2));
            dying.awaitError("slow lane is grading");
            cli.start("serve", "--worker-name", dying.awaitError(SERVING).group(2));
            assertThat(dying.status()).isEqualTo(2);
            assertThat(dying.err()).contains("another grader has taken the name");
            cli.close();
        }
    }

    @Test
    void aBrokerThatDoesNotAnswerIsOneLine() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            Cli.Run run = cli.run("submit", "-", "--bootstrap-server", "127.0.0.1:" + silent.getLocalPort());
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).hasLineCount(1).contains("cannot reach Kafka at 127.0.0.1:");
            assertThat(run.err()).contains("no answer").doesNotContain("SASL");
        }
    }

    @Test
    void serveWaitsForAHostThatIsNotKnownYetAndCanBeStoppedMeanwhile() throws IOException {
        // The JVM then knows no host at all, and asks no name server.
        cli.with("JAVA_OPTS", "-Djdk.net.hosts.file=" + Files.createFile(folder.resolve("hosts")));
        Cli.Run serve = cli.start("serve", "--bootstrap-server", "kafka.invalid:9092");
        serve.awaitError("still trying: .* the host kafka.invalid is unknown");
        serve.process().destroy();
        assertThat(serve.status()).as("ended by SIGTERM").isEqualTo(143);
        assertThat(serve.err()).hasLineCount(1);
    }
}
