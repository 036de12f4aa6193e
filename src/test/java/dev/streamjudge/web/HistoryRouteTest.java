package dev.streamjudge.web;

import static dev.streamjudge.event.VerdictCode.AC;
import static dev.streamjudge.event.VerdictCode.WA;
import static dev.streamjudge.web.Outcomes.at;
import static dev.streamjudge.web.Outcomes.verdict;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.Details;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.web.TestSite.Answer;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryRouteTest {
    @AutoClose
    private final TestSite site = new TestSite();

    private static List<String> ids(Answer list) {
        return list.json().findValuesAsText("id");
    }

    @Test
    void listsTheNewestFirstAndSaysWhenNothingChanged() {
        IntStream.range(0, 3).forEach(i -> site.add(verdict("v" + i, AC, at(0, i))));
        site.add(Outcomes.rejection("r", at(0, 9)));

        Answer list = site.get("/verdicts?limit=2");
        assertThat(ids(list)).containsExactly("v2", "v1");
        assertThat(site.get("/verdicts?limit=2", "If-None-Match", list.header("ETag"))
                        .status())
                .isEqualTo(304);

        site.add(verdict("v3", AC, at(0, 3)));
        assertThat(ids(site.get("/verdicts?limit=2", "If-None-Match", list.header("ETag"))))
                .containsExactly("v3", "v2");
    }

    @Test
    void theLinkKeepsTheFiltersUntilTheLastPage() {
        Details kim = new Details("김 & <b>+", null, null, null, null);
        for (int i = 0; i < 8; i++) {
            site.add(new Verdict(
                    "v" + i,
                    "boj-9081",
                    Outcomes.NOON,
                    Outcomes.ofAnswer(i % 2 == 0 ? WA : AC),
                    i == 0 ? Details.NONE : kim,
                    at(0, i),
                    null));
        }

        Answer first = site.get("/verdicts?verdict=wa&problem=BOJ+9081&before=&limit=2&author="
                + URLEncoder.encode(kim.author(), UTF_8));
        assertThat(ids(first)).containsExactly("v6", "v4");
        Answer second = site.get(first.header("Link").replaceFirst("^<([^<>]*)>; rel=\"next\"$", "$1"));
        assertThat(ids(second)).containsExactly("v2");
        assertThat(second.header("Link")).isNull();
    }

    @Test
    void beforeMayBeATime() {
        site.add(verdict("a", AC, at(0, 0)));

        assertThat(ids(site.get("/verdicts?before=2025-03-01T12:00:01Z"))).containsExactly("a");
        assertThat(ids(site.get("/verdicts?before=2025-03-01T12:00:00Z"))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"verdict,passed", "before,yesterday", "limit,many"})
    void aBadFilterIsNamed(String name, String value) {
        Answer answer = site.get("/verdicts?" + name + "=" + value);

        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.field("message")).contains("\"" + name + "\"");
    }

    @Test
    void whileTheIndexCatchesUpTheListSaysSo() {
        assertThat(site.get("/verdicts").header("Streamjudge-Index")).isNull();
        site.service.history.current = false;

        Answer list = site.get("/verdicts");
        assertThat(list.status()).isEqualTo(200);
        assertThat(list.header("Streamjudge-Index")).isEqualTo("catching-up");
    }
}
