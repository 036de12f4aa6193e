package dev.streamjudge.site;

import static dev.streamjudge.site.HttpSite.object;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import dev.streamjudge.TestBroker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two graders on one cluster, as the builder of a practice site would use them. */
class SiteIT {
    private static final int BULK = 40;
    private static final String RIGHT = "print(sum(map(int, input().split())))\n";
    private static final String SMALL_ONLY = "a, b = map(int, input().split())\nprint((a + b) % 100)\n";

    private final String prefix = TestBroker.newTopics().prefix();

    @TempDir
    private Path folder;

    private Cli cli(String host) throws IOException {
        Path home = Files.createDirectories(folder.resolve(host));
        return new Cli(home)
                .with("XDG_CACHE_HOME", home.resolve("cache").toString())
                .with("STREAMJUDGE_BOOTSTRAP_SERVER", TestBroker.address())
                .with("STREAMJUDGE_TOPIC_PREFIX", prefix)
                .with(
                        "STREAMJUDGE_CONFIG",
                        Files.writeString(home.resolve("config"), "session.timeout.ms=6000\n")
                                .toString());
    }

    private static Cli.Run serve(Cli cli, String name, Receiver receiver) throws IOException {
        return cli.start(
                "serve",
                "--worker-name",
                name,
                "--threads",
                1,
                "--http-port",
                0,
                "--webhook",
                receiver.url(),
                "--webhook-secret",
                Receiver.SECRET);
    }

    private void publish(Cli cli, String test, String input, String answer) throws IOException {
        Path problem = Files.createDirectories(folder.resolve("add"));
        Files.writeString(problem.resolve(test + ".in"), input);
        Files.writeString(problem.resolve(test + ".out"), answer);
        Cli.Run run = cli.run("problems", "publish", problem);
        assertThat(run.out()).as(run.err()).endsWith("published add\n");
    }

    private static String program(String id, String priority, String source) {
        return object(
                "id",
                id,
                "problem",
                "add",
                "author",
                priority,
                "priority",
                priority,
                "language",
                "cpython",
                "source",
                source);
    }

    @Test
    void everyOutcomeArrivesByTopicStreamAndWebhookThoughAGraderIsKilled() throws IOException {
        try (Receiver receiver = new Receiver();
                Cli operator = cli("operator");
                Cli firstHost = cli("first");
                Cli secondHost = cli("second")) {
            Cli.Run doomed = serve(firstHost, "first", receiver);
            Cli.Run survivor = serve(secondHost, "second", receiver);
            publish(operator, "small", "1 2\n", "3\n");
            HttpSite first = new HttpSite(doomed.awaitError("serving (\\S+)").group(1));
            HttpSite second = new HttpSite(survivor.awaitError("serving (\\S+)").group(1));
            try (KafkaSite kafka = new KafkaSite(
                            TestBroker.address(), prefix, "submissions", "verdicts", "rejections", "progress");
                    EventStream before = first.events(null)) {
                // Each takes a while, so that they are still waiting when the live one comes.
                for (int number = 0; number < BULK; number++) {
                    kafka.send(program("bulk" + number, "bulk", "import time\ntime.sleep(0.3)\n" + RIGHT));
                }
                kafka.await("verdicts", 1);
                kafka.send(program("early", "live", SMALL_ONLY));
                assertThat(second.awaitOutcome("early").get("verdict").asText()).isEqualTo("AC");
                assertThat(second.history("author=bulk").size())
                        .as("bulk programs before the live one")
                        .isLessThan(BULK / 2);

                doomed.kill();
                publish(operator, "large", "500 1\n", "501\n");
                kafka.send(program("late", "live", SMALL_ONLY));
                kafka.send(object("id", "bad", "problem", "nowhere", "author", "kim", "input", "", "output", ""));
                assertThat(second.awaitOutcome("late").get("verdict").asText()).isEqualTo("WA");
                kafka.await("verdicts", BULK + 2);
                Cli.Run replay = operator.run("replay", "--author", "live", "--apply");
                assertThat(replay.err()).containsPattern("as run \\S+: 1\n");

                List<JsonNode> outcomes = new ArrayList<>(kafka.await("verdicts", BULK + 3));
                outcomes.addAll(kafka.await("rejections", 1));
                assertThat(outcomes).hasSize(BULK + 4);
                try (EventStream after = second.events(before.awaitEnd())) {
                    Events.until(
                            "the stream",
                            () -> before.events().size() + after.events().size() >= outcomes.size());
                    assertThat(Stream.concat(before.events().stream(), after.events().stream()))
                            .containsExactlyInAnyOrderElementsOf(outcomes);
                }
                Events.until("the webhook", () -> receiver.taken().size() >= outcomes.size());
                assertThat(receiver.taken()).containsExactlyInAnyOrderElementsOf(outcomes);
                assertThat(second.history("author=live"))
                        .map(verdict -> verdict.get("id").asText() + " "
                                + verdict.get("verdict").asText())
                        .containsExactly("early WA", "late WA");
                assertThat(second.history("verdict=AC&limit=7")).hasSize(BULK);
                assertRecordsAreAsDescribed(kafka, new Schemas(second));
            }
            assertThat(operator.run("audit").out())
                    .startsWith((BULK + 3) + " with one outcome, 0 waiting, 0 with none, 0 with");
        }
    }

    private static void assertRecordsAreAsDescribed(KafkaSite kafka, Schemas schemas) {
        for (String topic : List.of("submissions", "verdicts", "rejections", "progress")) {
            assertThat(kafka.records(topic)).isNotEmpty().allSatisfy(record -> {
                assertThat(schemas.faultsOfEvent(topic, record.value())).isEmpty();
                if (!topic.equals("progress")) {
                    assertThat(record.headers().lastHeader("correlation").value())
                            .asString(UTF_8)
                            .isEqualTo(HttpSite.parse(record.value()).get("id").asText());
                }
            });
        }
        assertThat(kafka.events("progress"))
                .map(event -> event.get("stage").asText())
                .contains("queued", "compiling", "running");
    }
}
