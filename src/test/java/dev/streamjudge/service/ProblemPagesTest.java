package dev.streamjudge.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.judge.Feedback;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.pack.Folders;
import dev.streamjudge.web.page.ProblemPage;
import dev.streamjudge.web.page.ProblemPage.ExampleCard;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProblemPagesTest {
    private static final ExampleCard SAMPLE = new ExampleCard("1 2\n", "3\n");

    private Folders folders;

    @BeforeEach
    void setUp(@TempDir Path root) {
        folders = new Folders(root);
    }

    @Test
    void aBuiltInProblemIsFoundByAnySpellingAndHasItsExamplesOutput() throws IOException {
        ProblemPages pages = new ProblemPages(
                folders.icpcPackage("sum").judge(JudgeSettings.DEFAULT.withCustomInput(true)), () -> {});

        ProblemPage page = finished(pages, "https://www.acmicpc.net/problem/9081");

        assertThat(page.id()).isEqualTo("boj-9081");
        assertThat(page.statement().text()).contains("dictionary order");
        assertThat(page.examples()).containsExactly(new ExampleCard("3\nACB\nNOON\nTOE\n", "BAC\nONNO\nTOE\n"));
        assertThat(page.customInput()).isTrue();
        assertThat(pages.find("boj-1")).isEmpty();
    }

    @Test
    void aSecretTestIsNoExampleEvenWithFullFeedbackAndNoTestIsOneWithoutFeedback() throws IOException {
        folders.icpcPackage("sum", "statement/problem.en.md", "Add.")
                .write("hidden", "secret/1.in", "1 2\n", "secret/1.out", "3\n");

        assertThat(page("sum", Feedback.FULL).examples()).containsExactly(SAMPLE);
        assertThat(page("hidden", Feedback.FULL).examples()).isEmpty();
        ProblemPage closed = page("sum", Feedback.NONE);
        assertThat(closed.examples()).isEmpty();
        assertThat(closed.statement().text()).isEqualTo("Add.");
    }

    @Test
    void plainTestsShowThoseNamedAsSamplesOrElseOnlyTheFirst() throws IOException {
        folders.write("named", "1.in", "5 5\n", "1.out", "10\n", "sample1.in", "1 2\n", "sample1.out", "3\n")
                .write("bare", "1.in", "1 2\n", "1.out", "3\n", "2.in", "5 5\n", "2.out", "10\n");

        assertThat(page("named", Feedback.PUBLIC).examples()).containsExactly(SAMPLE);
        assertThat(page("bare", Feedback.PUBLIC).examples()).containsExactly(SAMPLE);
    }

    @Test
    void examplesAreFewAndSmall() throws IOException {
        folders.icpcPackage("sum", "data/sample/0.in", "1 ".repeat(10_000), "data/sample/0.ans", "0\n");
        for (int i = 2; i < 12; i++) {
            folders.write("sum", "data/sample/" + i + ".in", "1 2\n", "data/sample/" + i + ".ans", "3\n");
        }

        assertThat(page("sum", Feedback.PUBLIC).examples()).hasSize(8).containsOnly(SAMPLE);
    }

    @Test
    void aBrokenProblemStillHasItsStatement() throws IOException {
        folders.write("sum", "problem.yaml", "name: Sum\n", "statement/problem.en.md", "Add.");

        ProblemPage page = page("sum", Feedback.PUBLIC);

        assertThat(page.statement().text()).isEqualTo("Add.");
        assertThat(page.examples()).isEmpty();
    }

    @Test
    @Tag("slow")
    void aGeneratorFolderWithoutSamplesGetsOneFromItsReferenceWithoutHoldingUpThePage() throws IOException {
        folders.write("fixed", "correct.py", "import time\ntime.sleep(1)\n" + Folders.SUM, "testcase_1.txt", "1 2")
                .write("drawn", "correct.py", Folders.SUM, "generator.py", "print(1, 2)");
        ProblemPages pages = new ProblemPages(folders.judge(Feedback.PUBLIC), () -> {});

        assertThat(pages.find("fixed").orElseThrow().join().examplesPending()).isTrue();
        assertThat(finished(pages, "fixed").examples()).containsExactly(SAMPLE);
        assertThat(finished(pages, "drawn").examples()).containsExactly(SAMPLE);
        assertThat(pages.find("fixed").orElseThrow().join().examplesPending()).isFalse();
    }

    private ProblemPage page(String id, Feedback feedback) throws IOException {
        return finished(new ProblemPages(folders.judge(feedback), () -> {}), id);
    }

    private static ProblemPage finished(ProblemPages pages, String id) {
        return Stream.generate(() -> pages.find(id).orElseThrow().join())
                .limit(200)
                .filter(page -> !page.examplesPending())
                .findFirst()
                .orElseThrow();
    }
}
