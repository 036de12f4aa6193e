package dev.streamjudge.intake;

import dev.streamjudge.event.Details;
import dev.streamjudge.event.Submission;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.intake.item.Items;
import dev.streamjudge.intake.item.SkipReason;
import dev.streamjudge.intake.table.TableFile;
import dev.streamjudge.intake.table.TableReader;
import dev.streamjudge.intake.table.TableRows;
import dev.streamjudge.io.IoErrors;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads the pending inputs one after another, with one table open at a time. */
final class ItemReader implements Items {
    private static final long UNKNOWN = -1;

    private final Deque<PendingInput> waiting;
    private final TableReader tables;
    private final Closeable openFiles;
    private final UnaryOperator<Item> lastTouch;
    private volatile @Nullable InputStream stream;
    private @Nullable TableRows rows;
    private volatile long estimate;

    private long singleCount;
    private long tableBytes;
    private boolean hasPipe;
    private boolean tableHasRows;
    private long rowCount;
    private long finishedBytes;

    ItemReader(List<PendingInput> parts, TableReader tables, Closeable openFiles, UnaryOperator<Item> lastTouch) {
        this.lastTouch = lastTouch;
        this.waiting = new ArrayDeque<>(parts);
        this.tables = tables;
        this.openFiles = openFiles;
        for (PendingInput part : parts) {
            if (part instanceof PendingInput.RowsOf table) {
                hasPipe |= table.file().isPipe();
                tableBytes += table.file().size();
            } else {
                singleCount++;
            }
        }
        this.estimate = hasPipe || tableBytes > 0 ? UNKNOWN : singleCount;
    }

    @Override
    public @Nullable Item next() throws IOException {
        for (PendingInput part = waiting.peek(); part != null; part = waiting.peek()) {
            if (part instanceof PendingInput.OneItem single) {
                waiting.remove();
                return lastTouch.apply(single.item().get());
            }
            Item row = nextRow((PendingInput.RowsOf) part);
            if (row != null) {
                return lastTouch.apply(row);
            }
        }
        estimate = singleCount + rowCount;
        return null;
    }

    private @Nullable Item nextRow(PendingInput.RowsOf table) throws IOException {
        Item row;
        try {
            TableRows open = open(table.file());
            row = open.next();
            if (row != null) {
                tableHasRows = true;
                return counted(row, table, finishedBytes + open.bytesRead());
            }
            String name = table.file().name();
            row = tableHasRows || table.file().isPipe()
                    ? null
                    : new Item.NotGraded(
                            name,
                            null,
                            new Details(null, null, name, null, null),
                            SkipReason.EMPTY.words(),
                            "this table has no rows");
        } catch (IOException e) {
            row = Item.Unreadable.at(table.file().name(), table.file().name(), IoErrors.cause(e));
        }
        rows = null;
        tableHasRows = false;
        waiting.remove();
        finishedBytes += table.file().size();
        closeTable();
        return row == null ? null : counted(row, table, finishedBytes);
    }

    private TableRows open(TableFile table) throws IOException {
        if (rows == null) {
            InputStream opened = table.content().open();
            stream = opened;
            rows = tables.read(table, opened);
        }
        return rows;
    }

    /** The rows still to come are taken to be as long as those so far. */
    private Item counted(Item row, PendingInput.RowsOf table, long bytesRead) {
        rowCount++;
        if (!hasPipe) {
            estimate = singleCount
                    + Math.max(rowCount, Math.round((double) rowCount * tableBytes / Math.max(1, bytesRead)));
        }
        String path = table.inTree() ? table.file().name() : null;
        if (row instanceof Item.Ready ready) {
            Submission read = ready.submission();
            return new Item.Ready(
                    new Submission(read.id(), read.problem(), read.content(), completed(read.details(), path)));
        }
        return row instanceof Item.Unreadable bad
                ? new Item.Unreadable(bad.id(), completed(bad.details(), path), bad.message())
                : row;
    }

    /** Spells the author as paths do, so that one person has one line in a gradebook, and fills in a missing path. */
    private static Details completed(Details details, @Nullable String defaultPath) {
        Details.Recorded recorded = details.recorded();
        return new Details(
                details.author() == null
                        ? null
                        : PathNames.composed(details.author().strip()),
                details.submittedAt(),
                details.path() != null ? details.path() : defaultPath,
                details.metadata(),
                recorded == null || recorded.verdict() == null
                        ? recorded
                        : new Details.Recorded(recorded.verdict().strip(), recorded.timeMs(), recorded.memoryKb()));
    }

    @Override
    public OptionalLong estimatedCount() {
        long count = estimate;
        return count == UNKNOWN ? OptionalLong.empty() : OptionalLong.of(count);
    }

    private void closeTable() throws IOException {
        InputStream open = stream;
        stream = null;
        if (open != null) {
            open.close();
        }
    }

    @Override
    public void close() throws IOException {
        try (openFiles) {
            closeTable();
        }
    }
}
