package dev.streamjudge.report.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.SafeText;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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
        Map<String, @Nullable Object> more = new LinkedHashMap<>();
        Row.Previous previous = row.previous();
        if (replay || previous != null) {
            more.put("previous", previous == null ? null : previous.verdict());
            more.put("changed", row.changed());
            if (previous != null && previous.score() != null) {
                more.put("previousScore", previous.score().score());
            }
            Row.Review review = row instanceof Row.Graded graded ? graded.review() : null;
            more.put("publish", review != null && review.publish());
            if (review != null) {
                more.put("cause", review.cause());
                more.put("borderline", review.borderline());
                more.put("basis", review.basis());
            }
        }
        if (row.late()) {
            more.put("late", true);
        }
        byte[] json = row instanceof Row.Graded graded
                ? OutcomeJson.write(graded.verdict(), more)
                : OutcomeJson.writeUngraded(row.id(), row.problem(), row.status(), row.message(), row.details(), more);
        // JSON lets C1 and bidi controls through. They are spelled out as JSON escapes, so no value changes.
        out.write(onScreen ? SafeText.line(new String(json, UTF_8)).getBytes(UTF_8) : json);
        out.write('\n');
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
