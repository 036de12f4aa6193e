package dev.streamjudge.batch.replay;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.io.TextDecoder;
import dev.streamjudge.report.Row;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.ByteOrderMark;
import org.jspecify.annotations.Nullable;

/** The rows that a dry run has printed as JSON Lines, read one at a time. They may have been through an editor or jq. */
final class ReviewFile implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** A verdict that the dry run would have published, or has held back as borderline. */
    record ReviewedRow(Verdict verdict, Row.Review review, long line) {}

    private final String name;
    private final JsonParser parser;

    ReviewFile(String name, InputStream in, boolean isPipe) throws IOException {
        this.name = name;
        BufferedReader text = TextDecoder.DEFAULT.reader(in, isPipe, chosen -> {});
        text.mark(1);
        if (text.read() != ByteOrderMark.UTF_BOM) {
            text.reset();
        }
        parser = JSON.createParser(text);
    }

    /** Returns null after the last. */
    @Nullable
    ReviewedRow next() throws IOException {
        try {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token != JsonToken.START_ARRAY && token != JsonToken.END_ARRAY) {
                    long line = parser.currentTokenLocation().getLineNr();
                    JsonNode row = parser.readValueAsTree();
                    if (!row.has("changed") || !row.path("publish").isBoolean()) {
                        throw fault(line, "this is no row of a replay");
                    } else if (row.has("basis")) {
                        return read(row, line);
                    }
                }
            }
            return null;
        } catch (JsonProcessingException e) {
            throw fault(parser.currentLocation().getLineNr(), "this is not JSON, or is cut short");
        }
    }

    private ReviewedRow read(JsonNode row, long line) throws IOException {
        Row.Review review = new Row.Review(
                row.path("cause").asText(),
                row.get("publish").asBoolean(),
                row.path("borderline").asBoolean(),
                row.get("basis").asText());
        try {
            if (OutcomeJson.read(JSON.writeValueAsBytes(row)) instanceof Verdict verdict
                    && verdict.run() != null
                    && verdict.replaces() != null
                    && verdict.code() != VerdictCode.JE) {
                return new ReviewedRow(verdict, review, line);
            }
            throw fault(line, "this is no verdict that a replay publishes");
        } catch (IllegalArgumentException e) {
            throw fault(line, String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
        }
    }

    IOException fault(long line, String cause) {
        return new IOException(name + ":" + line + ": " + cause
                + "; nothing was published. --apply-from takes the whole rows of `replay --format jsonl`");
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
