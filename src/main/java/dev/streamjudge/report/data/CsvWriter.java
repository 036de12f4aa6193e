package dev.streamjudge.report.data;

import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import dev.streamjudge.report.SafeText;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes CSV in which no cell is a formula or holds a control sequence. */
final class CsvWriter {
    /** Spreadsheets for East Asia also take the full-width forms. */
    private static final String FORMULA_STARTS = "=+-@＝＋－＠";

    /** Some readers drop the blanks around a cell, take a # for a comment, or skip a line that starts empty. */
    private static final QuoteStrategy QUOTING = new QuoteStrategy() {
        @Override
        public boolean quoteEmpty(int line, int column) {
            return column == 0;
        }

        @Override
        public boolean quoteValue(int line, int column, String cell) {
            return cell.charAt(0) <= '#' || cell.charAt(cell.length() - 1) <= ' ';
        }
    };

    private final Writer out;

    /** The library would hide an {@link IOException} in an unchecked one, so it writes here first. */
    private final StringWriter line = new StringWriter();

    private final de.siegmar.fastcsv.writer.CsvWriter csv;

    CsvWriter(OutputStream out, String lineEnd) {
        this.out = new OutputStreamWriter(out, StandardCharsets.UTF_8);
        this.csv = de.siegmar.fastcsv.writer.CsvWriter.builder()
                .lineDelimiter(LineDelimiter.of(lineEnd))
                .quoteStrategy(QUOTING)
                .bufferSize(0)
                .build(line);
    }

    void write(List<? extends @Nullable Object> cells) throws IOException {
        line.getBuffer().setLength(0);
        csv.writeRecord(cells.stream()
                .map(cell -> cell == null ? "" : inert(cell.toString()))
                .toList());
        out.append(line.getBuffer());
    }

    void flush() throws IOException {
        out.flush();
    }

    private static String inert(String text) {
        String safe = SafeText.lines(text);
        String visible = safe.stripLeading();
        boolean formula =
                safe.startsWith("\t") || (!visible.isEmpty() && FORMULA_STARTS.indexOf(visible.charAt(0)) >= 0);
        return formula ? "'" + safe : safe;
    }
}
