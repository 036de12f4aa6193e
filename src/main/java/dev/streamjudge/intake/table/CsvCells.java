package dev.streamjudge.intake.table;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Collects the cells of each row from the CSV parser. */
class CsvCells extends AbstractBaseCsvCallbackHandler<List<String>> {
    private final char separator;
    private final boolean stripsBlanks;
    private final List<String> cells = new ArrayList<>();

    CsvCells(char separator, boolean stripsBlanks) {
        this.separator = separator;
        this.stripsBlanks = stripsBlanks;
    }

    /** The iterator throws a {@code CsvParseException} at a quote that is out of place, and cannot go on after that. */
    final Iterator<List<String>> rowsOf(Reader text) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .build(this, text)
                .iterator();
    }

    @Override
    protected void handleField(int column, char[] text, int offset, int length, boolean quoted) {
        String cell = new String(text, offset, length);
        cells.add(stripsBlanks && !quoted ? cell.strip() : cell);
    }

    @Override
    protected final List<String> buildRecord() {
        List<String> row = List.copyOf(cells);
        cells.clear();
        return row;
    }
}
