package dev.streamjudge.report.course;

import dev.streamjudge.course.SiteMark;
import dev.streamjudge.io.DateText;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.io.TextDecoder;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A course site's export of its students, or any list of them, with the meaning of its columns. */
public final class Roster {
    private static final int MAX_ROWS_ABOVE_HEADER = 50;

    /** The headings of the columns that identify a student, as {@link #key} spells them. Names come first. */
    private static final List<String> IDENTITIES = List.of(
            "student",
            "fullname",
            "name",
            "studentname",
            "이름",
            "성명",
            "author",
            "rosteridentifier",
            "githubusername",
            "username",
            "user",
            "identifier",
            "식별자",
            "id",
            "studentid",
            "studentnumber",
            "idnumber",
            "학번",
            "sisuserid",
            "sisloginid",
            "login",
            "email",
            "emailaddress",
            "studentrepositoryname");

    private static final Pattern MOODLE_ID = Pattern.compile("\\D+(\\d+)");

    /** One row below the header that is somebody's. */
    record Student(int row, String name) {}

    private final RosterTable table;
    private final int header;
    private final List<Student> students = new ArrayList<>();
    private final Map<SiteMark.Site, Map<String, List<Student>>> bySiteId = new EnumMap<>(SiteMark.Site.class);
    private final Map<String, Set<Student>> byAnyIdentity = new HashMap<>();

    private Roster(RosterTable table, int header) {
        this.table = table;
        this.header = header;
        List<Integer> identities =
                IDENTITIES.stream().flatMap(name -> column(name).stream()).toList();
        for (int row = header + 1; row < table.rows().size(); row++) {
            int at = row;
            List<String> known = identities.stream()
                    .map(column -> cell(at, column))
                    .filter(text -> !text.isEmpty())
                    .toList();
            if (!known.isEmpty() && !isPointsRow(row) && !table.rows().get(row).equals(headings())) {
                add(
                        new Student(row, known.size() > 1 ? known.get(0) + " (" + known.get(1) + ")" : known.get(0)),
                        known);
            }
        }
    }

    /**
     * Reads a CSV file or a workbook.
     *
     * @throws IOException with a sentence that names the file and the cause
     */
    public static Roster read(Path file, TextDecoder decoder) throws IOException {
        try {
            return RosterTable.readings(file, decoder).stream()
                    .flatMap(table -> IntStream.range(
                            0, Math.min(MAX_ROWS_ABOVE_HEADER, table.rows().size()))
                            .boxed()
                            .filter(row -> identitiesIn(table.rows().get(row)) > 0)
                            .max(Comparator.<Integer>comparingLong(
                                            row -> identitiesIn(table.rows().get(row)))
                                    .thenComparing(Comparator.reverseOrder()))
                            .map(row -> new Roster(table, row))
                            .stream())
                    .max(Comparator.comparingLong(roster -> identitiesIn(roster.headings())))
                    .filter(roster -> !roster.students.isEmpty())
                    .orElseThrow(
                            () -> new IOException(
                                    "it has no students below a header with a column such as ID, Identifier, github_username or Name"));
        } catch (IOException e) {
            throw new IOException("cannot read the roster " + file + ": " + IoErrors.cause(e), e);
        }
    }

    private static long identitiesIn(List<String> row) {
        return row.stream().map(Roster::key).filter(IDENTITIES::contains).count();
    }

    private void add(Student student, List<String> identities) {
        students.add(student);
        identities.forEach(text -> byAnyIdentity
                .computeIfAbsent(folded(text), first -> new HashSet<>())
                .add(student));
        BiConsumer<SiteMark.Site, String> index = (site, id) -> bySiteId.computeIfAbsent(site, first -> new HashMap<>())
                .computeIfAbsent(folded(id), first -> new ArrayList<>())
                .add(student);
        if (column("githubusername").isPresent()) {
            index.accept(SiteMark.Site.GITHUB, value(student, "githubusername"));
            index.accept(SiteMark.Site.GITHUB, value(student, "studentrepositoryname"));
            return;
        }
        Matcher moodle = MOODLE_ID.matcher(value(student, "identifier") + value(student, "식별자"));
        if (moodle.matches()) {
            index.accept(SiteMark.Site.MOODLE, moodle.group(1));
        } else if (isCanvas()) {
            // A spreadsheet may have made a decimal of it.
            index.accept(SiteMark.Site.CANVAS, value(student, "id").replaceFirst("[.,]0+$", ""));
        }
    }

    List<Student> students() {
        return students;
    }

    /**
     * Returns an author's rows: by the site's own number where both have one, and else where exactly one student has the
     * author's very name or number.
     */
    List<Student> rowsOf(String author, Optional<SiteMark> mark) {
        Map<String, List<Student>> byId =
                mark.map(found -> bySiteId.get(found.site())).orElse(null);
        if (byId != null) {
            List<Student> found = byId.getOrDefault(folded(mark.orElseThrow().student()), List.of());
            return found.isEmpty() && mark.orElseThrow().site() == SiteMark.Site.GITHUB
                    ? byId.getOrDefault(folded(mark.orElseThrow().name()), List.of())
                    : found;
        }
        Set<Student> found = byAnyIdentity.getOrDefault(folded(author), Set.of());
        return found.size() == 1 ? List.copyOf(found) : List.of();
    }

    /**
     * Returns when the site says that a student handed in, which is the only time that a Moodle download comes with.
     *
     * @throws DateTimeParseException if the cell has digits, and yet cannot be read
     */
    Optional<DateText> handedInAt(Student student) {
        return Optional.of(value(student, "lastmodifiedsubmission") + value(student, "submissiontimestamp"))
                .filter(text -> text.chars().anyMatch(Character::isDigit))
                .map(DateText::parse);
    }

    /** Moodle's status reads "Submitted for grading - 2 hours late". */
    boolean isMarkedLate(Student student) {
        return value(student, "status").matches("(?is).*\\blate\\b.*");
    }

    boolean isCanvas() {
        return column("id").isPresent()
                && (column("student").isPresent() || column("lastname").isPresent());
    }

    Optional<Integer> pointsRow() {
        return IntStream.range(header + 1, table.rows().size())
                .filter(this::isPointsRow)
                .boxed()
                .findFirst();
    }

    private boolean isPointsRow(int row) {
        return table.rows().get(row).stream().map(Roster::key).anyMatch("pointspossible"::equals);
    }

    RosterTable table() {
        return table;
    }

    int headerRow() {
        return header;
    }

    List<String> headings() {
        return table.rows().get(header);
    }

    Optional<Integer> column(String key) {
        return IntStream.range(0, headings().size())
                .filter(column -> key(headings().get(column)).equals(key))
                .boxed()
                .findFirst();
    }

    String value(Student student, String key) {
        return column(key).map(column -> cell(student.row(), column)).orElse("");
    }

    String cell(int row, int column) {
        List<String> cells = table.rows().get(row);
        return column < cells.size() ? cells.get(column).replace('\u00A0', ' ').strip() : "";
    }

    /** Returns the letters and digits of a heading, in lower case. */
    static String key(String heading) {
        return folded(heading).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    private static String folded(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
