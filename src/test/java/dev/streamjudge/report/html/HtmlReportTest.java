package dev.streamjudge.report.html;

import static dev.streamjudge.event.VerdictCode.AC;
import static dev.streamjudge.event.VerdictCode.INVALID;
import static dev.streamjudge.event.VerdictCode.JE;
import static dev.streamjudge.event.VerdictCode.RTE;
import static dev.streamjudge.event.VerdictCode.WA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.report.AttemptRule;
import dev.streamjudge.report.Browser;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Rectangle;

@Tag("slow")
@EnabledIf("dev.streamjudge.report.Browser#isInstalled")
class HtmlReportTest {
    private static final List<Row> CLASS = List.of(
            Sample.of("kim/2.py", AC)
                    .by("김")
                    .program("right")
                    .at("2025-03-02T01:00:00Z")
                    .row(),
            wrong("kim/1.py", "김", "2\nAB\nBA\n")
                    .recorded("맞았습니다!!")
                    .at("2025-03-02T09:00:00+09:00")
                    .row(),
            wrong("lee/1.py", "lee", "1\nBA\n")
                    .message("the last word has no next one")
                    .row(),
            Sample.of("lee/2.py", RTE)
                    .by("lee")
                    .problem("boj-14713")
                    .program("1/0")
                    .failing("last-word", "1", "2", "")
                    .row(),
            Sample.of("park/1.py", JE).by("park").program("x").recorded("AC").row(),
            Sample.of("answer", INVALID).row(),
            Sample.skipped("notes.py", "another site"),
            Sample.rejected("bad", "line 3: not JSON"));

    private static Browser browser;

    @TempDir
    Path folder;

    private static Sample wrong(String id, String author, String input) {
        return Sample.of(id, WA)
                .by(author)
                .program("\nprint('BA')\nprint('AB')\n")
                .failing("last-word", input, "BA\nBA\n", "BA \nAB\n");
    }

    @BeforeAll
    static void startBrowser() {
        browser = new Browser();
    }

    @AfterAll
    static void stopBrowser() {
        browser.close();
    }

    @AfterEach
    void thePageNeededNothingAndThrewNothing() {
        browser.useLaptop();
        assertThat(browser.complaints()).isEmpty();
    }

    private Path file() {
        return folder.resolve("report.html");
    }

    private void open(List<Row> rows) throws IOException {
        open(
                new HtmlReport(
                        file(),
                        new ReportSubject(
                                "",
                                problem -> problem.equals("boj-9081") ? "Guess the word" : "",
                                AttemptRule.BEST,
                                "")),
                rows);
    }

    private void open(HtmlReport report, List<Row> rows) throws IOException {
        Sample.write(report, rows);
        browser.driver().get(file().toUri().toString());
    }

    private static List<String> listed() {
        return browser.texts("#rows .name bdi");
    }

    @Test
    void aTileLeadsToTheDoubtsAndEachShowsItsInput() throws IOException {
        open(List.of(
                CLASS.get(0),
                Sample.of("slow.py", AC)
                        .program("x")
                        .doubted("too slow", "200000 77")
                        .row()));
        browser.find(".tiles [data-show=doubt]").click();

        assertThat(listed()).containsExactly("slow.py");
        assertThat(browser.texts("#rows .input pre")).containsExactly("200000 77");
    }

    @Test
    void countsAndChartsTheVerdictsAndShowsEachAuthorsBest() throws IOException {
        open(CLASS);
        assertThat(browser.texts(".tiles a"))
                .containsExactly(
                        "6 graded",
                        "1 16% accepted",
                        "4 failed",
                        "1 once accepted",
                        "1 not judged, by our fault",
                        "1 unreadable",
                        "1 skipped");
        assertThat(browser.texts(".chart li"))
                .containsExactly(
                        "boj-9081 Guess the word 1 AC 2 WA 1 INVALID 1 JE 20% 1 of 5 accepted",
                        "boj-14713 1 RTE hardest 0% 0 of 1 accepted");
        assertThat(browser.find(".bar .WA").getRect().width)
                .isBetween(
                        2 * browser.find(".bar .AC").getRect().width - 2,
                        2 * browser.find(".bar .AC").getRect().width + 2);
        assertThat(browser.texts(".grid tr"))
                .containsExactly(
                        "Author Solved boj-9081 boj-14713",
                        "(no author) 0 INVALID",
                        "lee 0 WA RTE",
                        "park 0 JE",
                        "김 1 AC");
        assertThat(browser.texts("#once .name bdi")).containsExactly("kim/1.py");
        assertThat(browser.texts(".skips li")).containsExactly("1 another site");
        assertThat(browser.texts(".notice, #changes")).isEmpty();
    }

    @Test
    void groupsTheProgramsThatFailOneTestOfOneProblem() throws IOException {
        open(CLASS);
        assertThat(browser.texts("#shared summary"))
                .containsExactly("boj-9081 test last-word WA 2 programs by 2 authors the last word has no next one");
        assertThat(browser.texts("#shared .input pre")).containsExactly("1 BA");
        browser.find("#shared a").click();
        assertThat(listed()).containsExactly("kim/1.py", "lee/1.py");
    }

    @Test
    void searchesAndFiltersTheList() throws IOException {
        open(CLASS);
        browser.find("[name=text]").sendKeys("LEE next");
        assertThat(listed()).containsExactly("lee/1.py");
        assertThat(browser.texts("#count")).containsExactly("1 of 8 rows");
        browser.find("[type=reset]").click();
        assertThat(listed()).hasSize(8);
        browser.find("option[value=failed]").click();
        assertThat(listed()).containsExactly("kim/1.py", "lee/1.py", "lee/2.py", "answer");
        browser.find("option[value=boj-14713]").click();
        assertThat(listed()).containsExactly("lee/2.py");
        browser.find(".grid [data-author=김] .chip").click();
        assertThat(listed()).containsExactly("kim/2.py", "kim/1.py");
        browser.find(".bar .INVALID").click();
        assertThat(browser.texts("#rows pre")).containsExactly("1 AB");
    }

    @Test
    void showsAFailuresSourceAndInputWithExpectedBesideActual() throws IOException {
        open(CLASS);
        browser.find("#once summary").click();
        assertThat(browser.find("#once .source code").getDomProperty("textContent"))
                .isEqualTo("\nprint('BA')\nprint('AB')\n");
        assertThat(browser.texts("#once .source span")).hasSize(3);
        assertThat(browser.texts("#once .test figure"))
                .containsExactly("Input 2 AB BA", "Expected BA BA", "Actual BA AB");
        assertThat(browser.texts("#once mark")).containsExactly("BA", "AB");
        assertExpectedBesideActual("#once");
    }

    private static void assertExpectedBesideActual(String section) {
        Rectangle expected = browser.find(section + " .expected").getRect();
        Rectangle actual = browser.find(section + " .actual").getRect();
        assertThat(actual.y).isEqualTo(expected.y);
        assertThat(actual.x).isGreaterThan(expected.x);
    }

    @Test
    void ordersAttemptsInTimeAndMarksThoseWronglyAccepted() throws IOException {
        open(CLASS);
        assertThat(browser.texts("#attempts li")).containsExactly("WA 2025-03-02 once accepted", "AC 2025-03-02");
        browser.find("#attempts li a").click();
        assertThat(browser.texts("#rows [open] .name bdi")).containsExactly("kim/1.py");
    }

    @Test
    void showsAReplaysMatrixAndEachChangeWithItsReason() throws IOException {
        open(List.of(
                Sample.of("same", AC).was("AC", null).row(),
                wrong("caught", "lee", "1\nBA\n").was("AC", "the tests changed").row(),
                Sample.of("new", AC).was(null, null).row()));
        assertThat(browser.texts("h1")).containsExactly("Replay report");
        assertThat(browser.texts(".matrix tr")).containsExactly("old \\ new AC WA", "AC 1 1", "(none) 1");
        assertThat(browser.texts("#changes .why")).containsExactly("the tests changed", "there was no verdict before");
        browser.find(".matrix a.WA").click();
        assertThat(listed()).containsExactly("caught");
        assertThat(browser.texts("#rows .input pre")).containsExactly("1 BA");
    }

    @Test
    void peoplesTextStaysText() throws IOException {
        String markup = "\"'></pre></script><!--<u id=injected>&amp;{{heading}}";
        List<Row> rows = new ArrayList<>(Sample.filledWith(markup + "\u202E\0"));
        rows.add(Sample.of("a", WA).program("").was("AC", markup).row());
        rows.add(Sample.of("b", WA).recorded("AC").message(markup).row());
        open(rows);
        assertThat(Files.readString(file())).doesNotContain("<u id", "\u202E", "\0");
        browser.find(".grid tbody tr:first-child .chip").click();
        assertThat(listed())
                .containsExactly(
                        markup + "\\u202E\\u0000",
                        markup + "\\u202E\\u0000",
                        markup + "\\u202E\\u0000",
                        markup + "\\u202E\\u0000");
    }

    @Test
    void fitsAPhoneHoweverLongTheTextsAre() throws IOException {
        List<Row> rows = new ArrayList<>(CLASS);
        rows.addAll(Sample.filledWith("W".repeat(300)));
        rows.add(Sample.of("replayed", WA).was("W".repeat(300), null).row());
        browser.usePhone();
        open(rows);
        browser.driver().executeScript("document.querySelectorAll('details').forEach(row => row.open = true)");
        assertThat(browser.driver().executeScript("return document.documentElement.scrollWidth"))
                .isEqualTo(360L);
        assertThat(browser.find("#shared .name").getRect().width).isGreaterThan(200);
        assertExpectedBesideActual("#once");
    }

    @Test
    void followsTheDarkTheme() throws IOException {
        open(CLASS);
        String light = browser.find("body").getCssValue("background-color");
        browser.useDarkTheme(true);
        assertThat(browser.find("body").getCssValue("background-color")).isNotEqualTo(light);
        browser.useDarkTheme(false);
    }

    @Test
    void listsEveryRowWhereScriptsAreOff() throws IOException {
        browser.driver().executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", true));
        try {
            open(CLASS);
        } finally {
            browser.driver().executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", false));
        }
        assertThat(browser.texts(".filters")).isEmpty();
        assertThat(listed()).hasSize(CLASS.size());
    }

    @Test
    void pagesAndSearchesTenThousandRows() throws IOException {
        open(IntStream.range(0, 10_000)
                .<Row>mapToObj(i -> i % 3 == 0
                        ? wrong("file-" + i, "student-" + i % 60, "1\n").row()
                        : Sample.of("file-" + i, AC).row())
                .toList());
        assertThat(listed()).hasSize(100);
        browser.find("#more").click();
        assertThat(listed()).hasSize(200).endsWith("file-199");
        browser.find("[name=text]").sendKeys("file-9999");
        browser.find("#rows summary").click();
        assertThat(browser.texts("#rows .source code")).containsExactly("print('BA') print('AB')");
        assertThat(browser.texts(".notice, #more")).isEmpty();
    }

    @Test
    void saysWhatItLeftOut() throws IOException {
        List<Row> rows = new ArrayList<>();
        IntStream.range(0, 1200)
                .forEach(i -> rows.add(
                        Sample.of("a" + i, AC).by("student-" + i).message("").row()));
        IntStream.range(0, 3)
                .forEach(i ->
                        rows.add(Sample.of("w" + i, WA).program("x".repeat(400)).row()));
        open(new HtmlReport(file(), ReportSubject.NONE, new KeptRows(100, 1000)), rows);
        assertThat(String.join("\n", browser.texts(".notice")))
                .contains(
                        "lists 100 of 1,203 rows. Left out: 1,103 accepted.",
                        "left out for 1 of its rows",
                        "Only 1,000 of the authors");
        browser.find("[data-author=student-999] .chip").click();
        assertThat(browser.texts("#count")).containsExactly("0 of 100 rows");
    }

    @Test
    void hasAPageForNoRows() throws IOException {
        open(List.of());
        assertThat(browser.texts(".tiles a, h2, #count"))
                .containsExactly("0 graded", "0 accepted", "0 failed", "Submissions", "0 rows");
    }

    @Test
    void everyViewHasAnAddressThatBackAndAReloadKeep() throws IOException {
        open(CLASS);
        browser.find("option[value=failed]").click();
        browser.find("[name=text]").sendKeys("lee/");
        browser.driver().navigate().refresh();
        assertThat(listed()).containsExactly("lee/1.py", "lee/2.py");
        browser.driver().navigate().back();
        assertThat(listed()).containsExactly("kim/1.py", "lee/1.py", "lee/2.py", "answer");

        browser.find("#rows summary").click();
        String link = browser.find("#rows [open] .permalink a").getDomProperty("href");
        browser.driver().get("about:blank");
        browser.driver().get(link);
        assertThat(browser.texts("#rows [open] .name bdi")).containsExactly("kim/1.py");
    }

    @Test
    void aVerdictIsFoundByItsWordsAndByItsCodeAlone() throws IOException {
        open(CLASS);
        browser.find("[name=text]").sendKeys("wrong answer");
        assertThat(listed()).containsExactly("kim/1.py", "lee/1.py");
        browser.find("[type=reset]").click();
        browser.find("[name=text]").sendKeys("AC");
        assertThat(listed()).containsExactly("kim/2.py");
    }

    @Test
    void theFilterOfATestIsShownAndEndsWithItsProblem() throws IOException {
        open(CLASS);
        browser.find("#shared a").click();
        assertThat(browser.texts("#linked a")).first().asString().contains("last-word");
        browser.find("option[value=boj-14713]").click();
        assertThat(browser.texts("#linked a")).isEmpty();
        assertThat(listed()).containsExactly("lee/2.py");
    }

    @Test
    void aSharedFailureIsOneMistakeOfSeveralAuthors() throws IOException {
        List<Row> rows = new ArrayList<>();
        for (String author : List.of("a", "b")) {
            rows.add(Sample.of(author, RTE)
                    .by(author)
                    .program("x")
                    .failing("one", "1", "2", "")
                    .message("the program crashed at line 1 with NameError: name 'x'")
                    .row());
            rows.add(Sample.of(author + 2, WA)
                    .by(author + 2)
                    .program("x")
                    .failing("one", "1", "2", "number? 2")
                    .row());
            rows.add(Sample.of(author + 3, WA)
                    .by("twice")
                    .program("x")
                    .failing("two", "1", "2", "3")
                    .row());
        }
        open(rows);
        assertThat(browser.texts("#shared summary"))
                .hasSize(2)
                .allMatch(text -> text.contains("2 programs by 2 authors"));
    }

    @Test
    void attemptsShowTheirTimeAndTheAcceptedOneItsSource() throws IOException {
        open(CLASS);
        assertThat(browser.texts("#rows summary").get(0)).contains("2025-03-02");
        browser.find("#rows summary").click();
        assertThat(browser.texts("#rows .source code")).containsExactly("right");
    }

    @Test
    void paperGetsEveryRowColumnAndSourceLine() throws IOException {
        open(IntStream.range(0, 150)
                .<Row>mapToObj(i -> Sample.of("file-" + i, WA)
                        .by("student-" + i % 3)
                        .problem("problem-" + i % 25)
                        .program("x = 1; ".repeat(60))
                        .row())
                .toList());
        browser.find("#rows summary").click();
        browser.usePaper(true);
        try {
            browser.driver().executeScript("window.dispatchEvent(new Event('beforeprint'))");
            assertThat(listed()).hasSize(150);
            assertThat(browser.driver().executeScript("""
                    return [document.documentElement, ...document.querySelectorAll('.scroll, [open] pre')]
                        .filter(box => box.scrollWidth > box.clientWidth).length""")).isEqualTo(0L);
        } finally {
            browser.usePaper(false);
        }
    }
}
