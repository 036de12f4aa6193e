package dev.streamjudge.intake.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.EventLimits;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.io.JsonRecords;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The submissions of a JSON or JSON Lines text. */
final class JsonRows implements TableRows {
    private final JsonRecords records = new JsonRecords(EventLimits.EVENT_BYTES);
    private final TableText text;
    private final String name;
    private final @Nullable String defaultProblem;
    private boolean textEnded;
    private boolean finished;
    private long lastLine;
    private long countOnLastLine;

    JsonRows(TableText text, String name, @Nullable String defaultProblem) {
        this.text = text;
        this.name = name;
        this.defaultProblem = defaultProblem;
    }

    JsonRecords.@Nullable RawRecord nextRecord() throws IOException {
        JsonRecords.RawRecord record = records.next();
        while (record == null && !textEnded) {
            String more = text.take();
            textEnded = more == null;
            if (more == null) {
                records.end();
            } else {
                records.feed(ByteBuffer.wrap(more.getBytes(UTF_8)));
            }
            record = records.next();
        }
        return record;
    }

    @Override
    public @Nullable Item next() throws IOException {
        JsonRecords.RawRecord record = nextRecord();
        if (record != null) {
            return itemOf(record);
        }
        boolean cutShort = !finished && records.isInArray();
        finished = true;
        return cutShort
                ? Item.Unreadable.at(
                        name + ":" + records.line(),
                        defaultId(records.line()),
                        "the array is never closed, so the text was probably cut short")
                : null;
    }

    private Item itemOf(JsonRecords.RawRecord record) {
        String id = defaultId(record.line());
        boolean garbled = text.isGarbled(() -> new String(record.json(), UTF_8));
        boolean tooLarge = record.size() > EventLimits.EVENT_BYTES;
        String cause = RowFaults.GARBLED;
        try {
            Submission submission = SubmissionJson.read(record.json(), id, defaultProblem);
            if (!garbled && !tooLarge) {
                return new Item.Ready(submission);
            }
            id = RowFaults.idOr(submission.id(), id);
        } catch (BadSubmissionException e) {
            id = RowFaults.idOr(e.id(), id);
            cause = garbled ? cause : e.getMessage();
        }
        if (tooLarge) {
            cause = String.format(Locale.ROOT, "the submission is too large: %,d bytes, allowed 8 MiB", record.size());
        }
        String extent = record.parsed() ? "" : RowFaults.extent(record.line(), record.lastLine());
        return Item.Unreadable.at(name + ":" + record.line(), id, cause + extent);
    }

    /** Returns {@code file:line}, and {@code file:line#2} for the second record of a line. */
    private String defaultId(long line) {
        countOnLastLine = line == lastLine ? countOnLastLine + 1 : 1;
        lastLine = line;
        return name + ":" + line + (countOnLastLine == 1 ? "" : "#" + countOnLastLine);
    }

    @Override
    public long bytesRead() {
        return text.bytesBehind() - records.unreadBytes();
    }
}
