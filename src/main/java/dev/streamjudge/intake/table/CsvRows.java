package dev.streamjudge.intake.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Submission;
import dev.streamjudge.intake.item.Item;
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

    private final TableText text;
    private final CsvHeader header;
    private final String name;
    private final @Nullable String defaultProblem;
    private final int width;
    private Iterator<List<String>> rows;

    /** The line where the row that was last looked at starts. */
    private long line;

    private int maxCells;
    private @Nullable List<String> rowAfterFault;

    private static final class TooWideException extends CsvParseException {
        TooWideException() {
            super("too many cells");
        }
    }

    CsvRows(TableText text, CsvHeader header, long firstLine, String name, @Nullable String defaultProblem)
            throws IOException {
        this.text = text;
        this.header = header;
        this.name = name;
        this.defaultProblem = defaultProblem;
        this.width = header.headings().size();
        this.rows = rowsFrom(firstLine);
    }

    private Iterator<List<String>> rowsFrom(long firstLine) throws IOException {
        text.rewindTo(firstLine);
        return new CsvCells(header.separator(), header.stripsBlanks()) {
            @Override
            protected void handleBegin(long parsersLine) {
                line = firstLine + parsersLine - 1;
                try {
                    text.startRecord(line);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }

            @Override
            protected void handleField(int column, char[] cell, int offset, int length, boolean quoted) {
                if (column == maxCells) {
                    throw new TooWideException();
                }
                super.handleField(column, cell, offset, length, quoted);
            }
        }.rowsOf(text);
    }

    @Override
    public @Nullable Item next() throws IOException {
        maxCells = width + MAX_SURPLUS_CELLS;
        try {
            for (List<String> cells = nextRow(); cells != null; cells = nextRow()) {
                // Files that were joined repeat the header.
                if (!cells.stream().allMatch(CsvRows::isEmpty) && !cells.equals(header.headings())) {
                    return itemOf(cells);
                }
            }
            return null;
        } catch (CsvParseException | UncheckedIOException e) {
            String cause = causeOf(e);
            long brokenLine = line;
            String place = name + ":" + brokenLine;
            return Item.Unreadable.at(place, place, cause + RowFaults.extent(brokenLine, skipToWholeRow()));
        }
    }

    private @Nullable List<String> nextRow() {
        List<String> row = rowAfterFault;
        rowAfterFault = null;
        return row == null && rows.hasNext() ? rows.next() : row;
    }

    /** Says what is wrong with a row, or throws if the trouble is not the row's. */
    private String causeOf(RuntimeException e) throws IOException {
        if (e instanceof TooWideException) {
            return tooWide("more than " + maxCells);
        } else if (e.getCause() == null) {
            return "a quote is never closed, or a quote inside a cell is not doubled";
        } else if (e.getCause() instanceof TableText.TooLargeException) {
            return "the row is too large, allowed 8 MiB, or a quote is never closed";
        }
        throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
    }

    /**
     * Tries the lines after the first of a broken row, until a row as wide as the header starts on one.
     *
     * @return the last line that was passed over
     */
    private long skipToWholeRow() throws IOException {
        maxCells = width;
        rows = rowsFrom(line + 1);
        while (true) {
            try {
                List<String> cells = nextRow();
                if (cells == null || cells.size() == width) {
                    rowAfterFault = cells;
                    return line - 1;
                } else if (cells.stream().anyMatch(cell -> cell.contains("\n") || cell.contains("\r"))) {
                    // The broken row's closing quote was taken for an opening one.
                    rows = rowsFrom(line + 1);
                }
            } catch (CsvParseException | UncheckedIOException e) {
                var unused = causeOf(e);
                rows = rowsFrom(line + 1);
            }
        }
    }

    private Item itemOf(List<String> cells) {
        String place = name + ":" + line;
        if (text.isGarbled(cells::toString)) {
            return Item.Unreadable.at(place, place, RowFaults.GARBLED);
        } else if (cells.size() > width && !cells.stream().skip(width).allMatch(CsvRows::isEmpty)) {
            return Item.Unreadable.at(place, place, tooWide(String.valueOf(cells.size())));
        }
        try {
            return new Item.Ready(Submission.fromFields(fieldsOf(cells), place, defaultProblem));
        } catch (BadSubmissionException e) {
            return Item.Unreadable.at(place, RowFaults.idOr(e.id(), place), e.getMessage());
        }
    }

    private String tooWide(String count) {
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
        return text.bytesBehind();
    }
}
