package dev.streamjudge.web;

import static dev.streamjudge.event.VerdictCode.AC;
import static dev.streamjudge.event.VerdictCode.WA;
import static dev.streamjudge.web.Outcomes.at;
import static dev.streamjudge.web.Outcomes.verdict;
import static dev.streamjudge.web.TestSite.ANSWER;
import static dev.streamjudge.web.TestSite.until;
import static dev.streamjudge.web.TestSite.withId;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.web.TestSite.Answer;
import java.io.IOException;
import java.net.Socket;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class LookupRouteTest {
    @AutoClose
    private final TestSite site = new TestSite();

    @Test
    void anIdIsUnknownThenPendingThenGraded() {
        assertThat(site.get("/verdicts/a").status()).isEqualTo(404);

        site.post(withId("a", ANSWER));
        Answer pending = site.get("/verdicts/a?wait=0.01");
        assertThat(pending.status()).isEqualTo(202);
        assertThat(pending.field("status")).isEqualTo("pending");

        site.view.add(verdict("a", WA, at(0, 0)));
        Answer graded = site.get("/verdicts/a");
        assertThat(graded.status()).isEqualTo(200);
        assertThat(OutcomeJson.read(graded.text().getBytes(UTF_8))).isEqualTo(verdict("a", WA, at(0, 0)));

        site.post(withId("a", ANSWER));
        assertThat(site.get("/verdicts/a").status()).isEqualTo(202);
    }

    @Test
    void aVerdictMayComeBeforeKafkaConfirms() {
        site.service.confirmation = origins -> site.view.add(verdict("a", AC, origins.get(0)));

        site.post(withId("a", ANSWER));

        assertThat(site.get("/verdicts/a").field("verdict")).isEqualTo("AC");
    }

    @Test
    void aRejectedIdGetsItsRejection() {
        site.view.add(Outcomes.rejection("a", at(0, 0)));

        Answer answer = site.get("/verdicts/a?wait=60");

        assertThat(answer.status()).isEqualTo(422);
        assertThat(answer.field("reason")).isEqualTo("unknown-problem");
    }

    @Test
    void anIdMayHoldAnyCharacter() {
        List<String> ids = List.of(
                "김철수/9081.py",
                "a b+c",
                "100%",
                "a%2Fb",
                "a?b#c;d&e=f",
                "/a//b/",
                "a/../b",
                "a\\b",
                "😀",
                "한".repeat(341));
        for (int i = 0; i < ids.size(); i++) {
            site.view.add(verdict(ids.get(i), AC, at(0, i)));
        }

        for (String id : ids) {
            String encoded = URLEncoder.encode(id, UTF_8);
            assertThat(site.get("/verdicts/" + encoded.replace("+", "%20")).field("id"))
                    .isEqualTo(id);
            assertThat(site.get("/verdicts?id=" + encoded).field("id")).isEqualTo(id);
        }
    }

    @Test
    void slashesHangulAndPlusNeedNoEncoding() throws IOException {
        site.view.add(verdict("김/c++;1.cpp", AC, at(0, 0)));

        assertThat(site.raw("GET /verdicts/김/c++;1.cpp HTTP/1.1", "Host: localhost"))
                .startsWith("HTTP/1.1 200");
    }

    @Test
    void moreRequestsCanWaitThanThereAreThreads() {
        List<CompletableFuture<Answer>> waits = IntStream.range(0, 100)
                .mapToObj(i -> site.send(site.request("/verdicts/" + i % 50 + "?wait=1000")))
                .toList();
        until(() -> site.waiting() == 100);
        assertThat(site.get("/health").status()).isEqualTo(200);

        for (int i = 0; i < 50; i++) {
            site.view.add(verdict(Integer.toString(i), AC, at(0, i)));
        }

        for (int i = 0; i < 100; i++) {
            assertThat(waits.get(i).join().field("id")).isEqualTo(Integer.toString(i % 50));
        }
        assertThat(site.waiting()).isZero();
    }

    @Test
    void clientsThatHangUpFreeTheirPlaces() throws IOException {
        List<Socket> clients = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            clients.add(site.open("GET /verdicts/a?wait=60 HTTP/1.1\r\nHost: localhost\r\n\r\n"));
        }
        until(() -> site.waiting() == 2000);
        assertThat(site.get("/verdicts/a?wait=0.01").status()).isEqualTo(429);

        for (int i = 0; i < clients.size(); i++) {
            // Half of them reset the connection.
            clients.get(i).setSoLinger(i % 2 == 0, 0);
            clients.get(i).close();
        }

        // Well before their waits would end.
        assertTimeoutPreemptively(Duration.ofSeconds(30), () -> until(() -> site.waiting() == 0));
        assertThat(site.get("/verdicts/a?wait=0.01").status()).isEqualTo(404);
    }

    @Test
    void aConnectionOutlastsItsWaitsAndMaySendAhead() throws IOException {
        String request = "GET /verdicts/%s HTTP/1.1\r\nHost: localhost\r\n%s\r\n";
        try (Socket client = site.open(request.formatted("b?wait=0.01", "") + request.formatted("a?wait=60", ""))) {
            until(() -> site.view.waiters().has("a"));
            client.getOutputStream()
                    .write(request.formatted("a", "Connection: close\r\n").getBytes(UTF_8));
            assertThat(site.get("/verdicts/c?wait=0.2").status()).isEqualTo(404);
            site.view.add(verdict("a", AC, at(0, 0)));

            assertThat(new String(client.getInputStream().readAllBytes(), UTF_8).lines())
                    .filteredOn(line -> line.startsWith("HTTP/"))
                    .containsExactly("HTTP/1.1 404 Not Found", "HTTP/1.1 200 OK", "HTTP/1.1 200 OK");
        }
    }

    @Test
    void stoppingAnswersThoseWhoWait() {
        site.post(withId("a", ANSWER));
        CompletableFuture<Answer> wait = site.send(site.request("/verdicts/a?wait=60"));
        until(() -> site.waiting() == 1);

        site.close();

        assertThat(wait.join().status()).isEqualTo(202);
    }

    @Test
    void takesTheFirstOfAParameterAndIgnoresUnknownOnes() throws IOException {
        site.view.add(verdict("a", AC, at(0, 0)));
        assertThat(site.raw("GET /verdicts?ID=b&cp949=%C7%D1%B1&flag&odd=100%&&id=a&id=b HTTP/1.1", "Host: localhost"))
                .startsWith("HTTP/1.1 200")
                .contains("{\"schema\":1,\"id\":\"a\"");
        assertThat(site.get("/verdicts/a?wait").status()).isEqualTo(400);
        assertThat(site.raw("GET /verdicts?id=100% HTTP/1.1", "Host: localhost"))
                .contains("stray %");
    }

    @Test
    void refusesAWaitThatIsNoNumber() {
        assertThat(List.of("", "soon", "-1", "NaN"))
                .allMatch(wait -> site.get("/verdicts/a?wait=" + wait).status() == 400);
    }

    @Test
    void whatTheViewLacksComesFromTheIndexAtOnce() {
        site.service.history.add(verdict("old", WA, at(0, 7)));
        site.service.history.add(Outcomes.replayed("mended", AC, at(0, 8)));
        site.view.add(Outcomes.rejection("mended", at(0, 8)));

        assertThat(site.get("/verdicts/old?wait=60").field("verdict")).isEqualTo("WA");
        assertThat(site.get("/verdicts/mended").field("verdict")).isEqualTo("AC");
        site.post(withId("old", ANSWER));
        assertThat(site.get("/verdicts/old").status()).isEqualTo(202);
    }

    @Test
    void anUnknownIdSaysWhetherTheIndexIsCatchingUp() {
        assertThat(site.get("/verdicts/a").header("Streamjudge-Index")).isNull();
        site.service.history.current = false;
        assertThat(site.get("/verdicts/a").header("Streamjudge-Index")).isEqualTo("catching-up");
    }

    @Test
    void aPendingIdShowsTheProgressOfItsOwnSubmission() {
        site.service.progress = new Service.ProgressCard(at(0, 5), "running", 12, 30);
        assertThat(site.get("/verdicts/a").text())
                .isEqualTo("{\"id\":\"a\",\"status\":\"pending\",\"stage\":\"running\",\"passed\":12,\"total\":30}\n");

        site.post(withId("a", ANSWER));
        assertThat(site.get("/verdicts/a").text())
                .isEqualTo("{\"id\":\"a\",\"status\":\"pending\",\"stage\":\"queued\"}\n");
    }
}
