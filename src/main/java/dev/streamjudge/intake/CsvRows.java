package dev.streamjudge.intake;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.streamjudge.io.IoErrors;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The submissions below the header of a CSV or TSV table. */
final class CsvRows implements Rows {
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    private static final String RECORDED = "recorded.";

    private final CsvSplitter splitter;
    private final CsvHeader header;
    private final String name;
    private final @Nullable String defaultProblem;

    CsvRows(ByteCursor in, CsvHeader header, String name, @Nullable String defaultProblem) {
        this.splitter = new CsvSplitter(in, header);
        this.header = header;
        this.name = name;
        this.defaultProblem = defaultProblem;
    }

    @Override
    public @Nullable Item next() throws IOException {
        for (CsvSplitter.Split split = splitter.next(); split != null; split = splitter.next()) {
            Item item = itemOf(split);
            if (item != null) {
                return item;
            }
        }
        return null;
    }

    /** Returns null for an empty row, and for the header that joined files repeat. */
    private @Nullable Item itemOf(CsvSplitter.Split split) throws IOException {
        RecordBuffer.Raw raw = split.raw();
        String place = name + ":" + raw.line();
        if (!split.wellQuoted()) {
            String extent = split.lastLine() > raw.line() ? "; passed over up to line " + split.lastLine() : "";
            return Submissions.unreadable(
                    place, place, "a quote is never closed, or a quote inside a cell is not doubled" + extent);
        } else if (raw.isTooLarge()) {
            return Submissions.tooLarge(place, place, raw.size());
        }
        String text = Encodings.decode(raw.bytes());
        if (text == null) {
            return Submissions.unreadable(place, place, "this is neither UTF-8 nor CP949; save the table as UTF-8");
        }
        List<String> cells;
        try {
            cells = header.cells(text);
        } catch (IOException e) {
            return Submissions.unreadable(place, place, "not CSV: " + IoErrors.cause(e));
        }
        int width = header.headings().size();
        if (cells.stream().allMatch(CsvRows::isEmpty) || cells.equals(header.headings())) {
            return null;
        } else if (!cells.stream().skip(width).allMatch(CsvRows::isEmpty)) {
            return Submissions.unreadable(
                    place,
                    place,
                    "the row has " + cells.size() + " cells and the header " + width
                            + "; put quotes around a cell that holds the separator");
        }
        return Submissions.read(JSON.writeValueAsBytes(toJson(header.byField(cells))), place, defaultProblem, place);
    }

    /** A table of both kinds leaves the cells of the other kind empty, yet an empty output is an answer. */
    private static ObjectNode toJson(Map<String, String> cells) {
        boolean isAnswer = !isEmpty(cells.get("input")) || !isEmpty(cells.get("output"));
        boolean isProgram = !isEmpty(cells.get("source")) || (!isAnswer && !isEmpty(cells.get("language")));
        ObjectNode json = JSON.createObjectNode();
        cells.forEach((field, cell) -> {
            switch (field) {
                case "input", "output" -> json.put(field, isAnswer ? cell : null);
                case "source" -> json.put(field, isProgram ? cell : null);
                default -> putShortField(json, field, cell);
            }
        });
        return json;
    }

    private static void putShortField(ObjectNode json, String field, String cell) {
        String value = trim(cell);
        if (value.isEmpty()) {
            return;
        }
        if (field.equals("metadata")) {
            putMetadata(json, value);
        } else if (field.equals("recorded") && jsonOrText(value) instanceof ObjectNode recorded) {
            json.withObjectProperty(field).setAll(recorded);
        } else if (field.equals("recorded")) {
            json.withObjectProperty(field).put("verdict", value);
        } else if (field.startsWith(RECORDED)) {
            json.withObjectProperty("recorded").put(field.substring(RECORDED.length()), value);
        } else {
            json.put(field, value);
        }
    }

    /** JSON is kept as it was written, since a tree would respell its numbers. */
    private static void putMetadata(ObjectNode json, String cell) {
        if (jsonOrText(cell).isTextual()) {
            json.put("metadata", cell);
        } else {
            json.putRawValue("metadata", new RawValue(cell));
        }
    }

    private static JsonNode jsonOrText(String cell) {
        try {
            return cell.startsWith("{") || cell.startsWith("[") ? JSON.readTree(cell) : TextNode.valueOf(cell);
        } catch (JsonProcessingException e) {
            return TextNode.valueOf(cell);
        }
    }

    private static String trim(String cell) {
        return cell.replace('\u00A0', ' ').strip();
    }

    private static boolean isEmpty(@Nullable String cell) {
        return cell == null || trim(cell).isEmpty();
    }
}
