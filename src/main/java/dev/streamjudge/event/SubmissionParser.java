package dev.streamjudge.event;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.streamjudge.event.Rejection.Reason;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Collects the fields of a submission from JSON or from named texts.
 *
 * <p>Nothing is built for unknown fields, so memory stays in proportion to the event. Reading goes on after a fault
 * where it can, so that the rejection has the id wherever that stands.
 */
final class SubmissionParser {
    private static final String FILE_PREFIX = "files.";

    private final SubmissionFields fields = new SubmissionFields();

    private SubmissionParser() {}

    static SubmissionFields ofJson(String json) {
        SubmissionParser parser = new SubmissionParser();
        try (JsonParser in = Json.FACTORY.createParser(json.startsWith("\uFEFF") ? json.substring(1) : json)) {
            parser.readObject(in);
        } catch (IOException e) {
            parser.fail(e);
        }
        return parser.fields;
    }

    static SubmissionFields ofTexts(Map<String, String> texts) {
        SubmissionParser parser = new SubmissionParser();
        texts.forEach((name, text) -> {
            try {
                parser.readNamedText(name, text);
            } catch (IOException e) {
                parser.fail(e);
            }
        });
        return parser.fields;
    }

    private void readNamedText(String name, String text) throws IOException {
        if (name.equals("metadata")) {
            String json = text.startsWith("{") || text.startsWith("[") ? Json.fieldValue(text) : null;
            fields.set(name, json != null ? json : new String(EventMapper.write(text), StandardCharsets.UTF_8));
        } else if (name.startsWith(FILE_PREFIX)) {
            fields.addFile(name.substring(FILE_PREFIX.length()), text);
        } else if (name.equals("files")) {
            try (JsonParser in = Json.FACTORY.createParser(text.isBlank() ? "{}" : text)) {
                in.nextToken();
                readFiles(in);
            }
        } else if (name.equals("recorded") && text.startsWith("{") && Json.fieldValue(text) != null) {
            try (JsonParser in = Json.FACTORY.createParser(text)) {
                in.nextToken();
                SubmissionParser nested = new SubmissionParser();
                nested.readRecorded(in);
                fields.setAll(nested.fields);
            }
        } else {
            fields.set(name.equals("recorded") ? "recorded.verdict" : name, text);
        }
    }

    private void readObject(JsonParser in) throws IOException {
        if (in.nextToken() != JsonToken.START_OBJECT) {
            String kind = kindOf(in.currentToken());
            in.skipChildren();
            fields.fail(Reason.NOT_JSON, "not a JSON object, but " + kind);
            return;
        }
        for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
            if (in.nextToken() == JsonToken.VALUE_NULL) {
                continue;
            }
            if (name.equals("metadata")) {
                fields.add(name, Json.copyValue(in));
            } else if (name.equals("recorded")) {
                readRecorded(in);
            } else if (name.equals("files")) {
                readFiles(in);
            } else if (name.equals("priority") && in.currentToken() != JsonToken.VALUE_STRING) {
                fields.set(name, Json.copyValue(in));
            } else if (name.contains(".")) {
                in.skipChildren();
            } else {
                readText(in, name);
            }
        }
        if (in.nextToken() != null) {
            fields.fail(Reason.NOT_JSON, "not JSON: more follows the end of the object");
        }
    }

    private void readRecorded(JsonParser in) throws IOException {
        if (in.currentToken() != JsonToken.START_OBJECT) {
            refuseKind(in, "recorded", "an object");
            return;
        }
        fields.add("recorded", "");
        for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
            if (in.nextToken() != JsonToken.VALUE_NULL) {
                readText(in, "recorded." + name);
            }
        }
    }

    private void readFiles(JsonParser in) throws IOException {
        if (in.currentToken() != JsonToken.START_OBJECT) {
            refuseKind(in, "files", "an object of paths and texts");
            return;
        }
        for (String path = in.nextFieldName(); path != null; path = in.nextFieldName()) {
            if (in.nextToken() == JsonToken.VALUE_STRING) {
                fields.addFile(path, in.getText());
            } else {
                refuseKind(in, "files", "an object whose values are each a string");
            }
        }
    }

    /** A number serves as the text that it is written with: ids and short outputs often are numbers. */
    private void readText(JsonParser in, String name) throws IOException {
        if (!SubmissionFields.isKnown(name)) {
            in.skipChildren();
        } else if (in.currentToken() == JsonToken.VALUE_STRING
                || in.currentToken().isNumeric()) {
            fields.add(name, in.getText());
        } else {
            refuseKind(in, name, "a string");
        }
    }

    private void refuseKind(JsonParser in, String name, String wanted) throws IOException {
        fields.fail(Reason.BAD_FIELD, "\"" + name + "\" must be " + wanted + ", not " + kindOf(in.currentToken()));
        in.skipChildren();
    }

    private static String kindOf(@Nullable JsonToken token) {
        if (token == null) {
            return "only blanks";
        }
        return switch (token) {
            case START_OBJECT -> "an object";
            case START_ARRAY -> "an array";
            case VALUE_STRING -> "a string";
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> "a number";
            default -> token.asString();
        };
    }

    private void fail(IOException e) {
        if (e instanceof StreamConstraintsException) {
            fields.fail(Reason.TOO_DEEP, "the JSON is nested too deep, allowed " + EventLimits.JSON_DEPTH + " levels");
        } else if (e instanceof JsonProcessingException syntax) {
            fields.fail(Reason.NOT_JSON, "not JSON: " + describe(syntax));
        } else {
            throw new UncheckedIOException(e);
        }
    }

    private static String describe(JsonProcessingException e) {
        // Jackson appends hints about its own features and sources, which mean nothing to a submitter.
        String cause =
                e.getOriginalMessage().replaceFirst("(?s)( \\((start marker|for \\w+ starting)|: enable ).*", "");
        JsonLocation location = e.getLocation();
        return cause + (location == null ? "" : " (at character " + (location.getCharOffset() + 1) + ")");
    }
}
