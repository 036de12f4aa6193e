package dev.streamjudge.stream.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.apache.kafka.streams.processor.api.Record;

/**
 * An admitted submission on its way to the judge. On a work topic it is the submitted bytes under the canonical problem
 * id, with the header {@code origin} as {@code topic:partition:offset}.
 *
 * @param submission what the bytes say, with the canonical problem id
 * @param headers those that its verdict is to have
 */
public record WorkRecord(Submission submission, byte[] bytes, Origin origin, SubmitterHeaders headers) {
    /** The header of a record on a work topic that is no work, but a note of what is not to be graded. */
    public static final String SKIP_NOTE = "skipped";

    /**
     * The header of a record that a replay has put on the bulk lane's topic. It has no origin, so it is no submission that
     * waits, and its verdict has the record's own place.
     */
    public static final String REPLAY = SubmitterHeaders.OWN_PREFIX + "replay";

    /** The value of that header where grading takes no time. */
    public static final String QUICK = "quick";

    private static final String ORIGIN = "origin";
    private static final Pattern ORIGIN_FORMAT = Pattern.compile("([^:]{0,249}):(\\d{1,9}):(\\d{1,18})");

    /**
     * Reads a record of a work topic.
     *
     * @throws BadSubmissionException if an earlier release has admitted what this one cannot read
     */
    public static WorkRecord read(Record<byte[], byte[]> record, Origin origin) throws BadSubmissionException {
        String problem = problemOf(record);
        Submission submission =
                SubmissionJson.read(record.value(), null, problem).withProblem(problem);
        return new WorkRecord(submission, record.value(), origin, SubmitterHeaders.passedOn(record.headers()));
    }

    /** Stands in for a record that cannot be read, so that it still gets a verdict. */
    public static WorkRecord unread(Record<byte[], byte[]> record, Origin origin, String id) {
        Submission unknown = new Submission(id, problemOf(record), new Submission.Answer("", ""), Details.NONE);
        return new WorkRecord(unknown, record.value(), origin, SubmitterHeaders.passedOn(record.headers()));
    }

    public static String problemOf(Record<byte[], byte[]> record) {
        return Objects.requireNonNullElse(RecordKeys.read(record.key()), "");
    }

    /** Returns the origin in the headers of a work topic's record, unless no grader wrote it. */
    public static Optional<Origin> originIn(Headers headers) {
        return Optional.ofNullable(headers.lastHeader(ORIGIN))
                .map(Header::value)
                .map(value -> ORIGIN_FORMAT.matcher(new String(value, UTF_8)))
                .filter(Matcher::matches)
                .map(parts ->
                        new Origin(parts.group(1), Integer.parseInt(parts.group(2)), Long.parseLong(parts.group(3))));
    }

    /** Returns the record for a work topic. */
    public Record<byte[], byte[]> write(long timestamp) {
        Headers withOrigin = headers.toHeaders().add(originHeader(origin));
        return new Record<>(submission.problem().getBytes(UTF_8), bytes, timestamp, withOrigin);
    }

    static boolean isOwn(Header header) {
        return header.key().equals(ORIGIN) || header.key().equals(SKIP_NOTE);
    }

    public static boolean isReplay(Headers headers) {
        return headers.lastHeader(REPLAY) != null;
    }

    public static boolean isQuickReplay(Headers headers) {
        return isReplay(headers) && Arrays.equals(headers.lastHeader(REPLAY).value(), QUICK.getBytes(UTF_8));
    }

    public static boolean isSkipNote(Headers headers) {
        return headers.lastHeader(SKIP_NOTE) != null && headers.lastHeader(ORIGIN) == null;
    }

    public static Header originHeader(Origin origin) {
        return new RecordHeader(ORIGIN, format(origin).getBytes(UTF_8));
    }

    public static String format(Origin origin) {
        return origin.topic() + ":" + origin.partition() + ":" + origin.offset();
    }
}
