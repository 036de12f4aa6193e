package dev.streamjudge.stream.topology;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import java.nio.charset.StandardCharsets;
import org.apache.kafka.streams.processor.api.Record;

/** A submission that can be graded, with the place of its record. */
record WorkRecord(Submission submission, Origin origin) {
    /** Reads a record of the work topic: the submitted bytes, under the canonical problem id. */
    static WorkRecord fromWork(Record<byte[], byte[]> record) throws BadSubmissionException {
        String problem = record.key() == null ? "" : new String(record.key(), StandardCharsets.UTF_8);
        return new WorkRecord(
                SubmissionJson.read(record.value(), null, problem).withProblem(problem),
                OriginHeader.read(record.headers()));
    }
}
