package dev.streamjudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.course.SiteMark;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A class of 300 who hand in a sum of two numbers in every way that students do, as each site lays that out. */
record GeneratedClass(SiteMark.Site site) {
    static final int SIZE = 300;
    static final String DUE = "2026-10-02 23:59 +09:00";

    private static final List<String> NAMES =
            List.of("김민수", "Zoë Müller", "José O'Neil", "Ann Lee", "박서준", "Åsa Öberg", "Nguyễn An");
    private static final String RIGHT = "print(sum(map(int, input().split())))\n";
    private static final String WRONG_ON_HALF = "print(abs(sum(map(int, input().split()))))\n";

    /** What a student hands in, and the cell that it earns out of 20. */
    enum Work {
        RIGHT("20", "AC"),
        HALF("10", "WA"),
        PDF("", "SKIPPED"),
        LATE("", "AC"),
        SECOND_UPLOAD("20", "AC", "WA"),
        ZIP_WITH_HELPER("20", "AC"),
        SAVED_AS_TEXT("20", "AC"),
        NOTHING(""),
        WITH_VENV("20", "AC", "SKIPPED"),
        ZERO_BYTE("", "REJECTED");

        final String points;
        private final String verdicts;

        Work(String points, String... verdicts) {
            this.points = points;
            this.verdicts = String.join(" ", verdicts);
        }

        List<String> verdicts() {
            return verdicts.isEmpty() ? List.of() : List.of(verdicts.split(" ", -1));
        }
    }

    static Work workOf(int student) {
        return Work.values()[student % Work.values().length];
    }

    /** The first ones are the numbers of built-in problems. */
    static String numberOf(int student) {
        return Integer.toString(student == 0 ? 1922 : student == 1 ? 9081 : 340_000 + student);
    }

    /** Stands in the sources of some students. Those of the others repeat, and come from the cache. */
    static String signatureOf(int student) {
        return student % 11 == 0 ? "# written by " + numberOf(student) + "\n" : "";
    }

    /** Returns a text that the paths of this student's files have, and no other's. */
    String markOf(int student) {
        return site == SiteMark.Site.GITHUB ? "hw1-user" + numberOf(student) + "/" : "_" + numberOf(student) + "_";
    }

    /** Returns the download, in which one more student than the roster has handed something in. */
    byte[] download() throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (int student = 0; student <= SIZE; student++) {
            int upload = 0;
            for (Map.Entry<String, byte[]> file : filesOf(student).entrySet()) {
                files.put(prefixOf(student, upload++) + file.getKey(), file.getValue());
            }
        }
        return zip(files);
    }

    List<List<String>> roster() {
        List<List<String>> rows = new ArrayList<>(
                switch (site) {
                    case CANVAS ->
                        List.of(
                                List.of(
                                        "Student",
                                        "ID",
                                        "SIS User ID",
                                        "SIS Login ID",
                                        "Section",
                                        "Quiz (70)",
                                        "hw1 (71)"),
                                List.of("    Points Possible", "", "", "", "", "5.00", "20.00"));
                    case MOODLE ->
                        List.of(List.of(
                                "Identifier",
                                "Full name",
                                "ID number",
                                "Status",
                                "Grade",
                                "Maximum Grade",
                                "Feedback comments"));
                    case GITHUB ->
                        List.of(List.of(
                                "assignment_name",
                                "github_username",
                                "roster_identifier",
                                "student_repository_name",
                                "submission_timestamp",
                                "points_awarded",
                                "points_available"));
                });
        for (int student = 0; student < SIZE; student++) {
            String number = numberOf(student);
            boolean late = workOf(student) == Work.LATE;
            rows.add(
                    switch (site) {
                        case CANVAS ->
                            List.of(
                                    nameOf(student).replace(" ", ", "),
                                    number,
                                    "00" + student,
                                    "u" + student,
                                    "=A",
                                    "4.50",
                                    "");
                        case MOODLE ->
                            List.of(
                                    "Participant " + number,
                                    nameOf(student),
                                    "00" + student,
                                    "Submitted for grading" + (late ? " - 2 hours late" : ""),
                                    "",
                                    "20.00",
                                    "a \"note\"\nof two lines");
                        case GITHUB ->
                            List.of(
                                    "hw1",
                                    "user" + number,
                                    nameOf(student),
                                    "hw1-user" + number,
                                    late ? "2026-10-02 15:00:00 UTC" : "2026-10-02 14:59:59 UTC",
                                    "0",
                                    "20");
                    });
        }
        return rows;
    }

    int gradeColumn() {
        return site == SiteMark.Site.CANVAS ? 6 : site == SiteMark.Site.MOODLE ? 4 : 5;
    }

    /** Half of the class have namesakes. */
    private static String nameOf(int student) {
        return NAMES.get(student % NAMES.size())
                + (student % 4 < 2
                        ? ""
                        : Character.toString('a' + student % 26) + Character.toString('a' + student / 26));
    }

    private String prefixOf(int student, int upload) {
        String number = numberOf(student);
        return switch (site) {
            case CANVAS ->
                nameOf(student).toLowerCase(Locale.ROOT).replaceAll("\\P{L}", "")
                        + (workOf(student) == Work.LATE ? "_LATE_" : "_") + number + "_"
                        + (5_550_000 + 10 * student + upload) + "_";
            case MOODLE ->
                nameOf(student) + "_" + number + "_assignsubmission_file"
                        + (student % 3 == 0 ? "_/" : student % 3 == 1 ? "/" : "_");
            case GITHUB -> "hw1-submissions/hw1-user" + number + "/";
        };
    }

    private static Map<String, byte[]> filesOf(int student) throws IOException {
        byte[] right = (RIGHT + signatureOf(student)).getBytes(UTF_8);
        byte[] wrong = (WRONG_ON_HALF + signatureOf(student)).getBytes(UTF_8);
        return new TreeMap<>(
                switch (workOf(student)) {
                    case RIGHT, LATE -> Map.of("Sum (1).py", right);
                    case HALF -> Map.of("homework.py", wrong);
                    case PDF -> Map.of("hw1.pdf", "%PDF-1.4".getBytes(UTF_8));
                    case SECOND_UPLOAD -> Map.of("a.py", wrong, "b-1.py", right);
                    case ZIP_WITH_HELPER ->
                        Map.of(
                                "work.zip",
                                zip(Map.of(
                                        "main.py",
                                                "from adder import add\nprint(add(*map(int, input().split())))\n"
                                                        .getBytes(UTF_8),
                                        "adder.py", "def add(a, b):\n    return a + b\n".getBytes(UTF_8))));
                    case SAVED_AS_TEXT -> Map.of("sum.py.txt", right);
                    case NOTHING -> Map.<String, byte[]>of();
                    case WITH_VENV ->
                        Map.of(
                                "project.zip",
                                zip(Map.of(
                                        "sum.py",
                                        right,
                                        "env/pyvenv.cfg",
                                        new byte[1],
                                        "env/lib/a.py",
                                        wrong,
                                        "env/lib/b.py",
                                        wrong)));
                    case ZERO_BYTE -> Map.of("sum.py", (RIGHT + "\0").getBytes(UTF_8));
                });
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
