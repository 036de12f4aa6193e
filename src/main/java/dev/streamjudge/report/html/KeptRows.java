package dev.streamjudge.report.html;

import dev.streamjudge.event.Submission;
import dev.streamjudge.report.Labels;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.Statuses;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The rows that the page lists. When there are too many, the least important are left out. */
final class KeptRows {
    /** From the most important to the least. */
    private enum RowKind {
        CHANGED("changed or once accepted"),
        FAILED_PROGRAM("failed programs"),
        FAILED_ANSWER("failed answers"),
        FAULT("rejected or not judged"),
        DOUBTED("in doubt"),
        ACCEPTED("accepted"),
        SKIPPED("skipped");

        private final String words;

        RowKind(String words) {
            this.words = words;
        }

        static RowKind of(Row row) {
            if (row.changed() || PageRow.onceAccepted(row)) {
                return CHANGED;
            } else if (row instanceof Row.Graded graded && Statuses.isFailure(row.status())) {
                return graded.content() instanceof Submission.Program ? FAILED_PROGRAM : FAILED_ANSWER;
            } else if (row instanceof Row.Skipped) {
                return SKIPPED;
            } else if (row.doubt() != null) {
                return DOUBTED;
            }
            return row.status().equals(Statuses.ACCEPTED) ? ACCEPTED : FAULT;
        }
    }

    private static final class RowGroup {
        final RowKind kind;
        final Deque<PageRow> rows = new ArrayDeque<>();
        long leftOut;

        RowGroup(RowKind kind) {
            this.kind = kind;
        }
    }

    private final int maxRows;
    /** However many rows of other kinds there are, this many of each kind stay. */
    private final int floor;

    private final Map<RowKind, RowGroup> groups = new EnumMap<>(RowKind.class);
    /** Accepted programs show their source only while more than this is left. */
    private final long roomForFailures;

    private long textRoom;
    private long added;

    KeptRows(int maxRows, long maxTextLength) {
        this.maxRows = maxRows;
        this.floor = maxRows / 100;
        this.textRoom = maxTextLength;
        this.roomForFailures = maxTextLength / 2;
    }

    void add(Row row) {
        RowGroup group = groups.computeIfAbsent(RowKind.of(row), RowGroup::new);
        if (++added > maxRows && !makeRoomIn(group)) {
            group.leftOut++;
            return;
        }
        PageRow kept = PageRow.of(added, row, Evidence.of(row, textRoom > roomForFailures));
        if (kept.length() > textRoom) {
            kept = PageRow.of(added, row, null);
        }
        textRoom -= kept.length();
        group.rows.add(kept);
    }

    private boolean makeRoomIn(RowGroup group) {
        RowGroup leastImportant = null;
        for (RowGroup other : groups.values()) {
            if (other.rows.size() > floor) {
                leastImportant = other;
            }
        }
        if (leastImportant == null || (group.rows.size() >= floor && leastImportant.kind.compareTo(group.kind) <= 0)) {
            return false;
        }
        textRoom += leastImportant.rows.removeLast().length();
        leastImportant.leftOut++;
        return true;
    }

    List<PageRow> inInputOrder() {
        return groups.values().stream()
                .flatMap(group -> group.rows.stream())
                .sorted(Comparator.comparingLong(PageRow::number))
                .toList();
    }

    /** Returns counts such as "980,000 accepted". */
    List<String> leftOut() {
        return groups.values().stream()
                .filter(group -> group.leftOut > 0)
                .map(group -> Labels.number(group.leftOut) + " " + group.kind.words)
                .toList();
    }
}
