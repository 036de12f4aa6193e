package dev.streamjudge.stream.topology;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.EventLimits;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.judge.AdmittedSubmission;
import dev.streamjudge.judge.Judge;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.jspecify.annotations.Nullable;

/** Reads a record and sends it down exactly one path. What it forwards has none of the producer's headers. */
final class AdmitProcessor extends ContextualProcessor<byte[], byte[], String, Object> {
    private final FastLane lane;
    private final Judge judge;
    private final GradingListener listener;

    AdmitProcessor(FastLane lane, Judge judge, GradingListener listener) {
        this.lane = lane;
        this.judge = judge;
        this.listener = listener;
    }

    @Override
    public void process(Record<byte[], byte[]> record) {
        RecordMetadata place = context().recordMetadata().orElseThrow();
        Origin origin = new Origin(place.topic(), place.partition(), place.offset());
        String key = RecordKeys.read(record.key());
        AdmittedSubmission admitted;
        try {
            admitted = admit(record.value(), key);
        } catch (BadSubmissionException e) {
            Rejection rejection = new Rejection(e.id(), e.reason(), e.getMessage(), origin, startOf(record.value()));
            String problem = key == null ? null : judge.canonicalId(key).orElse(key);
            listener.rejected(rejection);
            context().forward(new Record<>(problem, rejection, record.timestamp()), Topologies.WRITE_REJECTIONS);
            return;
        }
        Submission submission = admitted.submission();
        WorkRecord work = new WorkRecord(submission, record.value(), origin, List.of());
        if (admitted.needsSandbox()) {
            context().forward(work.write(record.timestamp()), Topologies.writeWork(lane.slowLaneFor(submission)));
        } else {
            context().forward(new Record<>(submission.problem(), work, record.timestamp()), Topologies.CHECK_ANSWER);
        }
    }

    private AdmittedSubmission admit(byte @Nullable [] value, @Nullable String key) throws BadSubmissionException {
        try {
            return RecordKeys.admit(judge, SubmissionJson.read(value, null, key), key);
        } catch (RuntimeException | StackOverflowError e) {
            // An exception that escaped would stop the lane at this record for ever.
            throw new BadSubmissionException(Rejection.Reason.OTHER, null, "the judge failed to read the record: " + e);
        }
    }

    private static String startOf(byte @Nullable [] value) {
        return value == null
                ? ""
                : new String(value, 0, Math.min(value.length, EventLimits.TEXT_BYTES), StandardCharsets.UTF_8);
    }
}
