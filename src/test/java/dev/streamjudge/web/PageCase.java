package dev.streamjudge.web;

import static dev.streamjudge.web.Outcomes.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.report.Browser;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.interactions.Actions;

/** What the tests of the page share: a browser for each class, a site for each test, and a user's usual steps. */
@Tag("slow")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class PageCase {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    Browser browser;
    TestSite site;

    private int offset;

    @BeforeAll
    void startBrowser() {
        browser = new Browser();
    }

    @AfterAll
    void stopBrowser() {
        browser.close();
    }

    @BeforeEach
    void startSite() {
        site = new TestSite();
        offset = 0;
    }

    @AfterEach
    void leave() {
        // A later site may get the same port, and with it what this one has stored.
        script("if (location.protocol === 'http:') sessionStorage.clear()");
        browser.driver().get("about:blank");
        site.close();
        browser.useLaptop();
        browser.complaints();
    }

    void open() {
        open("");
    }

    /** Opens the page with a query, and waits until its problem is shown in full. */
    void open(String query) {
        browser.driver().get(site.server.url() + "/" + query);
        awaitText("#example", "output of");
    }

    void click(String selector) {
        browser.find(selector).click();
    }

    void press(CharSequence... keys) {
        new Actions(browser.driver()).sendKeys(keys).perform();
    }

    Object script(String code, Object... arguments) {
        return browser.driver().executeScript(code, arguments);
    }

    String value(String selector) {
        return browser.find(selector).getDomProperty("value");
    }

    String source() {
        return (String) script("return document.querySelector('.CodeMirror').CodeMirror.getValue()");
    }

    void typePython(String code) {
        click("#language [value=python]");
        click("#source");
        press(code);
    }

    Submission submit() {
        return sentBy(() -> click("#submit"));
    }

    Submission sentBy(Runnable action) {
        int earlier = site.service.stored().size();
        action.run();
        await(() -> assertThat(site.service.stored()).hasSize(earlier + 1));
        return site.service.stored().get(earlier);
    }

    void grade(Submission submission, Judgement judgement) {
        int place = site.service.stored().indexOf(submission);
        site.add(new Verdict(
                submission.id(),
                submission.problem(),
                Outcomes.NOON,
                judgement,
                submission.details(),
                at(0, place),
                null));
    }

    /** Adds a verdict to the history, as its newest. */
    void record(String id, String problem, String author, Judgement judgement) {
        Details details = new Details(author, null, null, null, null);
        offset++;
        site.add(new Verdict(id, problem, Outcomes.NOON.plusSeconds(offset), judgement, details, at(1, offset), null));
    }

    void awaitText(String selector, String text) {
        await(() -> assertThat(browser.texts(selector)).as(selector).anyMatch(shown -> shown.contains(text)));
    }

    /** Waits until these are all that can be seen of a selector. */
    void awaitTexts(String selector, String... texts) {
        await(() -> assertThat(browser.texts(selector)).as(selector).isEqualTo(List.of(texts)));
    }

    /** Repeats an assertion until it holds, so that a failure says what was there instead. */
    static void await(Runnable assertion) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                assertion.run();
                return;
            } catch (AssertionError | StaleElementReferenceException e) {
                if (System.nanoTime() - deadline > 0) {
                    throw e;
                }
                LockSupport.parkNanos(Duration.ofMillis(30).toNanos());
            }
        }
    }
}
