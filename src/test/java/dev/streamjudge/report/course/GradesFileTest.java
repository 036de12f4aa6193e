package dev.streamjudge.report.course;

import static dev.streamjudge.event.VerdictCode.AC;
import static dev.streamjudge.event.VerdictCode.JE;
import static dev.streamjudge.event.VerdictCode.WA;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.streamjudge.Workbooks;
import dev.streamjudge.course.SiteMark;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.io.DateText;
import dev.streamjudge.io.TextDecoder;
import dev.streamjudge.report.AttemptRule;
import dev.streamjudge.report.BestVerdicts;
import dev.streamjudge.report.Sample;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GradesFileTest {
    private static final String NAMES = "Name,학번\nkim,007\nlee,008\n";

    private final List<String> notices = new ArrayList<>();

    @TempDir
    Path folder;

    private static Sample attempt(String author, VerdictCode code) {
        return Sample.of(author + code, code).by(author).problem("hw").program("x");
    }

    private Roster roster(byte[] content) throws IOException {
        return Roster.read(Files.write(folder.resolve("roster"), content), TextDecoder.DEFAULT);
    }

    private String grades(String roster, AttemptRule rule, Sample... attempts) throws IOException {
        return grades(roster(roster.getBytes(UTF_8)), null, rule, attempts);
    }

    private String grades(Roster roster, String heading, AttemptRule rule, Sample... attempts) throws IOException {
        GradeColumn column = GradeColumn.of(roster, heading, List.of("hw"));
        ClassWork work = new ClassWork(rule, List.of("hw"), column.outOf().orElse(100));
        Lateness lateness =
                new Lateness(DueDate.of(DateText.parse("2026-10-02 23:59"), ZoneId.of("Asia/Seoul")), roster);
        Stream.of(attempts).map(Sample::row).map(lateness::marked).forEach(work::add);
        new GradesFile(folder.resolve("grades.csv"), roster, column, work, notices::add).finish();
        return Files.readString(folder.resolve("grades.csv"));
    }

    @Test
    void theBestOrTheLastAttemptBeforeTheDeadlineCounts() throws IOException {
        Sample[] attempts = {
            attempt("kim", WA).scoring(40).at("2026-10-02T14:59:59Z"),
            attempt("kim", WA).scoring(70).at("2026-10-01T00:00:00Z"),
            attempt("kim", AC).scoring(100).at("2026-10-02T15:00:00Z"),
            attempt("lee", AC).at("2026-10-03T00:00:00+09:00")
        };
        assertThat(grades(NAMES, AttemptRule.BEST, attempts)).isEqualTo("Name,학번,hw\nkim,007,70\nlee,008,\n");
        assertThat(grades(NAMES, AttemptRule.LAST, attempts)).isEqualTo("Name,학번,hw\nkim,007,40\nlee,008,\n");
        assertThat(notices).anyMatch(line -> line.endsWith("only late work (1): lee (008)"));
    }

    @Test
    void aScriptBesideTheSolutionIsNoLaterAttempt() throws IOException {
        Sample[] attempts = {
            attempt("kim", AC).marked(new SiteMark(SiteMark.Site.MOODLE, "7", "kim", 0, false)),
            attempt("kim", WA).marked(new SiteMark(SiteMark.Site.MOODLE, "7", "kim", 0, false)),
            attempt("lee", AC).marked(new SiteMark(SiteMark.Site.CANVAS, "8", "lee", 5001, false)),
            attempt("lee", WA).marked(new SiteMark(SiteMark.Site.CANVAS, "8", "lee", 5002, false))
        };
        assertThat(grades(NAMES, AttemptRule.LAST, attempts)).isEqualTo("Name,학번,hw\nkim,007,100\nlee,008,0\n");
        BestVerdicts gradebook = new BestVerdicts(2, AttemptRule.LAST);
        Stream.of(attempts).map(Sample::row).forEach(gradebook::add);
        assertThat(gradebook.of("kim", List.of("hw"))).containsExactly("AC");
        assertThat(gradebook.of("lee", List.of("hw"))).containsExactly("WA");
    }

    @Test
    void aJudgingErrorNeverCostsPoints() throws IOException {
        assertThat(grades(
                        NAMES,
                        AttemptRule.BEST,
                        attempt("kim", WA),
                        attempt("kim", JE),
                        attempt("lee", JE),
                        attempt("lee", AC)))
                .isEqualTo("Name,학번,hw\nkim,007,\nlee,008,100\n");
    }

    @Test
    void nobodyIsMatchedByAGuess() throws IOException {
        assertThat(grades(
                        "Name,ID\nkim,1\nkim,2\nlee ann,3\n",
                        AttemptRule.BEST,
                        attempt("kim", AC),
                        attempt("lee", AC),
                        attempt("2", WA)))
                .isEqualTo("Name,ID,hw\nkim,1,\nkim,2,0\nlee ann,3,\n");
        assertThat(notices)
                .anyMatch(line -> line.endsWith("roster (2): kim; lee"))
                .anyMatch(line -> line.startsWith("students without a submission (2)"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Name;Grade;Maximum Grade\r\nkim;@;10,00\r\n",
                "\uFEFFName\tGrade\tMaximum Grade\nkim\t@\t10,00\n",
                "Week 1\n\n FULL NAME ,grade,maximum grade\n\nKIM,@,\"10,00\"\n,,\n"
            })
    void aRosterComesBackAsItWasSaved(String text) throws IOException {
        assertThat(grades(
                        text.replace("@", ""),
                        AttemptRule.BEST,
                        attempt("kim", WA).scoring(25)))
                .isEqualTo(text.replace("@", text.contains("\"") ? "\"2,5\"" : "2,5"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,000.50 | 1000.5
            1.000,50 | 1000,5
            1 000,50 | 1000,5
            100,000  | 100
            ２０      | 20
            """)
    void fullMarksAreReadAsTheSiteWroteThem(String maximum, String points) throws IOException {
        String roster = "ID;Student;hw (5)\n;Points Possible;" + maximum + "\n1;kim;";
        assertThat(grades(roster, AttemptRule.BEST, attempt("kim", AC))).isEqualTo(roster + points + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"20 pts", "#REF!", "1,000", "1.000"})
    void fullMarksThatAreNoPlainNumberAreNeverTakenFor100(String maximum) {
        assertThatIOException()
                .isThrownBy(() -> grades("Name;Grade;Maximum Grade\nkim;;" + maximum, AttemptRule.BEST))
                .withMessageContainingAll(maximum, "--points");
    }

    @Test
    void aTimeThatCannotBeReadIsNamed() throws IOException {
        Lateness lateness = new Lateness(
                DueDate.of(DateText.parse("2026-10-02"), ZoneOffset.UTC),
                roster("Name,Last modified (submission)\nkim,10/3/2026 1:59\nlee,-\n".getBytes(UTF_8)));
        Stream.of("kim", "lee")
                .forEach(name -> lateness.marked(attempt(name, AC).row()));
        assertThat(lateness.summary()).contains("cannot be read: 1, such as that of kim", "could be the month");
    }

    @Test
    void workWithoutAnAuthorIsNamed() throws IOException {
        Sample.write(
                new Unattributed(notices::add),
                List.of(attempt("kim", AC).row(), Sample.of("lee.py", AC).row()));
        assertThat(notices).singleElement().asString().contains("1, such as lee.py", "--author-from");
    }

    @Test
    void aWorkbookKeepsItsLeadingZeros() throws IOException {
        Roster roster = roster(
                Workbooks.of(List.of(List.of("Name", "학번", "Note"), List.of("kim", new Workbooks.Styled(7, 2)))));
        assertThat(grades(roster, "Week 1", AttemptRule.BEST, attempt("kim", AC)))
                .isEqualTo("\uFEFFName,학번,Note,Week 1\r\nkim,00007,,100\r\n");
    }

    @Test
    void anotherAssignmentsColumnIsNeverTaken() throws IOException {
        assertThat(grades("Student,ID,Quiz (5)\nPoints Possible,,10\nkim,1,9\n", AttemptRule.BEST, attempt("kim", AC)))
                .isEqualTo("Student,ID,Quiz (5),hw\nPoints Possible,,10,100\nkim,1,9,100\n");
        assertThatIOException()
                .isThrownBy(() -> grades("Name,Score,Grade\nkim,,\n", AttemptRule.BEST))
                .withMessageContaining("--grade-column");
    }

    @Test
    void aRosterThatCannotBeReadSurelyIsRefusedWithTheCause() {
        assertThatIOException()
                .isThrownBy(() -> roster("Name\n김똠\n".getBytes(Charset.forName("MS949"))))
                .withMessageContaining("--encoding");
        assertThatIOException()
                .isThrownBy(() -> roster("a,b\n1,2\n".getBytes(UTF_8)))
                .withMessageContaining("no students below a header");
    }

    @Test
    void aDeadlineNamesItsZoneAndADayLastsToItsEnd() {
        assertThat(DueDate.of(DateText.parse("2026-10-02"), ZoneId.of("Asia/Seoul"))
                        .describe())
                .isEqualTo("2026-10-02 23:59:59 Asia/Seoul (UTC+09:00)");
        assertThat(DueDate.of(DateText.parse("2026-10-02 12:00 Europe/Berlin"), ZoneOffset.UTC)
                        .describe())
                .isEqualTo("2026-10-02 12:00:59 Europe/Berlin (UTC+02:00)");
    }
}
