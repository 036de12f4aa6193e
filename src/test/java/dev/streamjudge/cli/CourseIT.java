package dev.streamjudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.streamjudge.Cli;
import dev.streamjudge.SideBySide;
import dev.streamjudge.course.SiteMark;
import dev.streamjudge.intake.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@SideBySide
class CourseIT {
    private static final String HIDDEN_NUMBER = "-7654321";

    @TempDir
    Path root;

    @ParameterizedTest
    @EnumSource
    void everyStudentAndEveryFileIsAccountedFor(SiteMark.Site site) throws IOException {
        GeneratedClass course = new GeneratedClass(site);
        Files.write(root.resolve("submissions.zip"), course.download());
        try (CSVPrinter export = CSVFormat.RFC4180.print(root.resolve("export.csv"), UTF_8)) {
            export.printRecords(course.roster());
        }
        Fixtures.write(root, "hw1/1.in", "1 2\n");
        Fixtures.write(root, "hw1/1.out", "3\n");
        Fixtures.write(root, "hw1/secret/2.in", HIDDEN_NUMBER + " 0\n");
        Fixtures.write(root, "hw1/secret/2.out", HIDDEN_NUMBER + "\n");

        try (Cli cli = new Cli(root)
                .with("STREAMJUDGE_NO_CACHE", "false")
                .with("XDG_CACHE_HOME", root.resolve("cache").toString())) {
            Cli.Run run = cli.run(
                    "grade",
                    "submissions.zip",
                    "--problems=hw1/",
                    "--all-tests",
                    "--feedback=full",
                    "--due=" + GeneratedClass.DUE,
                    "--roster=export.csv",
                    "--grades=grades.csv",
                    "--feedback-dir=feedback/",
                    "--gradebook=book.csv",
                    "--format=jsonl");

            assertRows(course, run.rows());
            assertGrades(course);
            assertFeedback(course);
            assertThat(rowsOf("book.csv")).as("a header, and all who handed in").hasSize(1 + 271);
            assertThat(run.err())
                    .contains(
                            "due 2026-10-02 23:59:59 UTC+09:00",
                            "points for 180 of 300 students",
                            "students without a submission (30)",
                            "only late work (30)",
                            "could be graded (60)",
                            "no single student of the roster (1)");
            assertThat(run.status()).as("some sources were rejected").isEqualTo(1);
        }
    }

    private static void assertRows(GeneratedClass course, List<JsonNode> rows) {
        int accounted = 0;
        for (int student = 0; student <= GeneratedClass.SIZE; student++) {
            String mark = course.markOf(student);
            GeneratedClass.Work work = GeneratedClass.workOf(student);
            List<JsonNode> own = rows.stream()
                    .filter(row -> row.get("id").asText().contains(mark))
                    .toList();
            assertThat(own)
                    .as("%s %s", work, own)
                    .map(row -> row.get("verdict").asText())
                    .containsExactlyInAnyOrderElementsOf(work.verdicts());
            assertThat(own)
                    .allMatch(row -> row.path("late").asBoolean() == (work == GeneratedClass.Work.LATE)
                            && row.path("problem").asText("hw1").equals("hw1"));
            accounted += own.size();
        }
        assertThat(rows).hasSize(accounted);
    }

    private void assertGrades(GeneratedClass course) throws IOException {
        List<List<String>> expected =
                course.roster().stream().<List<String>>map(ArrayList::new).toList();
        for (int student = 0; student < GeneratedClass.SIZE; student++) {
            if (GeneratedClass.workOf(student) != GeneratedClass.Work.NOTHING) {
                expected.get(expected.size() - GeneratedClass.SIZE + student)
                        .set(course.gradeColumn(), GeneratedClass.workOf(student).points);
            }
        }
        assertThat(rowsOf("grades.csv")).isEqualTo(expected);
    }

    private void assertFeedback(GeneratedClass course) throws IOException {
        try (Stream<Path> files = Files.list(root.resolve("feedback"))) {
            List<Path> pages = files.toList();
            assertThat(pages).hasSize(271);
            for (Path page : pages) {
                String text = Files.readString(page);
                List<Integer> mentioned = IntStream.rangeClosed(0, GeneratedClass.SIZE)
                        .filter(student -> text.contains(course.markOf(student)))
                        .boxed()
                        .toList();
                assertThat(mentioned).as(page.toString()).hasSize(1);
                String number = GeneratedClass.numberOf(mentioned.get(0));
                assertThat(text)
                        .doesNotContain(HIDDEN_NUMBER.substring(1))
                        .doesNotContainPattern("written by (?!" + number + ")");
                assertThat(page.getFileName().toString())
                        .matches(
                                switch (course.site()) {
                                    case CANVAS -> "\\p{L}+_" + number + "_\\d+_feedback\\.html";
                                    case MOODLE -> "[^_]+_" + number + "_assignsubmission_file_feedback\\.html";
                                    case GITHUB -> "user" + number + "\\.html";
                                });
                if (GeneratedClass.workOf(mentioned.get(0)) == GeneratedClass.Work.HALF) {
                    assertThat(text)
                            .contains(
                                    "<b>10 of 20</b>",
                                    "print(abs(",
                                    GeneratedClass.signatureOf(mentioned.get(0)).strip());
                }
            }
        }
    }

    private List<List<String>> rowsOf(String name) throws IOException {
        try (CSVParser rows = CSVParser.parse(root.resolve(name), UTF_8, CSVFormat.RFC4180)) {
            return rows.stream().map(CSVRecord::toList).toList();
        }
    }
}
