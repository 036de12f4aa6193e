package dev.streamjudge.event;

import dev.streamjudge.event.Rejection.Reason;
import dev.streamjudge.io.Utf8;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of a submission as text, and the rules that they must meet. The first fault is the one reported. */
final class SubmissionFields {
    /** The known fields with their limits. A HashMap, since the fast lane looks up every field that it reads. */
    private static final Map<String, Integer> MAX_BYTES = new HashMap<>(Map.ofEntries(
            Map.entry("id", EventLimits.NAME_BYTES),
            Map.entry("problem", EventLimits.NAME_BYTES),
            Map.entry("input", EventLimits.EVENT_BYTES),
            Map.entry("output", EventLimits.EVENT_BYTES),
            Map.entry("language", EventLimits.NAME_BYTES),
            Map.entry("source", EventLimits.SOURCE_BYTES),
            Map.entry("customInput", EventLimits.EVENT_BYTES),
            Map.entry("priority", EventLimits.NAME_BYTES),
            Map.entry("author", EventLimits.NAME_BYTES),
            Map.entry("submittedAt", EventLimits.NAME_BYTES),
            Map.entry("path", EventLimits.NAME_BYTES),
            Map.entry("metadata", EventLimits.METADATA_BYTES),
            // Its text is empty: it only tells that the object is there.
            Map.entry("recorded", 0),
            Map.entry("recorded.verdict", EventLimits.NAME_BYTES),
            Map.entry("recorded.timeMs", EventLimits.NAME_BYTES),
            Map.entry("recorded.memoryKb", EventLimits.NAME_BYTES)));

    private final Map<String, String> values = new HashMap<>();
    private final SubmittedFiles files = new SubmittedFiles();
    private @Nullable Reason faultReason;
    private String fault = "";

    static boolean isKnown(String name) {
        return MAX_BYTES.containsKey(name);
    }

    /** Takes a field that may be given only once. */
    void add(String name, String text) {
        if (fits(name, text) && values.putIfAbsent(name, text) != null) {
            fail(Reason.BAD_FIELD, "\"" + name + "\" is given twice");
        }
    }

    /** Takes a field in place of any earlier value, unless it is unknown. */
    void set(String name, String text) {
        if (isKnown(name) && fits(name, text)) {
            values.put(name, text);
            if (name.startsWith("recorded.")) {
                values.put("recorded", "");
            }
        }
    }

    void addFile(String path, String text) {
        try {
            files.add(path, text);
        } catch (BadSubmissionException e) {
            fail(e.reason(), e.getMessage());
        }
    }

    void setAll(SubmissionFields other) {
        values.putAll(other.values);
        if (other.faultReason != null) {
            fail(other.faultReason, other.fault);
        }
    }

    private boolean fits(String name, String text) {
        int maxBytes = MAX_BYTES.getOrDefault(name, 0);
        boolean fits = Utf8.fits(text, maxBytes);
        if (!fits) {
            fail(Reason.TOO_LARGE, "\"" + name + "\" is too large, allowed " + (maxBytes >> 10) + " KiB");
        }
        return fits;
    }

    void fail(Reason reason, String message) {
        if (faultReason == null) {
            faultReason = reason;
            fault = message;
        }
    }

    /** Like {@link #toSubmission}, for fields that did not come in an event and so may be too large for one. */
    Submission toSendableSubmission(@Nullable String defaultId, @Nullable String defaultProblem)
            throws BadSubmissionException {
        Submission submission = toSubmission(defaultId, defaultProblem);
        // A character takes at most six bytes of JSON, so only large submissions need to be measured.
        if (values.values().stream().mapToInt(String::length).sum() + files.bytes() > EventLimits.EVENT_BYTES / 8) {
            int size = SubmissionJson.write(submission).length;
            if (size > EventLimits.EVENT_BYTES) {
                throw tooLarge(size);
            }
        }
        return submission;
    }

    BadSubmissionException tooLarge(int eventBytes) {
        return bad(
                Reason.TOO_LARGE,
                String.format(Locale.ROOT, "the submission is too large: %,d bytes, allowed 8 MiB", eventBytes));
    }

    @Nullable
    String id() {
        return name("id");
    }

    Submission toSubmission(@Nullable String defaultId, @Nullable String defaultProblem) throws BadSubmissionException {
        if (faultReason != null) {
            throw bad(faultReason, fault);
        }
        return new Submission(
                required("id", defaultId),
                required("problem", defaultProblem),
                content(),
                new Details(name("author"), submittedAt(), name("path"), values.get("metadata"), recorded()),
                name("priority"));
    }

    private Submission.Content content() throws BadSubmissionException {
        String source = values.get("source");
        boolean isAnswer = values.containsKey("input") || values.containsKey("output");
        if (isAnswer && source != null) {
            throw bad(
                    Reason.BOTH_KINDS,
                    "both an answer (\"input\" and \"output\") and a program (\"language\" and \"source\"); send one");
        }
        if (isAnswer && (values.containsKey("customInput") || !files.byPath().isEmpty())) {
            throw bad(Reason.BOTH_KINDS, "\"files\" and \"customInput\" belong to a program, and this is an answer");
        }
        if (isAnswer) {
            return new Submission.Answer(text("input"), text("output"));
        }
        if (source == null && name("language") == null) {
            throw bad(
                    Reason.MISSING_FIELD,
                    "missing fields: an answer needs \"input\" and \"output\", a program \"language\" and \"source\"");
        }
        return new Submission.Program(
                required("language", null), text("source"), files.byPath(), values.get("customInput"));
    }

    private @Nullable OffsetDateTime submittedAt() throws BadSubmissionException {
        String text = name("submittedAt");
        try {
            return text == null ? null : Timestamps.parse(text);
        } catch (DateTimeParseException e) {
            throw bad(Reason.BAD_FIELD, "\"submittedAt\" is " + e.getMessage());
        }
    }

    private Details.@Nullable Recorded recorded() throws BadSubmissionException {
        return values.containsKey("recorded")
                ? new Details.Recorded(name("recorded.verdict"), count("recorded.timeMs"), count("recorded.memoryKb"))
                : null;
    }

    private @Nullable Long count(String name) throws BadSubmissionException {
        String text = name(name);
        if (text != null && !text.strip().matches("\\d{1,15}(\\.\\d*)?")) {
            throw bad(Reason.BAD_FIELD, "\"" + name + "\" is \"" + text + "\", not a number from 0 up");
        }
        return text == null ? null : Math.round(Double.parseDouble(text));
    }

    /** Returns a short field, for which blank is the same as absent. */
    private @Nullable String name(String name) {
        String value = values.get(name);
        return value == null || value.isBlank() ? null : value;
    }

    private String required(String name, @Nullable String fallback) throws BadSubmissionException {
        String value = name(name);
        return present(name, value != null ? value : fallback);
    }

    private String text(String name) throws BadSubmissionException {
        return present(name, values.get(name));
    }

    private String present(String name, @Nullable String value) throws BadSubmissionException {
        if (value == null) {
            throw bad(Reason.MISSING_FIELD, "the field \"" + name + "\" is missing");
        }
        return value;
    }

    private BadSubmissionException bad(Reason reason, String message) {
        return new BadSubmissionException(
                reason, id(), message, new Details(name("author"), null, null, values.get("metadata"), null));
    }
}
