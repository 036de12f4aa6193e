package dev.streamjudge.intake.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.EventLimits;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.intake.files.IgnoredColumns;
import dev.streamjudge.intake.files.ReadContext;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.io.DateText;
import dev.streamjudge.io.JsonRecords;
import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The submissions of a JSON or JSON Lines text. */
final class JsonRows implements TableRows {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final JsonRecords records = new JsonRecords(EventLimits.EVENT_BYTES, true);
    private final CharBuffer chars = CharBuffer.allocate(8192);
    private final ByteBuffer bytes = ByteBuffer.allocate(3 * chars.capacity());
    private final CharsetEncoder encoder = UTF_8.newEncoder();
    private final Reader text;
    private final ZoneId zone;
    private final IgnoredColumns ignored;
    private final String name;
    private final @Nullable String defaultProblem;
    private boolean textEnded;
    private boolean finished;
    private long bytesFed;
    private long lastLine;
    private long countOnLastLine;

    JsonRows(Reader text, String name, @Nullable String defaultProblem, ReadContext context) {
        this.zone = context.zone();
        this.ignored = context.ignored();
        this.text = text;
        this.name = name;
        this.defaultProblem = defaultProblem;
    }

    JsonRecords.@Nullable RawRecord nextRecord() throws IOException {
        JsonRecords.RawRecord record = finished ? null : records.next();
        while (record == null && !finished && !textEnded) {
            textEnded = text.read(chars) < 0;
            encoder.encode(chars.flip(), bytes.clear(), false);
            chars.compact();
            bytesFed += bytes.position();
            records.feed(bytes.flip());
            if (textEnded) {
                records.end();
            }
            record = records.next();
        }
        finished |= record != null && record.isLast();
        return record;
    }

    @Override
    public @Nullable Item next() throws IOException {
        JsonRecords.RawRecord record = nextRecord();
        if (record != null) {
            if (lastLine == 0) {
                // The first record stands for all, as parsing each twice would slow a long import.
                ignored.add(
                        name,
                        "fields",
                        TableReader.fieldsOf(record.json()).stream()
                                .filter(field -> !CsvHeader.isField(field))
                                .toList());
            }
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
        boolean garbled = RowFaults.isGarbled(new String(record.json(), UTF_8));
        boolean tooLarge = record.size() > EventLimits.EVENT_BYTES;
        String cause = "not JSON";
        try {
            Submission submission = SubmissionJson.read(record.json(), id, defaultProblem);
            if (!garbled && !tooLarge && !record.isLast()) {
                return new Item.Ready(inZone(submission, record.json()));
            }
            id = RowFaults.idOr(submission.id(), id);
        } catch (BadSubmissionException e) {
            id = RowFaults.idOr(e.id(), id);
            cause = e.getMessage();
        }
        if (tooLarge) {
            cause = String.format(
                    Locale.ROOT,
                    "the submission is too large: %,d bytes%s, allowed 8 MiB",
                    record.size(),
                    record.isLast() ? " or more" : "");
        } else if (garbled && !record.isLast()) {
            cause = RowFaults.GARBLED;
        }
        return Item.Unreadable.at(name + ":" + record.line(), id, cause + (finished ? RowFaults.REST_NOT_READ : ""));
    }

    /** An event reads a date without a zone as UTC, so the text is looked at again where the user has chosen another. */
    private Submission inZone(Submission read, byte[] json) {
        Details details = read.details();
        if (details.submittedAt() == null || zone.equals(ZoneOffset.UTC)) {
            return read;
        }
        try {
            OffsetDateTime time = DateText.parse(
                            JSON.readTree(json).path("submittedAt").asText())
                    .in(zone);
            return new Submission(
                    read.id(),
                    read.problem(),
                    read.content(),
                    new Details(details.author(), time, details.path(), details.metadata(), details.recorded()));
        } catch (IOException | DateTimeParseException e) {
            return read;
        }
    }

    /** Returns {@code file:line}, and {@code file:line#2} for the second record of a line. */
    private String defaultId(long line) {
        countOnLastLine = line == lastLine ? countOnLastLine + 1 : 1;
        lastLine = line;
        return name + ":" + line + (countOnLastLine == 1 ? "" : "#" + countOnLastLine);
    }

    @Override
    public long bytesRead() {
        return bytesFed - records.unreadBytes();
    }
}
