package dev.streamjudge.report.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.streamjudge.course.SiteMark;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.report.AttemptRule;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.Sample;
import dev.streamjudge.report.course.ClassWork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FeedbackPagesTest {
    @TempDir
    Path folder;

    private void write(List<Row> rows) throws IOException {
        ClassWork work = new ClassWork(AttemptRule.BEST, List.of(), 100);
        rows.forEach(work::add);
        Sample.write(new FeedbackPages(folder, work, problem -> "", judgement -> judgement), rows);
    }

    private static Row upload(String name, String student, long number) {
        return Sample.of(name, VerdictCode.AC)
                .by(name)
                .marked(new SiteMark(SiteMark.Site.CANVAS, student, name, number, false))
                .row();
    }

    @Test
    void aStudentsNewPageReplacesTheirEarlierOneAndNoOther() throws IOException {
        write(List.of(upload("kim", "7", 5001), upload("lee", "8", 5002)));
        write(List.of(upload("kim", "7", 5003)));
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("kim_7_5003_feedback.html", "lee_8_5002_feedback.html");
    }

    @Test
    void peoplesTextStaysTextInAPageAndItsName() throws IOException {
        write(Sample.filledWith("../<u id=injected>"));
        assertThat(folder.toFile().listFiles())
                .singleElement()
                .satisfies(
                        page -> assertThat(page).content().contains("injected").doesNotContain("<u id"));
    }

    @Test
    void aFolderWithOtherPagesIsRefused() throws IOException {
        Files.writeString(folder.resolve("kim.html"), "<p>mine");
        assertThatIOException().isThrownBy(() -> write(List.of())).withMessageContaining("kim.html");
    }
}
