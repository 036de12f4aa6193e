package dev.streamjudge.event;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.streamjudge.event.Judgement.Execution;
import dev.streamjudge.event.Judgement.Failure;
import dev.streamjudge.event.Judgement.Settings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of a JSON object, on their way to a verdict or a rejection. A null is the same as an absent field. */
final class OutcomeFields {
    private static final LastTime TIMES = new LastTime();

    private final Map<String, String> values = new HashMap<>();
    private final Map<String, OutcomeFields> objects = new HashMap<>();
    private final List<String> notes = new ArrayList<>();

    private OutcomeFields() {}

    static OutcomeFields parse(byte[] json) throws IOException {
        try (JsonParser in = Json.FACTORY.createParser(new String(json, StandardCharsets.UTF_8))) {
            in.nextToken();
            return readObject(in);
        }
    }

    private static OutcomeFields readObject(JsonParser in) throws IOException {
        OutcomeFields fields = new OutcomeFields();
        for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
            JsonToken token = in.nextToken();
            if (token == JsonToken.VALUE_NULL) {
                continue;
            }
            if (name.equals("metadata")) {
                fields.values.put(name, Json.copyValue(in));
            } else if (token == JsonToken.START_OBJECT) {
                fields.objects.put(name, readObject(in));
            } else if (token != JsonToken.START_ARRAY) {
                fields.values.put(name, in.getText());
            } else if (name.equals("notes")) {
                while (in.nextToken() != JsonToken.END_ARRAY) {
                    fields.notes.add(in.getText());
                    in.skipChildren();
                }
            } else {
                in.skipChildren();
            }
        }
        return fields;
    }

    Outcome toOutcome() {
        OutcomeFields place = required(objects, "origin");
        Origin origin = new Origin(
                place.text("topic"), Integer.parseInt(place.text("partition")), Long.parseLong(place.text("offset")));
        if (!values.containsKey("verdict")) {
            return new Rejection(
                    values.get("id"),
                    Rejection.Reason.ofCode(text("reason")),
                    text("message"),
                    origin,
                    text("payload"));
        }
        return new Verdict(
                text("id"),
                text("problem"),
                TIMES.read(text("judgedAt")),
                judgement(),
                details(),
                origin,
                values.get("run"));
    }

    private Judgement judgement() {
        OutcomeFields failure = objects.get("failure");
        OutcomeFields settings = required(objects, "settings");
        return new Judgement(
                VerdictCode.valueOf(text("verdict")),
                text("message"),
                notes,
                failure == null ? null : failure.toFailure(),
                values.containsKey("language") ? execution() : null,
                text("testsVersion"),
                new Settings(Double.parseDouble(settings.text("timeFactor")), settings.text("feedback")),
                values.containsKey("fault")
                        ? (text("fault").equals("problem") ? Judgement.Fault.PROBLEM : Judgement.Fault.JUDGE)
                        : null);
    }

    private Failure toFailure() {
        return new Failure(
                text("test"), text("input"), text("expected"), text("actual"), Boolean.parseBoolean(text("truncated")));
    }

    private Execution execution() {
        return new Execution(
                Integer.parseInt(text("passed")),
                Integer.parseInt(text("total")),
                Long.parseLong(text("timeMs")),
                Long.parseLong(text("memoryKb")),
                text("language"),
                text("toolchain"));
    }

    private Details details() {
        OutcomeFields recorded = objects.get("recorded");
        return new Details(
                values.get("author"),
                values.containsKey("submittedAt") ? OffsetDateTime.parse(text("submittedAt")) : null,
                values.get("path"),
                values.get("metadata"),
                recorded == null
                        ? null
                        : new Details.Recorded(
                                recorded.values.get("verdict"), recorded.count("timeMs"), recorded.count("memoryKb")));
    }

    private @Nullable Long count(String name) {
        return values.containsKey(name) ? Long.valueOf(text(name)) : null;
    }

    private String text(String name) {
        return required(values, name);
    }

    private static <T> T required(Map<String, T> fields, String name) {
        T value = fields.get(name);
        if (value == null) {
            throw new IllegalArgumentException("not a verdict or rejection: the field \"" + name + "\" is missing");
        }
        return value;
    }
}
