package dev.streamjudge.intake.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.io.DateText;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The submissions below the header of a CSV or TSV table. */
final class CsvRows implements TableRows {
    /** Bounds the memory that a row of separators takes. Rows that are less wide are told how many cells they have. */
    private static final int MAX_SURPLUS_CELLS = 1000;

    private static final String BAD_QUOTE = "a quote is never closed, or a quote inside a cell is not doubled";
    private static final String TOO_LARGE = "the row is too large, allowed 8 MiB and " + MAX_SURPLUS_CELLS
            + " cells more than the header, or a quote is never closed";

    private final CsvLines text;
    private final CsvHeader header;
    private final String name;
    private final RowItems items;
    private final int width;
    private Iterator<List<String>> rows;

    /** Where the row that was parsed last starts. */
    private long line;

    private int cellsInRow;

    CsvRows(BufferedReader text, RowItems items, long firstLine, String name) throws IOException {
        this.text = new CsvLines(text);
        this.header = items.header();
        this.name = name;
        this.items = items;
        this.width = header.headings().size();
        this.rows = rowsFrom(this.text.skipTo(firstLine));
    }

    private Iterator<List<String>> rowsFrom(long firstLine) {
        return new CsvCells(header.separator(), header.stripsBlanks()) {
            @Override
            protected void handleBegin(long parsersLine) {
                line = firstLine + parsersLine - 1;
                text.startRow();
            }

            @Override
            protected void handleField(int column, char[] cell, int offset, int length, boolean quoted) {
                cellsInRow = column + 1;
                if (cellsInRow > width + MAX_SURPLUS_CELLS) {
                    throw text.endAsTooLarge();
                }
                super.handleField(column, cell, offset, length, quoted);
            }
        }.rowsOf(text);
    }

    @Override
    public @Nullable Item next() throws IOException {
        try {
            return nextItem();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Returns what the rest of the table's dates show of their order, as far as its rows can be parsed. */
    Set<DateText.FirstNumber> dateOrders() {
        Set<DateText.FirstNumber> orders = new HashSet<>();
        try {
            rows.forEachRemaining(
                    cells -> DateText.orderIn(header.byField(cells).getOrDefault("submittedAt", ""))
                            .ifPresent(orders::add));
        } catch (CsvParseException e) {
            // The reading proper reports that row.
        }
        return orders;
    }

    private @Nullable Item nextItem() throws IOException {
        try {
            while (rows.hasNext()) {
                List<String> cells = rows.next();
                if (!items.holdsNothing(cells)) {
                    return items.itemOf(cells, name + ":" + line);
                }
            }
            return null;
        } catch (CsvParseException e) {
            String place = name + ":" + line;
            return Item.Unreadable.at(place, place, (text.isTooLarge() ? TOO_LARGE : BAD_QUOTE) + skipToWholeRow());
        }
    }

    /** Goes on to the next row that is as wide as the header, and says which lines were lost on the way. */
    private String skipToWholeRow() throws IOException {
        long brokenLine = line;
        while (true) {
            rows = rowsFrom(text.skipTo(line + 1));
            try {
                for (; rows.hasNext(); rows.next()) {
                    if (cellsInRow == width) {
                        return line - 1 > brokenLine ? "; passed over up to line " + (line - 1) : "";
                    }
                }
                return RowFaults.REST_NOT_READ;
            } catch (CsvParseException e) {
                // This is more of the same broken row, or another one.
            }
        }
    }

    @Override
    public long bytesRead() {
        return text.count();
    }
}
