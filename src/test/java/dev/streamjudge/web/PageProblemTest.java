package dev.streamjudge.web;

import static dev.streamjudge.web.Outcomes.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.Submission;
import dev.streamjudge.web.Service.ProblemCard;
import dev.streamjudge.web.page.ProblemPage.StatementCard;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

/** Finding a problem on the page, by a search or by a file's name, and reading it. */
@EnabledIf("dev.streamjudge.report.Browser#isInstalled")
class PageProblemTest extends PageCase {
    @Test
    void findsAProblemAmongThousandsAsPeopleNameIt() {
        site.service.problems = Stream.concat(
                        IntStream.range(0, 8000).mapToObj(i -> card("boj-" + (28_050 - 2 * i), "Title")),
                        Stream.of(card("boj-1114", "통나무 자르기"), card("boj-2805", "나무 자르기"), card("bling", "Bling")))
                .toList();
        open();

        for (String typed :
                List.of("나무 자르기", "나무자르기", "2805", "2805번", "백준 2805", "https://www.acmicpc.net/problem/2805")) {
            find("통나무");
            assertThat(value("#problem")).isEqualTo("boj-1114");
            find(typed);
            assertThat(value("#problem")).as(typed).isEqualTo("boj-2805");
        }
        find("https://judge.example/problems/bling?tab=1");
        assertThat(value("#problem")).isEqualTo("bling");

        find("no such thing");
        click("[value=answer]");
        click("#submit");
        awaitText("#form-error", "Choose a problem");
        find("2805");
        awaitTexts("#form-error");
        browser.find("#output").sendKeys("42");
        Submission submission = submit();
        assertThat(submission.problem()).isEqualTo("boj-2805");
        assertThat(submission.content()).isEqualTo(new Submission.Answer("boj-2805\n", "42"));
    }

    @Test
    void aDroppedFileSaysWhatItChoseAndCanBeTakenBack() {
        site.service.problems = List.of(card("boj-1", "First"), card("boj-2024", "Year"), card("boj-9081", "Word"));
        open();
        typePython("mine");

        drop("BOJ_9081.CC", "int main() {}");
        awaitText("#opened", "Its name chose the problem boj-9081.");
        assertThat(List.of(value("#problem"), value("#language"), source()))
                .containsExactly("boj-9081", "cpp", "int main() {}");
        click("#undo");
        assertThat(List.of(value("#problem"), value("#language"), source())).containsExactly("boj-1", "python", "mine");

        drop("hw1_2024.py", "homework");
        awaitText("#opened", "Opened hw1_2024.py. It names no problem, so the problem is still boj-1.");
        drop("1000.py", "other");
        awaitText("#opened", "has the number 1000, so the problem is still boj-1.");
        drop("big.in", "9 9\n");
        awaitText("#opened", "big.in");
        assertThat(List.of(value("#problem"), source(), value("#custom-input")))
                .containsExactly("boj-1", "other", "9 9\n");
    }

    @Test
    void aKoreanWindowsFileIsReadAndAReloadLosesNeitherItNorTheWait(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("9081.py"), "# 단어\r\n", Charset.forName("MS949"));
        open();
        browser.find("#file").sendKeys(file.toString());
        awaitText("#summary", "arrangement");
        Submission submission = submit();
        awaitText("#result", "Grading");

        browser.driver().navigate().refresh();
        site.add(Outcomes.rejection(submission.id(), at(0, 0)));

        awaitText("#result", "no grader knows this problem");
        assertThat(submission.content()).isEqualTo(new Submission.Program("python", "# 단어\n"));
        assertThat(source()).isEqualTo("# 단어\n");
    }

    @Test
    void showsALinkAtOnceAndAnExampleWhenItHasBeenMade() {
        site.service.pages().statement = new StatementCard("", "text", "https://judge.example/p/1");
        site.service.pages().examplesPending = true;

        browser.driver().get(site.server.url() + "/?problem=9081");

        awaitTexts("#sheet-note", "Preparing an example…");
        await(() ->
                assertThat(browser.find("#limits a").getDomProperty("href")).isEqualTo("https://judge.example/p/1"));
        site.service.pages().examplesPending = false;
        awaitTexts("#example figure", "Input 1 ACB", "Output output of boj-9081");
        awaitTexts("#sheet-note");
    }

    @Test
    void rendersMarkdownButNoneOfItsHtmlPicturesOrScripts() {
        site.service.pages().statement = new StatementCard("""
                ## Task
                Add **two** numbers $a_i * b_i$ &le; `x<y` for $5 and $6. <b onclick="go()">bold</b>

                - [here](https://judge.example/) or [there](javascript:go()) ![a tree](https://judge.example/t.png)

                | group | points |
                |---|---|
                | 1 | 40 |
                """, "markdown", null);
        open();

        awaitText("#summary .katex", "a");
        assertThat(script("return document.querySelector('#summary annotation').textContent"))
                .isEqualTo("a_i * b_i");
        assertThat(browser.texts("#summary :is(h3, strong, code, a, td)"))
                .containsExactly("Task", "two", "x<y", "here", "1", "40");
        assertThat(browser.texts("#summary").get(0))
                .contains("≤ x<y for $5 and $6. <b onclick=\"go()\">bold</b>", "here or there [picture: a tree]");
        assertThat(browser.texts("#summary :is(b, img)")).isEmpty();
        assertThat(browser.complaints()).isEmpty();
    }

    @Test
    void rendersLatexWithItsMacrosAndFitsAPhone() {
        site.service.problems = List.of(card("untitled", "untitled"));
        site.service.pages().statement = new StatementCard("""
                \\problemname{Stated}\\newcommand{\\maxn}{10^5}\\def\\loop{\\loop\\loop}\\newcommand{\\say}[1]{``#1''}
                Print \\say{\\texttt{--x}} or 50\\% of \\unknown{it}\\loop, \\href{javascript:go()}{now}.

                \\begin{Input}
                \\begin{itemize}
                  \\item $n \\le \\maxn$ \\begin{enumerate} \\item inner \\end{enumerate}
                  \\item $\\nonsense{x}$
                \\end{itemize}
                \\end{Input}
                \\section*{Scoring} $$%s$$
                \\begin{tabular}{|l|l|} \\hline 1 & A \\& B \\\\ \\hline \\end{tabular} {\\bf unclosed
                """.replace("%s", "x + ".repeat(60) + "1"), "latex", null);
        browser.usePhone();
        open();

        awaitTexts("#summary .raw", "\\nonsense{x}");
        assertThat(browser.texts("#title")).containsExactly("Stated");
        assertThat(browser.texts("#summary > p").get(0)).isEqualTo("Print “--x” or 50% of it, now.");
        assertThat(browser.texts("#summary :is(h3, ol li, td, strong, a)"))
                .containsExactly("Input", "inner", "Scoring", "1", "A & B", "unclosed");
        assertThat(script("return document.querySelector('#summary annotation').textContent"))
                .isEqualTo("n \\le {10^5}");
        assertThat(script("return document.documentElement.scrollWidth")).isEqualTo(360L);
        assertThat(browser.complaints()).isEmpty();
    }

    private static ProblemCard card(String id, String title) {
        return new ProblemCard(id, title, "", id + "\n", 1000, 128);
    }

    /** Pastes into Find, which is quicker than a key at a time. */
    private void find(String text) {
        script("search.value = arguments[0]; search.dispatchEvent(new Event('input'))", text);
    }

    private void drop(String name, String content) {
        script("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([arguments[1]], arguments[0]));
                document.querySelector(".CodeMirror-code")
                  .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
                """, name, content);
    }
}
