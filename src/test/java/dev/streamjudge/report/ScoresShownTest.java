package dev.streamjudge.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.report.data.Gradebook;
import dev.streamjudge.report.format.Format;
import dev.streamjudge.report.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoresShownTest {
    private static Sample attempt(double points) {
        return Sample.of("a" + points, VerdictCode.WA)
                .by("ann")
                .program("print()")
                .scoring(points);
    }

    @Test
    void theTableAndTheCsvShowAScoreAndNeverRoundItUp() throws IOException {
        List<Row> rows = List.of(attempt(99.999).row());

        assertThat(Sample.print(Format.TABLE, Terminal.PLAIN, rows))
                .contains("score", "99.99/100", "small  WA  99.99/100");
        assertThat(Sample.print(Format.CSV, Terminal.PLAIN, rows))
                .contains("metadata,score,maxScore\n", ",99.999,100\n");
    }

    @Test
    void theGradebookHasTheBestScoreAndCountsNoCustomRun(@TempDir Path folder) throws IOException {
        Judgement custom = new Judgement(
                VerdictCode.AC,
                "",
                List.of(),
                null,
                null,
                "v",
                new Judgement.Settings(1, "public"),
                null,
                null,
                Judgement.CustomRun.NOT_RUN,
                null);
        Row.Graded other = attempt(0).row();
        Row run = new Row.Graded(
                other.content(),
                new Verdict(
                        "c",
                        other.problem(),
                        Instant.EPOCH,
                        custom,
                        other.details(),
                        other.verdict().origin(),
                        null));
        Path file = folder.resolve("book.csv");

        Sample.write(
                new Gradebook(file, AttemptRule.BEST),
                List.of(attempt(40).row(), attempt(70).row(), attempt(10).row(), run));

        assertThat(Files.readString(file))
                .isEqualTo("\uFEFFauthor,boj-9081,solved,boj-9081 score\r\nann,WA,0,70\r\n")
                .matches(Gradebook::isStartOfOne, "may be replaced");
    }

    @Test
    void aChangedScoreIsAChangeButOneThatOnlyOneSideHasIsNot() {
        Row.Graded now = attempt(40).row();

        assertThat(Stream.of(attempt(70), attempt(40), Sample.of("a", VerdictCode.WA))
                        .map(old -> new Row.Graded(
                                        now.content(),
                                        now.verdict(),
                                        Row.Previous.of(old.row().verdict()))
                                .changed()))
                .containsExactly(true, false, false);
    }
}
