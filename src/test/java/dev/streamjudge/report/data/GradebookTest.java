package dev.streamjudge.report.data;

import static dev.streamjudge.event.VerdictCode.AC;
import static dev.streamjudge.event.VerdictCode.CE;
import static dev.streamjudge.event.VerdictCode.JE;
import static dev.streamjudge.event.VerdictCode.WA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.Details;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.report.AttemptRule;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradebookTest {
    @TempDir
    Path folder;

    private String gradebook(Row... rows) throws IOException {
        Path file = folder.resolve("grades.csv");
        Sample.write(new Gradebook(file, AttemptRule.BEST), List.of(rows));
        return Files.readString(file);
    }

    private static Row graded(String author, String problem, VerdictCode code) {
        return Sample.of("id", code).by(author).problem(problem).row();
    }

    private static Row skipped(String author, String problem) {
        return new Row.Skipped("id", problem, new Details(author, null, null, null, null), "reason", "message");
    }

    @Test
    void hasEachAuthorsBestVerdictsWithABomAndCrlf() throws IOException {
        assertThat(gradebook(
                        graded("s10", "boj-14713", WA),
                        graded("s10", "boj-14713", AC),
                        graded("s10", "boj-14713", CE),
                        graded("s9", "boj-9081", CE),
                        graded("s9", "boj-9081", WA),
                        graded("김, 철수", "boj-9081", WA),
                        graded("김, 철수", "boj-9081", JE),
                        graded(null, "boj-9081", AC),
                        graded("=1+1", "boj-9081", AC)))
                .isEqualTo("\uFEFF" + """
                        author,boj-9081,boj-14713,solved\r
                        (no author),AC,,1\r
                        '=1+1,AC,,1\r
                        s9,WA,,0\r
                        s10,,AC,1\r
                        "김, 철수",JE,,0\r
                        """);
    }

    @Test
    void keepsAuthorsWhoseFilesWereSkippedButNotTheirUnknownProblems() throws IOException {
        assertThat(gradebook(
                        skipped("a", "boj-1"),
                        skipped("b", "boj-2"),
                        skipped("c", "boj-1"),
                        graded("c", "boj-1", WA),
                        skipped(null, "boj-1")))
                .isEqualTo("\uFEFFauthor,boj-1,solved\r\na,SKIPPED,0\r\nb,,0\r\nc,WA,0\r\n");
    }
}
