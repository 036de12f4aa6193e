package dev.streamjudge.web;

import static dev.streamjudge.web.Outcomes.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.Judgement.CustomRun;
import dev.streamjudge.event.Judgement.Failure;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.web.Service.LaneCard;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.openqa.selenium.Keys;

/** Writing, running and submitting on the page. */
@EnabledIf("dev.streamjudge.report.Browser#isInstalled")
class PageTest extends PageCase {
    @Test
    void showsATypedProgramsProgressAndThenItsCounterexample() {
        open();
        click("#problem [value=boj-9081]");
        click("#source");
        press("print(1)");
        click("#submit");
        awaitText("#form-error", "Choose the language");
        click("#language [value=python]");
        awaitTexts("#form-error");
        awaitTexts("#source :is(.CodeMirror-linenumber.CodeMirror-gutter-elt, .cm-builtin)", "1", "print");
        browser.find("#author").sendKeys("kim");

        Submission submission = submit();
        site.service.progress = new Service.ProgressCard(at(0, 0), "compiling", null, null);
        awaitTexts("#result > *", "Grading…", "Compiling");
        site.service.progress = new Service.ProgressCard(at(0, 0), "running", 12, 30);
        awaitText("#result", "Test 13 of 30");
        assertThat(value("#result progress")).isEqualTo("0.4");
        Failure failure = Failure.of("small-3", "2\nAB\nACB\n", "BA\nBAC\n", "BA\nCAB\n");
        grade(submission, Outcomes.ofProgram(VerdictCode.WA, "Line 2 differs.", List.of(), failure));

        awaitText("#result h2", "Wrong answer");
        assertThat(submission.problem()).isEqualTo("boj-9081");
        assertThat(submission.content()).isEqualTo(new Submission.Program("python", "print(1)"));
        assertThat(browser.texts("#result pre")).containsExactly("2 AB ACB", "BA BAC", "BA CAB");
        assertThat(browser.texts("#result mark")).containsExactly("BAC", "CAB");
        awaitText("#verdicts", "boj-9081 · kim");
        assertThat(browser.complaints()).isEmpty();
    }

    @Test
    void aVerdictOutlastsAReloadSaysWhenTheCodeHasChangedAndGoesWithItsProblem() {
        open();
        typePython("pass");
        grade(submit(), Outcomes.ofAnswer(VerdictCode.AC));
        awaitText("#result h2", "Accepted");

        browser.driver().navigate().refresh();
        awaitText("#result h2", "Accepted");
        awaitTexts(".stale");
        click("#source");
        press("#");
        awaitText(".stale", "earlier version");
        press(Keys.BACK_SPACE);
        awaitTexts(".stale");
        click("#problem [value=boj-9081]");

        awaitTexts("#result");
        assertThat(browser.driver().getCurrentUrl()).endsWith("/?problem=boj-9081");
    }

    @Test
    void runsOnTheExampleOrOnATypedInputAndCallsThatNoSolve() {
        open();
        typePython("pass");
        assertThat(value("#custom-input")).isEqualTo("3\n000\n010\n");
        browser.find("#custom-input").sendKeys("7");

        Submission run =
                sentBy(() -> browser.find("#custom-input").sendKeys(Keys.chord(Keys.CONTROL, Keys.SHIFT, Keys.ENTER)));
        grade(run, Outcomes.accepted(null, new CustomRun("42\n", "debug\n", true), null));

        awaitTexts("#result h2", "Ran on your input");
        assertThat(run.content()).isEqualTo(new Submission.Program("python", "pass", Map.of(), "3\n000\n010\n7"));
        assertThat(browser.texts("#result figure")).containsExactly("Output 42", "Standard error debug");
        assertThat(browser.texts("#result .note")).containsExactly("The program printed more than is shown.");
        click("#problem [value=boj-9081]");
        awaitText("#example", "output of boj-9081");
        assertThat(value("#custom-input")).endsWith("7");
        click("#example button");
        assertThat(sentBy(() -> click("#run")).content())
                .isEqualTo(new Submission.Program("python", "pass", Map.of(), "1\nACB\n"));
    }

    @Test
    void runSaysWhyItIsOffAndSendsNothing() {
        site.service.pages().customInput = false;
        open();
        typePython("pass");

        click("#run");

        awaitText("#run-note", "without --custom-input");
        awaitTexts("#custom-input");
        assertThat(submit().content()).isEqualTo(new Submission.Program("python", "pass"));
    }

    @Test
    void tabPassesTheEditorUntilSomethingIsTypedAndAgainAfterEscape() {
        open();
        click("#language [value=python]");
        browser.find("#author").sendKeys(Keys.TAB);
        press(Keys.TAB, Keys.TAB);
        assertThat(script("return document.activeElement.id")).isEqualTo("custom-input");

        browser.find("#author").sendKeys(Keys.TAB);
        press(Keys.TAB, "a", Keys.TAB, "b", Keys.ESCAPE, Keys.TAB);
        assertThat(script("return document.activeElement.id")).isEqualTo("custom-input");

        assertThat(sentBy(() -> press(Keys.TAB, Keys.TAB, Keys.ENTER)).content())
                .isEqualTo(new Submission.Program("python", "a   b"));
        click("#source");
        assertThat(sentBy(() -> browser.driver()
                                .switchTo()
                                .activeElement()
                                .sendKeys(Keys.chord(Keys.CONTROL, Keys.ENTER)))
                        .content())
                .isEqualTo(new Submission.Program("python", "a   b"));
    }

    @Test
    void saysWhatIsWrongWithTheService() {
        site.service.fast = new LaneCard("fast", "stuck", 100_000, "");
        open();
        site.service.warnings = List.of("Two graders differ.");
        click("[value=answer]");

        browser.find("#output").sendKeys(Keys.chord(Keys.CONTROL, Keys.ENTER));

        awaitText("#form-error", "backlog has no room");
        awaitText("#health", "The fast lane is stuck.");
        awaitTexts("#warnings", "Two graders differ.");
        site.close();
        awaitText("#health", "cannot be reached");
    }

    @Test
    void asksForTheTokenUntilItIsRight() {
        site.close();
        site = new TestSite(TestSite.TOKEN, 10, 10);
        site.add(Outcomes.verdict("a", VerdictCode.AC, at(1, 0)));
        browser.driver().get(site.server.url());
        awaitText("#gate", "needs a token");
        browser.find("#token").sendKeys("틀림", Keys.ENTER);
        awaitText("#gate-error", "not right");

        browser.find("#token").sendKeys(Keys.BACK_SPACE, Keys.BACK_SPACE);
        awaitTexts("#gate-error");
        browser.find("#token").sendKeys(TestSite.TOKEN, Keys.ENTER);

        awaitText("#verdicts", "boj-9081");
        awaitText("#example", "output of");
        click("[value=answer]");
        assertThat(submit().content()).isEqualTo(new Submission.Answer("3\n000\n010\n", ""));
    }
}
