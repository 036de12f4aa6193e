package dev.streamjudge.web;

import static dev.streamjudge.web.Outcomes.at;
import static dev.streamjudge.web.TestSite.until;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Judgement.Failure;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.report.Browser;
import dev.streamjudge.web.Service.LaneCard;
import dev.streamjudge.web.Service.ProblemCard;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

@Tag("slow")
@EnabledIf("dev.streamjudge.report.Browser#isInstalled")
class PageTest {
    @AutoClose
    private static final Browser BROWSER = new Browser();

    @AutoClose
    private final TestSite site = new TestSite();

    @AfterEach
    void leave() {
        BROWSER.driver().get("about:blank");
        BROWSER.useLaptop();
        BROWSER.complaints();
    }

    @Test
    void showsThePastedProgramsVerdictWithItsCounterexample() {
        open();
        BROWSER.find("#problem [value=boj-9081]").click();
        BROWSER.find("#source").sendKeys("print(1)");
        BROWSER.find("#submit").click();
        awaitText("#form-error", "Choose the language");
        BROWSER.find("#language [value=python]").click();
        BROWSER.find("#author").sendKeys("kim");
        Submission submission = submit();
        awaitText("#result", "Grading");

        grade(submission, Failure.of("small-3", "2\nAB\nACB\n", "BA\nBAC\n", "BA\nCAB\n"));

        awaitText("#result h2", "Wrong answer");
        assertThat(submission.problem()).isEqualTo("boj-9081");
        assertThat(submission.content()).isEqualTo(new Submission.Program("python", "print(1)"));
        assertThat(BROWSER.texts("#result pre")).containsExactly("2 AB ACB", "BA BAC", "BA CAB");
        assertThat(BROWSER.texts("#result mark")).containsExactly("BAC", "CAB");
        awaitText("#verdicts", "boj-9081 · kim");
        assertThat(BROWSER.complaints()).isEmpty();
    }

    @Test
    void showsADoubtWithItsInput() {
        Judgement.Doubt doubt =
                new Judgement.Doubt(VerdictCode.WA, "line 1 differs", Failure.of("derived/tiny", "2 7", "9", "8"));
        Judgement judgement = new Judgement(
                VerdictCode.AC,
                "passed",
                List.of(),
                null,
                null,
                "v",
                new Judgement.Settings(1, "public"),
                null,
                null,
                null,
                doubt);
        site.view.add(new Verdict("a", "boj-9081", Outcomes.NOON, judgement, Details.NONE, at(0, 0), null));
        open();
        awaitText("#verdicts", "doubt: WA on a derived test: line 1 differs");
        BROWSER.find("#verdicts summary").click();

        assertThat(BROWSER.texts("#verdicts pre")).containsExactly("2 7", "9", "8");
    }

    @Test
    void aDroppedFileChoosesItsLanguageAndProblem() {
        open();

        BROWSER.driver().executeScript("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File(["int main() {}"], "BOJ_9081.CC"));
                document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
                """);

        awaitText("#summary", "next arrangement");
        assertThat(BROWSER.find("#summary").getText()).isEqualTo("Print the next arrangement.\nInput: words.");
        assertThat(submit().content()).isEqualTo(new Submission.Program("cpp", "int main() {}"));
    }

    @Test
    void aKoreanWindowsFileIsReadAndAReloadLosesNeitherItNorTheWait(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("9081.py"), "# 단어\r\n", Charset.forName("MS949"));
        open();
        BROWSER.find("#file").sendKeys(file.toString());
        awaitText("#summary", "next arrangement");
        Submission submission = submit();
        awaitText("#result", "Grading");

        BROWSER.driver().navigate().refresh();
        site.view.add(Outcomes.rejection(submission.id(), at(0, 0)));

        awaitText("#result", "no grader knows this problem");
        assertThat(submission.content()).isEqualTo(new Submission.Program("python", "# 단어\n"));
        assertThat(BROWSER.find("#source").getDomProperty("value")).isEqualTo("# 단어\n");
    }

    @Test
    void findsAProblemAmongThousandsAndSubmitsAnAnswer() {
        site.service.problems = IntStream.range(0, 8000)
                .mapToObj(i -> new ProblemCard("boj-" + (18_000 - 2 * i), "Title", "", i + "\n", 1000, 128))
                .toList();
        open();

        BROWSER.find("#search").sendKeys("2002");
        BROWSER.find("[value=answer]").click();
        BROWSER.find("#output").sendKeys("42");

        Submission submission = submit();
        assertThat(submission.problem()).isEqualTo("boj-2002");
        assertThat(submission.content()).isEqualTo(new Submission.Answer("7999\n", "42"));
    }

    @Test
    void peoplesTextStaysTextAndFitsAPhone() {
        String markup = "<img src=x><b>" + "w".repeat(300);
        site.service.problems = List.of(new ProblemCard("boj-1", markup, markup, markup, 1000, 128));
        Judgement judgement =
                Outcomes.ofProgram(VerdictCode.WA, markup, List.of(markup), Failure.of(markup, markup, markup, "\0"));
        Details details = new Details(markup, null, markup, null, null);
        site.view.add(new Verdict(markup, "boj-1", Outcomes.NOON, judgement, details, at(0, 0), markup));
        BROWSER.usePhone();
        open();

        awaitText("#verdicts", markup);
        BROWSER.find("#verdicts summary").click();

        awaitText("#paused", "Paused");
        assertThat(BROWSER.texts("#verdicts pre")).containsExactly(markup, markup, "<U+0000>", markup);
        assertThat(BROWSER.driver().executeScript("return document.querySelectorAll('img, b').length"))
                .isEqualTo(0L);
        assertThat(BROWSER.driver().executeScript("return document.documentElement.scrollWidth"))
                .isEqualTo(360L);
        assertThat(BROWSER.complaints()).isEmpty();
    }

    @Test
    void saysWhatIsWrongWithTheService() {
        site.service.fast = new LaneCard("fast", "stuck", 100_000, "");
        open();
        BROWSER.find("[value=answer]").click();

        BROWSER.find("#output").sendKeys(Keys.chord(Keys.CONTROL, Keys.ENTER));

        awaitText("#form-error", "backlog has no room");
        awaitText("#health", "The fast lane is stuck.");
        site.close();
        awaitText("#health", "cannot be reached");
    }

    @Test
    void asksForTheTokenUntilItIsRight() {
        try (TestSite locked = new TestSite(TestSite.TOKEN, 10, 10)) {
            locked.view.add(Outcomes.verdict("a", VerdictCode.AC, at(1, 0)));
            BROWSER.driver().get(locked.server.url());
            awaitText("#gate", "needs a token");
            BROWSER.find("#token").sendKeys("틀림", Keys.ENTER);
            awaitText("#gate-error", "not right");

            BROWSER.find("#token").clear();
            BROWSER.find("#token").sendKeys(TestSite.TOKEN, Keys.ENTER);

            awaitText("#verdicts", "boj-9081");
            BROWSER.find("[value=answer]").click();
            BROWSER.find("#submit").click();
            awaitText("#result", "Grading");
            assertThat(locked.service.stored()).hasSize(1);
        }
    }

    private void open() {
        BROWSER.driver().get(site.server.url());
        awaitText("#limits", "Time limit");
    }

    private Submission submit() {
        BROWSER.find("#submit").click();
        until(() -> !site.service.stored().isEmpty());
        return site.service.stored().get(0);
    }

    private void grade(Submission submission, Failure failure) {
        Judgement judgement = Outcomes.ofProgram(VerdictCode.WA, "Line 2 differs.", List.of(), failure);
        site.view.add(new Verdict(
                submission.id(), submission.problem(), Outcomes.NOON, judgement, submission.details(), at(0, 0), null));
    }

    private static void awaitText(String selector, String text) {
        until(() -> BROWSER.texts(selector).stream().anyMatch(shown -> shown.contains(text)));
    }
}
