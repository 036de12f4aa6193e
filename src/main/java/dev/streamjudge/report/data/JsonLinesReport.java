package dev.streamjudge.report.data;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.SafeText;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** One JSON object a line. */
public final class JsonLinesReport implements Report {
    private final OutputStream out;
    private final boolean onScreen;
    private final boolean replay;

    public JsonLinesReport(OutputStream out, boolean onScreen, boolean replay) {
        this.out = out;
        this.onScreen = onScreen;
        this.replay = replay;
    }

    @Override
    public void add(Row row) throws IOException {
        byte[] json = row instanceof Row.Graded graded
                ? OutcomeJson.write(graded.verdict())
                : OutcomeJson.writeUngraded(row.id(), row.problem(), row.status(), row.message(), row.details());
        if (replay || row.previous() != null) {
            write(json, json.length - "}".length());
            byte[] end = comparison(row).getBytes(StandardCharsets.UTF_8);
            write(end, end.length);
        } else {
            write(json, json.length);
        }
        out.write('\n');
    }

    private static String comparison(Row row) {
        Row.Previous previous = row.previous();
        String verdict = previous == null || previous.verdict() == null
                ? "null"
                : '"' + new String(JsonStringEncoder.getInstance().quoteAsString(previous.verdict())) + '"';
        return ",\"previous\":" + verdict + ",\"changed\":" + row.changed() + "}";
    }

    private void write(byte[] json, int length) throws IOException {
        if (onScreen) {
            // JSON lets C1 and bidi controls through. They are spelled out as JSON escapes, so no value changes.
            String text = new String(json, 0, length, StandardCharsets.UTF_8);
            out.write(SafeText.line(text).getBytes(StandardCharsets.UTF_8));
        } else {
            out.write(json, 0, length);
        }
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void finish() throws IOException {
        flush();
    }
}
