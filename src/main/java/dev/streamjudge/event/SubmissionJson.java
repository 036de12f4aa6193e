package dev.streamjudge.event;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.streamjudge.event.Rejection.Reason;
import dev.streamjudge.io.Utf8;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads and writes submissions as UTF-8 JSON. */
public final class SubmissionJson {
    /** The components of the content and of the details are written as the event's own fields. */
    private record SubmissionDocument(
            String id,
            String problem,
            @JsonUnwrapped Submission.Content content,
            @Nullable String priority,
            @JsonUnwrapped Details details) {}

    private SubmissionJson() {}

    public static byte[] write(Submission submission) {
        return EventMapper.write(new SubmissionDocument(
                submission.id(),
                submission.problem(),
                submission.content(),
                submission.priority(),
                submission.details()));
    }

    /**
     * Reads a submission and checks its limits. Unknown fields are ignored.
     *
     * @param defaultId serves where the submission has no {@code id}; if null, that field is required
     * @param defaultProblem serves where the submission has no {@code problem}; if null, that field is required
     */
    public static Submission read(byte @Nullable [] json, @Nullable String defaultId, @Nullable String defaultProblem)
            throws BadSubmissionException {
        if (json == null || json.length == 0) {
            throw new BadSubmissionException(
                    Reason.NO_VALUE, null, "the record's value is " + (json == null ? "null" : "empty"));
        }
        if (json.length > EventLimits.EVENT_BYTES) {
            String start = new String(json, 0, EventLimits.TEXT_BYTES, StandardCharsets.UTF_8);
            throw SubmissionParser.ofJson(start).tooLarge(json.length);
        }
        String text = new String(json, StandardCharsets.UTF_8);
        int invalidByte = text.indexOf('\uFFFD') < 0 ? -1 : Utf8.firstInvalidByte(json);
        if (invalidByte >= 0) {
            String id = SubmissionParser.ofJson(text).id();
            throw new BadSubmissionException(
                    Reason.NOT_UTF8,
                    id == null || id.indexOf('\uFFFD') >= 0 ? null : id,
                    String.format(
                            Locale.ROOT, "not UTF-8: byte %d is 0x%02X", invalidByte + 1, json[invalidByte] & 0xFF));
        }
        return SubmissionParser.ofJson(text).toSubmission(defaultId, defaultProblem);
    }
}
