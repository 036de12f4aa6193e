package dev.streamjudge.report.course;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.io.Numbers;
import dev.streamjudge.io.TextDecoder;
import dev.streamjudge.report.Labels;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.WholeFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** A roster, handed back with each student's points, and a list of everybody who got none. */
public final class GradesFile implements Report {
    private final WholeFile file;
    private final Roster roster;
    private final GradeColumn column;
    private final ClassWork work;
    private final Consumer<String> notices;
    private final Map<String, List<String>> listed = new LinkedHashMap<>();

    /** Throws at once if the file cannot be written; nothing is written before {@link #finish}. */
    public GradesFile(Path file, Roster roster, GradeColumn column, ClassWork work, Consumer<String> notices)
            throws IOException {
        this.file = new WholeFile(file);
        this.roster = roster;
        this.column = column;
        this.work = work;
        this.notices = notices;
    }

    /** Tells whether a file is this roster, perhaps with the column that an earlier run added. */
    public static boolean isMadeFrom(Roster roster, Path earlier) {
        try {
            return Roster.read(earlier, TextDecoder.DEFAULT).headings().containsAll(roster.headings());
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public void add(Row row) {}

    @Override
    public void finish() throws IOException {
        Map<Roster.Student, List<String>> authorsByStudent = new HashMap<>();
        work.byAuthor().forEach((author, done) -> {
            List<Roster.Student> students = roster.rowsOf(author, done.mark());
            students.forEach(student -> authorsByStudent
                    .computeIfAbsent(student, first -> new ArrayList<>())
                    .add(author));
            if (students.isEmpty()) {
                list("submissions that match no single student of the roster", author);
            }
        });
        if (column.added()) {
            addColumn();
        }
        long filled = 0;
        for (Roster.Student student : roster.students()) {
            List<String> authors = authorsByStudent.getOrDefault(student, List.of());
            if (authors.size() == 1) {
                filled += fill(student, Objects.requireNonNull(work.byAuthor().get(authors.get(0)))) ? 1 : 0;
            } else {
                list(
                        authors.isEmpty()
                                ? "students without a submission"
                                : "students whom several authors match, so they have no points",
                        student.name());
            }
        }
        file.write(roster.table()::write);
        notices.accept(
                "points for " + filled + " of " + Labels.count(roster.students().size(), "student") + " are in the "
                        + (column.added() ? "new " : "") + "column " + Excerpts.quote(column.heading()) + ", out of "
                        + Numbers.plain(work.outOf()) + " for " + String.join(", ", work.problems()));
        listed.forEach(
                (reason, names) -> notices.accept(reason + " (" + names.size() + "): " + String.join("; ", names)));
    }

    private boolean fill(Roster.Student student, AuthorWork done) {
        Optional<AuthorWork.Gap> gap = done.gap(work.problems());
        gap.ifPresent(found -> list("empty cells, for this reason: " + found.words(), student.name()));
        if (gap.isEmpty() && done.mayLackAnAttempt(work.problems())) {
            list("students with 0 on a problem and a file that was not graded", student.name());
        }
        put(
                student.row(),
                gap.isPresent()
                        ? ""
                        : done.points(work.problems(), work.outOf()).toPlainString());
        return gap.isEmpty();
    }

    private void addColumn() {
        List<List<String>> rows = roster.table().rows();
        rows.stream()
                .skip(roster.headerRow())
                .filter(row -> !row.equals(List.of("")))
                .forEach(row -> RosterTable.widen(row, column.index() + 1));
        rows.get(roster.headerRow()).set(column.index(), column.heading());
        roster.pointsRow().ifPresent(row -> put(row, Numbers.plain(work.outOf())));
    }

    private void put(int row, String number) {
        List<String> cells = roster.table().rows().get(row);
        RosterTable.widen(cells, column.index() + 1);
        cells.set(column.index(), column.decimalComma() ? number.replace('.', ',') : number);
    }

    private void list(String reason, String name) {
        listed.computeIfAbsent(reason, first -> new ArrayList<>()).add(name);
    }
}
