package dev.streamjudge.report.course;

import dev.streamjudge.course.SiteMark;
import dev.streamjudge.report.Labels;
import dev.streamjudge.report.Row;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Marks the rows that missed a deadline. */
public final class Lateness {
    private final DueDate due;
    private final @Nullable Roster roster;
    private final Map<Roster.Student, String> unreadable = new LinkedHashMap<>();
    private long late;
    private long undated;

    public Lateness(DueDate due, @Nullable Roster roster) {
        this.due = due;
        this.roster = roster;
    }

    public Row marked(Row row) {
        if (!(row instanceof Row.Graded graded)) {
            return row;
        }
        Optional<SiteMark> mark = row.mark();
        Optional<Roster.Student> listed = roster == null
                ? Optional.empty()
                : roster.rowsOf(Labels.author(row), mark).stream().findFirst();
        Optional<OffsetDateTime> time =
                Optional.ofNullable(row.details().submittedAt()).or(() -> listed.flatMap(this::timeInRoster));
        boolean markedLate = row.late()
                || listed.filter(student -> Objects.requireNonNull(roster).isMarkedLate(student))
                        .isPresent();
        boolean missed = markedLate || time.filter(due::isMissedAt).isPresent();
        late += missed ? 1 : 0;
        undated += !missed
                        && time.isEmpty()
                        && mark.filter(found -> found.site() == SiteMark.Site.CANVAS)
                                .isEmpty()
                ? 1
                : 0;
        return missed
                ? new Row.Graded(graded.content(), graded.verdict(), graded.previous(), graded.review(), true)
                : row;
    }

    private Optional<OffsetDateTime> timeInRoster(Roster.Student student) {
        try {
            return Objects.requireNonNull(roster).handedInAt(student).map(text -> text.in(due.zone()));
        } catch (DateTimeParseException e) {
            unreadable.putIfAbsent(student, e.getMessage());
            return Optional.empty();
        }
    }

    public String summary() {
        return "due " + due.describe() + "; late, and so not counted: " + late
                + (undated == 0 ? "" : "; counted as on time, as nothing says when they were handed in: " + undated)
                + unreadable.entrySet().stream()
                        .findFirst()
                        .map(first -> "; times in the roster that cannot be read: " + unreadable.size()
                                + ", such as that of " + first.getKey().name() + ", " + first.getValue())
                        .orElse("");
    }
}
