package dev.streamjudge.intake;

import dev.streamjudge.io.IoErrors;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Reads parts one after another, with one table open at a time. */
final class Sequence implements Items {
    private static final long UNKNOWN = -1;

    private final Deque<Part> waiting;
    private final Tables tables;
    private final Closeable openFiles;
    private volatile @Nullable OpenTable current;
    private volatile long estimate;

    private long singleCount;
    private long tableBytes;
    private boolean hasPipe;
    private long rowCount;
    private long finishedBytes;

    private record OpenTable(InputStream stream, ByteCursor cursor, Rows rows) {}

    Sequence(List<Part> parts, Tables tables, Closeable openFiles) {
        this.waiting = new ArrayDeque<>(parts);
        this.tables = tables;
        this.openFiles = openFiles;
        for (Part part : parts) {
            if (part instanceof Part.Table table) {
                hasPipe |= table.size() == Part.Table.UNKNOWN_SIZE;
                tableBytes += table.size();
            } else {
                singleCount++;
            }
        }
        this.estimate = hasPipe || tableBytes > 0 ? UNKNOWN : singleCount;
    }

    @Override
    public @Nullable Item next() throws IOException {
        for (Part part = waiting.peek(); part != null; part = waiting.peek()) {
            if (part instanceof Part.Single single) {
                waiting.remove();
                return single.item().get();
            }
            Item row = nextRow((Part.Table) part);
            if (row != null) {
                return row;
            }
        }
        estimate = singleCount + rowCount;
        return null;
    }

    private @Nullable Item nextRow(Part.Table table) throws IOException {
        Item row;
        try {
            OpenTable open = open(table);
            row = open.rows().next();
            if (row != null) {
                return counted(row, table, finishedBytes + open.cursor().bytesTaken());
            }
        } catch (IOException e) {
            row = Submissions.unreadable(table.name(), table.name(), IoErrors.cause(e));
        }
        waiting.remove();
        finishedBytes += table.size();
        closeTable();
        return row == null ? null : counted(row, table, finishedBytes);
    }

    private OpenTable open(Part.Table table) throws IOException {
        OpenTable open = current;
        if (open == null) {
            InputStream stream = table.content().open();
            ByteCursor cursor = new ByteCursor(stream);
            open = new OpenTable(stream, cursor, tables.rowsOf(cursor, table.name()));
            current = open;
        }
        return open;
    }

    /** The rows still to come are taken to be as long as those so far. */
    private Item counted(Item row, Part.Table table, long bytesRead) {
        rowCount++;
        if (!hasPipe) {
            estimate = singleCount
                    + Math.max(rowCount, Math.round((double) rowCount * tableBytes / Math.max(1, bytesRead)));
        }
        return table.inArchive() ? Submissions.withDefaultPath(row, table.name()) : row;
    }

    @Override
    public OptionalLong estimatedCount() {
        long count = estimate;
        return count == UNKNOWN ? OptionalLong.empty() : OptionalLong.of(count);
    }

    private void closeTable() throws IOException {
        OpenTable open = current;
        current = null;
        if (open != null) {
            open.stream().close();
        }
    }

    @Override
    public void close() throws IOException {
        try (openFiles) {
            closeTable();
        }
    }
}
