package dev.streamjudge.intake.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Submission;
import dev.streamjudge.intake.item.Item;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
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
    private final @Nullable String defaultProblem;
    private final int width;
    private Iterator<List<String>> rows;

    /** Where the row that was parsed last starts. */
    private long line;

    private int cellsInRow;

    CsvRows(BufferedReader text, CsvHeader header, long firstLine, String name, @Nullable String defaultProblem)
            throws IOException {
        this.text = new CsvLines(text);
        this.header = header;
        this.name = name;
        this.defaultProblem = defaultProblem;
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

    private @Nullable Item nextItem() throws IOException {
        try {
            while (rows.hasNext()) {
                List<String> cells = rows.next();
                // Files that were joined repeat the header.
                if (!cells.stream().allMatch(CsvRows::isEmpty) && !cells.equals(header.headings())) {
                    return itemOf(cells);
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

    private Item itemOf(List<String> cells) {
        String place = name + ":" + line;
        if (cells.stream().anyMatch(RowFaults::isGarbled)) {
            return Item.Unreadable.at(place, place, RowFaults.GARBLED);
        } else if (cells.size() > width && !cells.stream().skip(width).allMatch(CsvRows::isEmpty)) {
            return Item.Unreadable.at(place, place, tooWide(cells.size()));
        }
        try {
            return new Item.Ready(Submission.fromFields(fieldsOf(cells), place, defaultProblem));
        } catch (BadSubmissionException e) {
            return Item.Unreadable.at(place, RowFaults.idOr(e.id(), place), e.getMessage());
        }
    }

    private String tooWide(int count) {
        return "the row has " + count + " cells and the header " + width
                + "; put quotes around a cell that holds the separator";
    }

    /** A table of both kinds leaves the cells of the other kind empty, yet an empty output is an answer. */
    private Map<String, String> fieldsOf(List<String> cells) {
        Map<String, String> fields = header.byField(cells);
        boolean isAnswer = !isEmpty(fields.get("input")) || !isEmpty(fields.get("output"));
        boolean isProgram = !isEmpty(fields.get("source")) || (!isAnswer && !isEmpty(fields.get("language")));
        fields.entrySet().removeIf(field -> switch (field.getKey()) {
            case "input", "output" -> !isAnswer;
            case "source" -> !isProgram;
            default -> isEmpty(field.setValue(trim(field.getValue())));
        });
        return fields;
    }

    private static String trim(String cell) {
        return cell.replace('\u00A0', ' ').strip();
    }

    private static boolean isEmpty(@Nullable String cell) {
        return cell == null || trim(cell).isEmpty();
    }

    @Override
    public long bytesRead() {
        return text.count();
    }
}
