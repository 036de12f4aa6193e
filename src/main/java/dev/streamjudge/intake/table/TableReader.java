package dev.streamjudge.intake.table;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.streamjudge.intake.files.FileKind;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.intake.files.ReadContext;
import dev.streamjudge.io.DateText;
import dev.streamjudge.io.JsonRecords;
import dev.streamjudge.io.Workbook;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.ByteOrderMark;
import org.jspecify.annotations.Nullable;

/** Opens tables. It tells their format from their first lines, since pipes have no ending and endings can be wrong. */
public final class TableReader {
    private static final int MAX_LINES_BEFORE_HEADER = 50;
    private static final int MAX_LOOK_AHEAD = 1 << 16;

    /** What a line of JSON starts with, blanks aside. A title such as {@code [Week 1]} does not. */
    private static final Set<String> JSON_STARTS = Set.of("{", "[{", "[]", "[\n", "[\r");

    private static final int RECORDS_PROBED = 20;
    private static final JsonFactory JSON = new JsonFactory();
    private static final List<String> JSON_ENDINGS = List.of("json", "jsonl", "ndjson");

    private final @Nullable String defaultProblem;
    private final ReadContext context;

    private record TableStart(boolean isJson, @Nullable CsvHeader header, long headerLine) {}

    public TableReader(@Nullable String defaultProblem, ReadContext context) {
        this.defaultProblem = defaultProblem;
        this.context = context;
    }

    /**
     * Starts to read a table from its open stream, which the caller closes.
     *
     * @throws IOException with the cause, also if this is no table
     */
    public TableRows read(TableFile file, InputStream stream) throws IOException {
        String name = file.name();
        InputStream in = new BufferedInputStream(stream);
        if (isWorkbook(in)) {
            return new SheetRows(Workbook.read(in), file, defaultProblem, context);
        }
        BufferedReader text = context.decoder().reader(name, in, file.isPipe());
        TableStart start = startOf(text);
        if (start.header() != null) {
            start.header().check(defaultProblem != null);
            context.ignored().add(name, "columns", start.header().ignored());
            return rowsBelow(start.header(), start.headerLine(), text, file);
        } else if (start.isJson() || JSON_ENDINGS.contains(PathNames.ending(name)) || name.equals(TableFile.STDIN)) {
            return new JsonRows(text, name, defaultProblem, context);
        }
        throw new IOException(
                context.kindOf(name) == FileKind.TABLE
                        ? "no line is a header; " + CsvHeader.WANTED
                        : "this is neither a table of submissions nor, going by its ending, a source file");
    }

    /** Warns of a table's ignored columns before any table is read. A pipe can be opened only once, so it warns when it is read. */
    public void nameIgnoredColumns(TableFile file) {
        if (!file.isPipe()) {
            try (InputStream in = file.content().open()) {
                new TableReader(defaultProblem, context.forFirstLook())
                        .read(file, in)
                        .next();
            } catch (IOException e) {
                // The reading proper reports that.
            }
        }
    }

    private CsvRows rowsBelow(CsvHeader header, long headerLine, BufferedReader text, TableFile file)
            throws IOException {
        CellValues values = new CellValues(header.separator(), context, () -> dateOrders(header, headerLine, file));
        return new CsvRows(text, new RowItems(header, defaultProblem, values), headerLine + 1, file.name());
    }

    /** A pipe cannot be read twice, so only its earlier rows count. */
    private Set<DateText.FirstNumber> dateOrders(CsvHeader header, long headerLine, TableFile file) {
        if (file.isPipe()) {
            return Set.of();
        }
        try (InputStream in = file.content().open()) {
            return rowsBelow(header, headerLine, context.decoder().silent().reader(file.name(), in, false), file)
                    .dateOrders();
        } catch (IOException | UncheckedIOException e) {
            return Set.of();
        }
    }

    /** Tells a table of submissions from the settings and data that a folder or zip also holds. */
    public boolean holdsSubmissions(TableFile file) {
        try (InputStream stream = new BufferedInputStream(file.content().open())) {
            if (PathNames.ending(file.name()).equals("xlsx")) {
                return SheetRows.headerOf(Workbook.read(stream))
                        .filter(header -> areSubmissionFields(header.fields()))
                        .isPresent();
            }
            BufferedReader text = context.decoder().silent().reader(file.name(), stream, false);
            CsvHeader header = startOf(text).header();
            return header != null
                    ? areSubmissionFields(header.fields())
                    : startsWithSubmission(new JsonRows(text, file.name(), null, context));
        } catch (IOException e) {
            // Treat it as a table, so that reading it reports the error. Most .json and .xlsx files are none, though.
            return !PathNames.ending(file.name()).matches("json|xlsx");
        }
    }

    private boolean startsWithSubmission(JsonRows rows) throws IOException {
        for (int count = 0; count < RECORDS_PROBED; count++) {
            JsonRecords.RawRecord record = rows.nextRecord();
            if (record == null) {
                break;
            } else if (areSubmissionFields(fieldsOf(record.json()))) {
                return true;
            }
        }
        return false;
    }

    private boolean areSubmissionFields(Set<String> fields) {
        return (defaultProblem != null || fields.contains("problem")) && CsvHeader.haveContent(fields);
    }

    /** Returns the names of an object's fields, as far as it can be read. */
    static Set<String> fieldsOf(byte[] json) throws IOException {
        Set<String> fields = new LinkedHashSet<>();
        try (JsonParser in = JSON.createParser(new String(json, StandardCharsets.UTF_8))) {
            if (in.nextToken() == JsonToken.START_OBJECT) {
                for (String field = in.nextFieldName(); field != null; field = in.nextFieldName()) {
                    fields.add(field);
                    in.nextToken();
                    in.skipChildren();
                }
            }
            return fields;
        } catch (JsonProcessingException e) {
            return fields;
        }
    }

    /** Looks ahead for the first line that is JSON or a header. A text of blanks counts as JSON without records. */
    private static TableStart startOf(BufferedReader text) throws IOException {
        text.mark(MAX_LOOK_AHEAD + 1);
        TableStart start = new TableStart(false, null, 0);
        StringBuilder content = new StringBuilder();
        String visible = "";
        boolean blank = true;
        int next = 0;
        for (int count = 0, line = 1; next >= 0 && count < MAX_LOOK_AHEAD && line <= MAX_LINES_BEFORE_HEADER; count++) {
            int previous = next;
            next = text.read();
            if (next == ByteOrderMark.UTF_BOM || (next == '\n' && previous == '\r')) {
                continue;
            } else if (next != ' ' && next != '\t' && visible.length() < 2) {
                visible += (char) next;
            }
            if (JSON_STARTS.contains(visible)) {
                start = new TableStart(true, null, 0);
                break;
            } else if (next >= 0 && next != '\n' && next != '\r') {
                content.append((char) next);
                continue;
            }
            CsvHeader header = CsvHeader.parse(content.toString()).orElse(null);
            blank &= content.toString().isBlank();
            if (header != null && CsvHeader.haveContent(header.fields())) {
                start = new TableStart(false, header, line);
                break;
            } else if (start.header() == null) {
                // The first header that lacks a column is kept for the message.
                start = new TableStart(blank && (next < 0 || line == MAX_LINES_BEFORE_HEADER), header, line);
            }
            content.setLength(0);
            visible = "";
            line++;
        }
        text.reset();
        return start;
    }

    /** Refuses the binary files that cannot be read. */
    private static boolean isWorkbook(InputStream in) throws IOException {
        in.mark(3);
        byte[] first = in.readNBytes(3);
        String start = new String(first, StandardCharsets.ISO_8859_1);
        in.reset();
        if (start.equals("\u00D0\u00CF\u0011")) {
            throw new IOException("this is an old workbook, or one with a password; save it as CSV or .xlsx");
        } else if (start.startsWith("\u001F\u008B")) {
            throw new IOException("this is packed with gzip; unpack it first");
        }
        return Workbook.startsLikeOne(first);
    }
}
