package dev.streamjudge.report.format;

import dev.streamjudge.report.Columns;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.data.CsvReport;
import dev.streamjudge.report.data.JsonLinesReport;
import dev.streamjudge.report.terminal.TableReport;
import dev.streamjudge.report.terminal.Terminal;
import java.io.BufferedOutputStream;
import java.io.OutputStream;
import java.util.Locale;

/** The forms in which rows go to standard output, always as UTF-8. */
public enum Format {
    TABLE,
    JSONL,
    CSV;

    private static final int BUFFER_BYTES = 64 << 10;

    /** Opens a report that flushes the stream but never closes it. */
    public Report open(OutputStream out, Terminal terminal, Columns columns) {
        OutputStream buffered = new BufferedOutputStream(out, BUFFER_BYTES);
        return switch (this) {
            case TABLE -> new TableReport(buffered, terminal);
            case JSONL -> new JsonLinesReport(buffered, terminal.interactive(), columns.replay());
            case CSV -> new CsvReport(buffered, columns);
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
