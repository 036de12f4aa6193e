package dev.streamjudge.report.data;

import dev.streamjudge.report.SafeText;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Writes CSV in which no cell is a formula or holds a control sequence. */
final class CsvWriter {
    /** Spreadsheets for East Asia also take the full-width forms. */
    private static final String FORMULA_STARTS = "=+-@＝＋－＠";

    private final Writer out;
    private final String lineEnd;
    private final StringBuilder line = new StringBuilder();

    CsvWriter(OutputStream out, String lineEnd) {
        this.out = new OutputStreamWriter(out, StandardCharsets.UTF_8);
        this.lineEnd = lineEnd;
    }

    void write(List<? extends @Nullable Object> cells) throws IOException {
        line.setLength(0);
        boolean first = true;
        for (Object cell : cells) {
            CSVFormat.RFC4180.print(cell == null ? "" : inert(cell.toString()), line, first);
            first = false;
        }
        out.append(line.append(lineEnd));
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
