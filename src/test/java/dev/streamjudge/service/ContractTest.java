package dev.streamjudge.service;

import static dev.streamjudge.site.HttpSite.object;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Judges;
import dev.streamjudge.Sum;
import dev.streamjudge.TestBroker;
import dev.streamjudge.TestService;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.site.HttpSite;
import dev.streamjudge.site.Schemas;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real replies, and the outcomes in them, keep to the documents that the service gives out. */
@Tag("slow")
class ContractTest {
    @Test
    void everyRouteAndEveryKindOfVerdict(@TempDir Path root) throws IOException {
        Judge judge = Judges.own(
                Judges.problems(), JudgeSettings.DEFAULT.withAllTests(true).withCustomInput(true));
        try (Resources resources = new Resources();
                Cluster cluster = TestBroker.newCluster(Map.of())) {
            HttpSite site =
                    new HttpSite(TestService.start(TestService.locationOf(cluster), "one", root, null, judge, resources)
                            .url());
            Schemas schemas = new Schemas(site);
            List<String> submissions = List.of(
                    object(
                            "id",
                            "0",
                            "problem",
                            Sum.ID,
                            "input",
                            "1 1",
                            "output",
                            2,
                            "author",
                            "kim",
                            "path",
                            "a.txt",
                            "submittedAt",
                            "2025-03-01 09:00",
                            "metadata",
                            List.of(1),
                            "recorded",
                            Map.of("verdict", "ok", "timeMs", 1, "memoryKb", 2)),
                    object(
                            "id",
                            "1",
                            "problem",
                            Sum.ID,
                            "language",
                            "cpython",
                            "source",
                            "import b",
                            "files",
                            Map.of("b.py", "print(1)")),
                    object(
                            "id",
                            "2",
                            "problem",
                            Sum.ID,
                            "language",
                            "cpython",
                            "source",
                            Sum.RIGHT_PYTHON,
                            "customInput",
                            "1\n1\n",
                            "priority",
                            "bulk"));
            for (String submission : submissions) {
                assertThat(schemas.faultsOfEvent("submissions", submission)).isEmpty();
                assertThat(schemas.faultsOfReply(
                                "post", "/submissions", site.post(submission, "traceparent", "00-ab-cd-01")))
                        .isEmpty();
                String id = HttpSite.parse(submission).get("id").asText();
                assertThat(schemas.faultsOfReply("get", "/verdicts/{id}", site.get("/verdicts/" + id)))
                        .isEmpty();
                assertThat(schemas.faultsOfEvent(
                                "verdicts", site.awaitOutcome(id).toString()))
                        .isEmpty();
            }
            try (TopicScan scan = new TopicScan(cluster, cluster.topics().verdicts())) {
                scan.forEach(record -> assertThat(record.header("traceparent")).contains("00-ab-cd-01"));
            }
            assertThat(site.history(""))
                    .map(verdict -> verdict.get("id").asText())
                    .containsExactly("1", "0");
            for (String route : List.of("/verdicts", "/problems", "/languages", "/health")) {
                assertThat(schemas.faultsOfReply("get", route, site.get(route)))
                        .as(route)
                        .isEmpty();
            }
            assertThat(schemas.faultsOfReply("get", "/problems/{id}", site.get("/problems/9081")))
                    .isEmpty();
            assertThat(schemas.faultsOfReply("post", "/submissions", site.post("{\"id\":\"x\"}")))
                    .isEmpty();
            assertThat(schemas.faultsOfReply("get", "/verdicts/{id}", site.get("/verdicts/none")))
                    .isEmpty();
            assertThat(site.get("/schemas/verdict.json").json().get("title").asText())
                    .isEqualTo("Verdict");

            String verdict = site.awaitOutcome("0").toString();
            assertThat(schemas.faultsOfEvent("verdicts", verdict.replace("\"WA\"", "\"OK\"")))
                    .isNotEmpty();
            assertThat(schemas.faultsOfEvent("verdicts", verdict.replace("\"author\"", "\"writer\"")))
                    .isNotEmpty();
            assertThat(schemas.faultsOfEvent("submissions", "{\"id\":\"x\"}")).isNotEmpty();
            for (String released : Files.readAllLines(Path.of("src/test/resources/released/outcomes.jsonl"))) {
                assertThat(schemas.faultsOfEvent(
                                HttpSite.parse(released).has("verdict") ? "verdicts" : "rejections", released))
                        .isEmpty();
            }
        }
    }
}
