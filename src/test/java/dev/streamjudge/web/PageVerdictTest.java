package dev.streamjudge.web;

import static dev.streamjudge.web.Outcomes.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Judgement.Doubt;
import dev.streamjudge.event.Judgement.Failure;
import dev.streamjudge.event.Score;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.web.Service.ProblemCard;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.openqa.selenium.Keys;

/** What the page shows of a verdict, and of the history. */
@EnabledIf("dev.streamjudge.report.Browser#isInstalled")
class PageVerdictTest extends PageCase {
    private static final String IS_IN_VIEW = """
            return [...document.querySelectorAll("#result .differs")].map((character) => {
              const [inner, outer] = [character, character.closest("pre")].map((each) => each.getBoundingClientRect());
              return inner.width > 0 && inner.left >= outer.left && inner.right <= outer.right
                && inner.top >= outer.top && inner.bottom <= outer.bottom;
            });
            """;

    @Test
    void marksTheDifferingCharacterScrollsToItAndSpellsOutAnInvisibleOne() {
        String start = "same\n".repeat(50) + "😀1 ".repeat(200);
        record("far", "boj-9081", "kim", wrong(start + "7 8\n", start + "9 8\n"));
        record("blank", "boj-9081", "kim", wrong("1\n", "1\u00a0\n"));
        record("cut", "boj-9081", "kim", wrong("ab".repeat(3000), "ab".repeat(1000) + "x".repeat(4000)));

        open("?verdict=far");
        awaitTexts("#result .differs", "7", "9");
        assertThat(script(IS_IN_VIEW)).isEqualTo(List.of(true, true));

        follow("blank");
        awaitTexts("#result .differs", "", "<U+00A0>");
        assertThat(script(IS_IN_VIEW)).isEqualTo(List.of(true, true));

        follow("cut");
        awaitTexts("#result .differs", "a", "x");
    }

    @Test
    void aCompilersCaretStaysUnderItsPlaceOnAPhone() {
        String line = "    3 | int n = " + "1 + ".repeat(40) + "oops;";
        String messages = "main.cpp:3: error\n" + line + "\n" + " ".repeat(line.indexOf("oops")) + "^~~~";
        record(
                "ce",
                "boj-9081",
                "kim",
                Outcomes.ofProgram(VerdictCode.CE, "it does not compile", List.of(messages), null));
        browser.usePhone();

        open("?verdict=ce");

        awaitText("#result pre", "^~~~");
        assertThat(script("""
                const text = document.querySelector("#result pre code").firstChild;
                const [word, caret] = ["oops", "^"].map((part) => {
                  const range = new Range();
                  range.setStart(text, text.data.indexOf(part));
                  range.setEnd(text, text.data.indexOf(part) + 1);
                  return range.getBoundingClientRect();
                });
                return Math.abs(word.left - caret.left) < 1 && caret.top - word.bottom < word.height;
                """)).isEqualTo(true);
    }

    @Test
    void showsScoresDoubtsAndWhatAReplayReplaced() {
        Score score = new Score(
                39.999,
                100.0,
                false,
                List.of(new Score.GroupResult("small", VerdictCode.AC, 40, 40.0)),
                List.of(new Score.TestResult("secret/1", 1, "small", VerdictCode.TLE, 1200, 2048)));
        Doubt doubt = new Doubt(VerdictCode.WA, "line 1 differs", Failure.of("derived/tiny", "2 7", "9", "8"));
        Verdict.Replaces replaces = new Verdict.Replaces(VerdictCode.WA, "the tests have changed");
        site.add(new Verdict(
                "a",
                "boj-9081",
                Outcomes.NOON,
                Outcomes.accepted(score, null, doubt),
                Details.NONE,
                at(1, 0),
                "again",
                replaces));
        open();

        awaitText("#verdicts", "doubt: WA on a derived test: line 1 differs");
        click("#verdicts summary");
        assertThat(browser.texts("#verdicts pre")).containsExactly("2 7", "9", "8");
        click("#verdicts .permalink a");

        awaitTexts("#result h2", "AC 39.99/100 Accepted in doubt");
        assertThat(browser.texts("#result :is(.replaces, .groups)"))
                .containsExactly("Replaces WA: the tests have changed", "AC 40/40 small");
        click("#result summary");
        awaitTexts("#result td", "secret/1", "small", "TLE", "1,200 ms", "2.0 MiB");
    }

    @Test
    void aVerdictsLinkOpensItWithItsProblemAndBackLeavesIt() {
        record("class 1/김#2&x", "boj-9081", "kim", Outcomes.ofAnswer(VerdictCode.WA));
        open();
        awaitText("#verdicts", "kim");
        click("#verdicts summary");
        String link = browser.find("#verdicts .permalink a").getDomProperty("href");

        click("#verdicts .permalink a");
        awaitText("#result h2", "Wrong answer");
        browser.driver().navigate().back();
        awaitTexts("#result");
        assertThat(value("#problem")).isEqualTo("boj-2138");

        browser.driver().get(link);
        awaitText("#result", "Name kim");
        assertThat(value("#problem")).isEqualTo("boj-9081");
        follow("nobody's");
        awaitText("#result", "No such verdict");
        site.service.history.current = false;
        awaitText("#result", "still reading its history");
        awaitText("#history-note", "may be missing");
    }

    @Test
    void theHistoryIsPagedAndSearchedAndTheSearchOutlastsAReload() {
        for (int i = 0; i < 20; i++) {
            record(
                    "v" + i,
                    i < 2 ? "boj-2138" : "boj-9081",
                    "user" + i % 18,
                    Outcomes.ofAnswer(i == 0 ? VerdictCode.WA : VerdictCode.AC));
        }
        open();
        await(() -> assertThat(browser.texts("#verdicts .name")).hasSize(15).startsWith("boj-9081 · user1"));

        click("#older");
        awaitTexts("#verdicts .name bdi", "user4", "user3", "user2", "user1", "user0");
        assertThat(browser.find("#older").getDomAttribute("aria-disabled")).isEqualTo("true");
        click("#newer");
        awaitText("#verdicts", "user17");

        browser.find("#find-author").sendKeys("user0", Keys.ENTER);
        awaitTexts("#verdicts .name", "boj-9081 · user0", "boj-2138 · user0");
        click("#find-verdict [value=WA]");
        browser.driver().navigate().refresh();
        awaitTexts("#verdicts .name", "boj-2138 · user0");
        browser.find("#find-problem").sendKeys("9081", Keys.ENTER);
        awaitTexts("#none", "No verdict matches.");

        browser.find("#author").sendKeys("user1");
        click("#find-own");
        awaitTexts("#verdicts .name", "boj-2138 · user1");
        record("new", "boj-2138", "user1", Outcomes.ofAnswer(VerdictCode.PE));
        awaitTexts("#verdicts .chip", "PE", "AC");
    }

    @Test
    void peoplesTextStaysTextAndFitsAPhone() {
        String markup = "<img src=x><b>" + "w".repeat(300);
        site.service.problems = List.of(new ProblemCard("boj-1", markup, markup, markup, 1000, 128));
        Judgement judgement =
                Outcomes.ofProgram(VerdictCode.WA, markup, List.of(markup), Failure.of(markup, markup, markup, "\0"));
        Details details = new Details(markup, null, markup, null, null);
        site.add(new Verdict(markup, "boj-1", Outcomes.NOON, judgement, details, at(0, 0), markup));
        browser.usePhone();
        open();

        awaitText("#verdicts", markup);
        click("#verdicts summary");
        awaitText("#paused", "Paused");
        click("#verdicts .permalink a");

        awaitTexts("#result :is(pre, .note)", markup, markup, "<U+0000>", markup);
        assertThat(script("return document.querySelectorAll('img, b').length")).isEqualTo(0L);
        assertThat(script("return document.documentElement.scrollWidth")).isEqualTo(360L);
        assertThat(browser.complaints()).isEmpty();
    }

    private static Judgement wrong(String expected, String actual) {
        return Outcomes.ofProgram(VerdictCode.WA, "it differs", List.of(), Failure.of("t", "1\n", expected, actual));
    }

    /** Goes to a verdict's address as the Forward button would, which is quicker than loading the page again. */
    private void follow(String id) {
        script(
                "history.pushState(null, '', `?${new URLSearchParams({ verdict: arguments[0] })}`);"
                        + " dispatchEvent(new Event('popstate'))",
                id);
    }
}
