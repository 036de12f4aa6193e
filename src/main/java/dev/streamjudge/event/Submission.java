package dev.streamjudge.event;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Something to be graded.
 *
 * @param problem a problem's id, in any spelling that the judge reads
 * @param priority {@code live} or {@code bulk}, as it was sent. Anything else counts as {@code live}, since producers
 *     that predate the field may have one of their own under this name
 */
public record Submission(
        String id,
        String problem,
        Content content,
        Details details,
        @Nullable String priority) {
    public Submission(String id, String problem, Content content, Details details) {
        this(id, problem, content, details, null);
    }

    /** What was submitted. */
    public sealed interface Content {}

    /** Asks whether this output is right for this input. */
    public record Answer(String input, String output) implements Content {}

    /**
     * Asks whether this program solves the problem.
     *
     * @param source the entry of the program
     * @param files its other files, by their paths from the folder of the entry
     * @param customInput if set, the program is run on this input alone
     */
    public record Program(
            String language,
            String source,
            Map<String, String> files,
            @Nullable String customInput) implements Content {
        public Program {
            files = files.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(files));
        }

        public Program(String language, String source) {
            this(language, source, Map.of(), null);
        }
    }

    /**
     * Makes a submission from named texts, such as the cells of a row, under the rules of {@link SubmissionJson#read}.
     *
     * <p>The names are those of the JSON, and {@code recorded.timeMs} names a part of {@code recorded}. Unknown names
     * are ignored. {@code metadata} is JSON if its text is a JSON object or array, and else a string. {@code recorded}
     * is a JSON object, or else the recorded verdict. {@code files} is a JSON object, and {@code files.PATH} names one file.
     */
    public static Submission fromFields(
            Map<String, String> fields, @Nullable String defaultId, @Nullable String defaultProblem)
            throws BadSubmissionException {
        return SubmissionParser.ofTexts(fields).toSendableSubmission(defaultId, defaultProblem);
    }

    public Submission withProblem(String problem) {
        return new Submission(id, problem, content, details, priority);
    }

    public Submission withPriority(String priority) {
        return new Submission(id, problem, content, details, priority);
    }

    /** Tells whether it gives way to live submissions. */
    public boolean isBulk() {
        return priority != null && priority.strip().equalsIgnoreCase("bulk");
    }
}
