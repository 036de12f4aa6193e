package dev.streamjudge.service;

import static dev.streamjudge.site.HttpSite.object;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.Sum;
import dev.streamjudge.TestBroker;
import dev.streamjudge.TestService;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.history.HistoryIndex;
import dev.streamjudge.history.IndexWriter;
import dev.streamjudge.history.LoggedOutcome;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.site.EventStream;
import dev.streamjudge.site.HttpSite;
import dev.streamjudge.site.Receiver;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.webhook.Webhook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The index, the event stream and the webhook of a real service, through its restarts. */
@Tag("slow")
class OutcomeServicesTest {
    @TempDir
    private Path index;

    @AutoClose
    private final Cluster cluster = TestBroker.newCluster(Map.of());

    private HttpSite start(Resources resources, Receiver receiver) throws IOException {
        Webhook webhook = receiver == null ? null : new Webhook(receiver.url(), Receiver.SECRET);
        Judge judge = Judges.own(Judges.problems(), JudgeSettings.DEFAULT);
        return new HttpSite(TestService.start(TestService.locationOf(cluster), "one", index, webhook, judge, resources)
                .url());
    }

    private static void grade(HttpSite site, String... ids) {
        for (String id : ids) {
            site.post(object("id", id, "problem", Sum.ID, "input", "1 1", "output", "1"));
            site.awaitOutcome(id);
        }
    }

    private static List<String> ids(List<JsonNode> outcomes) {
        return outcomes.stream().map(outcome -> outcome.get("id").asText()).toList();
    }

    private List<Path> indexFiles() throws IOException {
        try (Stream<Path> files = Files.list(index)) {
            return files.toList();
        }
    }

    @Test
    void theIndexCarriesOnAndIsMadeAgainWhenItIsLostOrOfAnotherHistory() throws Exception {
        try (Resources resources = new Resources()) {
            HttpSite site = start(resources, null);
            grade(site, "a", "b");
            assertThat(ids(site.history("limit=1"))).containsExactly("b", "a");

            for (Path file : indexFiles()) {
                Files.delete(file);
            }
            grade(site, "c");
            assertThat(ids(site.history(""))).containsExactly("c", "b", "a");
        }
        // A row that is on no topic shows whether the file is kept.
        HistoryIndex file = new HistoryIndex(indexFiles().get(0));
        plant(file, false);
        try (Resources resources = new Resources()) {
            HttpSite site = start(resources, null);
            assertThat(site.get("/verdicts/a").status()).isEqualTo(200);
            assertThat(site.get("/verdicts/planted").status()).isEqualTo(422);
        }
        plant(file, true);
        try (Resources resources = new Resources()) {
            HttpSite site = start(resources, null);
            assertThat(ids(site.history(""))).containsExactly("c", "b", "a");
            assertThat(site.get("/verdicts/planted").status()).isEqualTo(404);
        }
    }

    private void plant(HistoryIndex file, boolean withFalseBookmark) throws Exception {
        Outcome planted = new Rejection(
                "planted",
                Rejection.Reason.OTHER,
                "",
                new Origin(cluster.topics().submissions(), 0, 999),
                "");
        try (IndexWriter writer = file.openWriter();
                TopicScan scan = TopicScan.at(
                        cluster,
                        cluster.topics().verdicts(),
                        List.of(writer.bookmarks().get(0).place()))) {
            ScannedRecord last = scan.next();
            List<LoggedOutcome> records =
                    new ArrayList<>(List.of(new LoggedOutcome(last.origin(), 0, OutcomeJson.write(planted), planted)));
            if (!withFalseBookmark) {
                records.add(new LoggedOutcome(last.origin(), 0, last.value(), null));
            }
            writer.add(records);
        }
    }

    @Test
    void aStreamGoesOnAfterARestartFromWhereItWasCutOff() throws IOException {
        EventStream first;
        try (Resources resources = new Resources()) {
            HttpSite site = start(resources, null);
            grade(site, "before");
            first = site.events(null);
        }
        String lastEventId = first.awaitEnd();
        try (Resources resources = new Resources()) {
            HttpSite site = start(resources, null);
            grade(site, "missed");
            try (EventStream resumed = site.events(lastEventId);
                    EventStream whole = site.events("0")) {
                grade(site, "after");
                Events.until(
                        "the events",
                        () -> resumed.events().size() >= 2 && whole.events().size() >= 3);
                assertThat(first.events()).isEmpty();
                assertThat(ids(resumed.events())).containsExactly("missed", "after");
                assertThat(ids(whole.events())).containsExactly("before", "missed", "after");
            }
            assertThat(List.of("12", "x!", "zzzz.zzzz-0"))
                    .allMatch(id -> site.get("/events", "Last-Event-ID", id).status() == 400);
        }
    }

    @Test
    void aWebhookThatFailsHoldsUpNoGradingAndGetsAllAfterARestart() throws IOException {
        try (Resources resources = new Resources()) {
            grade(start(resources, null), "before");
        }
        try (Receiver receiver = new Receiver()) {
            receiver.status = 500;
            try (Resources resources = new Resources()) {
                HttpSite site = start(resources, receiver);
                grade(site, "a", "b");
                Events.until("a second attempt", () -> receiver.attempts().size() >= 2);
                assertThat(site.warnings()).singleElement().asString().contains("webhook", "500");
                assertThat(receiver.attempts()).containsOnly(receiver.attempts().get(0));
            }
            receiver.status = 204;
            try (Resources resources = new Resources()) {
                HttpSite site = start(resources, receiver);
                grade(site, "c");
                Events.until("the outcomes", () -> receiver.taken().size() >= 3);
                assertThat(ids(receiver.taken())).containsExactlyInAnyOrder("a", "b", "c");
                assertThat(site.warnings()).isEmpty();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "localhost/hook,,--webhook must",
        "ftp://localhost/,,--webhook must",
        "http://a:b@localhost/,,password",
        "http://localhost/,my secret,Base64",
        "http://localhost/,whsec_c2hvcnQ=,16 bytes"
    })
    void aWebhookThatCannotWorkIsRefused(String url, String secret, String cause) {
        assertThatThrownBy(() -> new Webhook(url, secret == null ? Receiver.SECRET : secret))
                .hasMessageContaining(cause);
    }
}
