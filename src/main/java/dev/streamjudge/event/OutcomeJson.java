package dev.streamjudge.event;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.streamjudge.event.Judgement.Execution;
import dev.streamjudge.event.Judgement.Failure;
import java.io.IOException;
import java.time.DateTimeException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads and writes verdicts and rejections as UTF-8 JSON. Reading ignores unknown fields. */
public final class OutcomeJson {
    private static final LastTime TIMES = new LastTime();

    private OutcomeJson() {}

    public static byte[] write(Outcome outcome) {
        return Json.object(out -> {
            out.writeNumberField("schema", Json.SCHEMA);
            if (outcome instanceof Verdict verdict) {
                writeVerdict(out, verdict);
            } else if (outcome instanceof Rejection rejection) {
                Json.writeOptional(out, "id", rejection.id());
                out.writeStringField("reason", rejection.reason().code());
                out.writeStringField("message", rejection.message());
                writeOrigin(out, rejection.origin());
                out.writeStringField("payload", rejection.payload());
            }
        });
    }

    /** Writes what stands in a list of verdicts for an item that got none, with its status as {@code verdict}. */
    public static byte[] writeUngraded(
            String id, @Nullable String problem, String status, String message, Details details) {
        return Json.object(out -> {
            out.writeNumberField("schema", Json.SCHEMA);
            out.writeStringField("id", id);
            Json.writeOptional(out, "problem", problem);
            out.writeStringField("verdict", status);
            out.writeStringField("message", message);
            Json.writeDetails(out, details);
        });
    }

    /**
     * Reads a verdict or a rejection.
     *
     * @throws IllegalArgumentException if the JSON is neither
     */
    public static Outcome read(byte[] json) {
        try {
            return OutcomeFields.parse(json).toOutcome();
        } catch (IOException | DateTimeException e) {
            throw new IllegalArgumentException("not a verdict or rejection: " + e.getMessage(), e);
        }
    }

    private static void writeVerdict(JsonGenerator out, Verdict verdict) throws IOException {
        Judgement judgement = verdict.judgement();
        out.writeStringField("id", verdict.id());
        out.writeStringField("problem", verdict.problem());
        out.writeStringField("verdict", judgement.code().name());
        out.writeStringField("message", judgement.message());
        out.writeArrayFieldStart("notes");
        for (String note : judgement.notes()) {
            out.writeString(note);
        }
        out.writeEndArray();
        if (judgement.fault() != null) {
            out.writeStringField("fault", judgement.fault().name().toLowerCase(Locale.ROOT));
        }
        writeFailure(out, judgement.failure());
        writeExecution(out, judgement.execution());
        Json.writeDetails(out, verdict.details());
        out.writeStringField("testsVersion", judgement.testsVersion());
        out.writeObjectFieldStart("settings");
        out.writeNumberField("timeFactor", judgement.settings().timeFactor());
        out.writeStringField("feedback", judgement.settings().feedback());
        out.writeEndObject();
        out.writeStringField("judgedAt", TIMES.write(verdict.judgedAt()));
        writeOrigin(out, verdict.origin());
        Json.writeOptional(out, "run", verdict.run());
    }

    private static void writeFailure(JsonGenerator out, @Nullable Failure failure) throws IOException {
        if (failure != null) {
            out.writeObjectFieldStart("failure");
            out.writeStringField("test", failure.test());
            out.writeStringField("input", failure.input());
            out.writeStringField("expected", failure.expected());
            out.writeStringField("actual", failure.actual());
            out.writeBooleanField("truncated", failure.truncated());
            out.writeEndObject();
        }
    }

    private static void writeExecution(JsonGenerator out, @Nullable Execution execution) throws IOException {
        if (execution != null) {
            out.writeNumberField("passed", execution.passed());
            out.writeNumberField("total", execution.total());
            out.writeNumberField("timeMs", execution.timeMs());
            out.writeNumberField("memoryKb", execution.memoryKb());
            out.writeStringField("language", execution.language());
            out.writeStringField("toolchain", execution.toolchain());
        }
    }

    private static void writeOrigin(JsonGenerator out, Origin origin) throws IOException {
        out.writeObjectFieldStart("origin");
        out.writeStringField("topic", origin.topic());
        out.writeNumberField("partition", origin.partition());
        out.writeNumberField("offset", origin.offset());
        out.writeEndObject();
    }
}
