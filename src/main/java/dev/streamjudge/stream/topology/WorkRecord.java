package dev.streamjudge.stream.topology;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.streams.processor.api.Record;

/**
 * An admitted submission on its way to the judge. On a work topic it is the submitted bytes under the canonical problem
 * id, with the header {@code origin} as {@code topic:partition:offset}.
 *
 * @param submission what the bytes say, with the canonical problem id
 * @param headers those that its verdict is to have
 */
public record WorkRecord(Submission submission, byte[] bytes, Origin origin, List<Header> headers) {
    /** The header of a record on a work topic that is no work, but a note of what is not to be graded. */
    public static final String SKIP_NOTE = "skipped";

    private static final String ORIGIN = "origin";
    private static final Pattern ORIGIN_FORMAT = Pattern.compile("([^:]{0,249}):(\\d{1,9}):(\\d{1,18})");

    /** Reads a record of a work topic, unless no grader wrote it. */
    static Optional<WorkRecord> read(Record<byte[], byte[]> record) {
        String problem = problemOf(record);
        Submission submission;
        try {
            submission = SubmissionJson.read(record.value(), null, problem).withProblem(problem);
        } catch (BadSubmissionException e) {
            return Optional.empty();
        }
        List<Header> others = Stream.of(record.headers().toArray())
                .filter(header -> !header.key().equals(ORIGIN))
                .toList();
        return originIn(record.headers()).map(origin -> new WorkRecord(submission, record.value(), origin, others));
    }

    /** Stands in for a record on whose bytes graders die. It is known by its origin alone. */
    static Optional<WorkRecord> unread(Record<byte[], byte[]> record) {
        Submission unknown = new Submission("", problemOf(record), new Submission.Answer("", ""), Details.NONE);
        return originIn(record.headers()).map(origin -> new WorkRecord(unknown, record.value(), origin, List.of()));
    }

    private static String problemOf(Record<byte[], byte[]> record) {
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
    Record<byte[], byte[]> write(long timestamp) {
        Headers withOrigin = new RecordHeaders(headers).add(originHeader(origin));
        return new Record<>(submission.problem().getBytes(UTF_8), bytes, timestamp, withOrigin);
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
