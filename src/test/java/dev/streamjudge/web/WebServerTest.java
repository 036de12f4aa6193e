package dev.streamjudge.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.web.Service.LaneCard;
import dev.streamjudge.web.TestSite.Answer;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class WebServerTest {
    private static final Submission PROGRAM_SENT =
            new Submission("p", "boj-9081", new Submission.Program("c", ""), Details.NONE);
    private static final Submission ANSWER_SENT =
            new Submission("a", "boj-9081", new Submission.Answer("", ""), Details.NONE);

    @AutoClose
    private final TestSite site = new TestSite();

    @Test
    void aTakenPortIsOneLineAndLeavesTheViewUsable() {
        WebOptions same = new WebOptions("127.0.0.1", site.port(), null, 1, 1);

        assertThatIOException()
                .isThrownBy(() -> WebServer.start(same, site.service, site.view, site.metrics))
                .withMessageStartingWith("cannot serve HTTP on 127.0.0.1:" + site.port() + ": ")
                .withMessageNotContaining("\n");
        assertThat(site.view.await("a")).isNotDone();
    }

    @Test
    void isHealthyOnlyWhileBothLanesGrade() {
        assertThat(site.get("/health").status()).isEqualTo(200);

        site.service.fast = new LaneCard("fast", "starting", 0, "");

        Answer answer = site.get("/health");
        assertThat(answer.status()).isEqualTo(503);
        assertThat(answer.json().findValuesAsText("state")).containsExactly("starting", "grading");
    }

    @Test
    void listsProblemsAndLanguages() {
        assertThat(site.get("/problems").json().findValuesAsText("id")).containsExactly("boj-2138", "boj-9081");
        site.service.problems = site.service.problems.subList(1, 2);
        assertThat(site.get("/problems").json().findValuesAsText("id")).containsExactly("boj-9081");
        assertThat(site.get("/languages").json().findValuesAsText("installed"))
                .containsExactly("true", "true", "false");
    }

    @Test
    void everyErrorIsJson() throws IOException {
        assertThat(site.get("/assets/Routes.class").field("reason")).isEqualTo("no-route");
        assertThat(site.get("/submissions").header("Allow")).isEqualTo("POST");
        for (String line : List.of(
                "GET /verdicts/100% HTTP/1.1",
                "GET /verdicts?id=%zz HTTP/1.1", "PUT /../.. HTTP/1.1", "GET /" + "a".repeat(20_000) + " HTTP/1.1")) {
            assertThat(site.raw(line, "Host: localhost"))
                    .startsWith("HTTP/1.1 4")
                    .contains("application/json", "{\"reason\":\"bad-request\"")
                    .doesNotContain("Exception");
        }
    }

    @Test
    void thePageMayLoadNothingButItsOwnFiles() {
        assertThat(site.get("/").header("Content-Security-Policy"))
                .contains("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
    }

    @Test
    void aProgramThatWasNeverRunIsTimedAsAProgram() {
        site.metrics.graded(PROGRAM_SENT, Outcomes.verdict("p", VerdictCode.JE, Outcomes.at(0, 0)), Duration.ZERO);

        assertThat(site.get("/metrics").text().lines())
                .contains(
                        "streamjudge_grading_seconds_count{kind=\"program\"} 1",
                        "streamjudge_grading_seconds_count{kind=\"answer\"} 0");
    }

    @Test
    void metricsCountVerdictsRejectionsTimeAndLag() {
        Judgement program = Outcomes.ofProgram(VerdictCode.WA, "", List.of(), null);
        site.metrics.graded(PROGRAM_SENT, of("boj-9081", program), Duration.ofSeconds(2));
        site.metrics.graded(ANSWER_SENT, of("boj-9081", Outcomes.ofAnswer(VerdictCode.WA)), Duration.ofMillis(1));
        site.metrics.rejected(Outcomes.rejection("a", Outcomes.at(0, 0)));
        site.get("/metrics");
        site.service.slow = new LaneCard("slow", "stuck", 7, "");

        assertThat(site.get("/metrics").text().lines())
                .contains(
                        "streamjudge_verdicts_total{problem=\"boj-9081\",verdict=\"WA\"} 2.0",
                        "streamjudge_rejections_total{reason=\"unknown-problem\"} 1.0",
                        "streamjudge_grading_seconds_sum{kind=\"program\"} 2.0",
                        "streamjudge_grading_seconds_bucket{kind=\"answer\",le=\"0.005\"} 1",
                        "streamjudge_lane_lag{lane=\"slow\"} 7.0",
                        "streamjudge_lane_grading{lane=\"slow\"} 0.0",
                        "streamjudge_http_responses_total{status=\"200\"} 1.0");
    }

    @Test
    void metricsBoundTheirLabelsAndLoseNoCount() {
        Judgement accepted = Outcomes.ofAnswer(VerdictCode.AC);
        IntStream.range(0, 8000)
                .parallel()
                .forEach(i -> site.metrics.graded(ANSWER_SENT, of("boj-" + i % 2000, accepted), Duration.ZERO));

        List<Double> counts = site.get("/metrics")
                .text()
                .lines()
                .filter(line -> line.startsWith("streamjudge_verdicts_total"))
                .map(line -> Double.valueOf(line.substring(line.indexOf(' '))))
                .toList();
        assertThat(counts).hasSize(Metrics.MAX_PROBLEMS + 1);
        assertThat(counts.stream().mapToDouble(count -> count).sum()).isEqualTo(8000);
    }

    private static Verdict of(String problem, Judgement judgement) {
        return new Verdict("a", problem, Outcomes.NOON, judgement, Details.NONE, Outcomes.at(0, 0), null);
    }
}
