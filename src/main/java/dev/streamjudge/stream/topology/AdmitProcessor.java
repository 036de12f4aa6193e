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
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.jspecify.annotations.Nullable;

/** Reads a record and sends it down exactly one path. What it forwards has none of the producer's headers. */
final class AdmitProcessor extends ContextualProcessor<byte[], byte[], String, Object> {
    private final Judge judge;

    private final GradingListener listener;

    AdmitProcessor(Judge judge, GradingListener listener) {
        this.listener = listener;
        this.judge = judge;
    }

    @Override
    public void process(Record<byte[], byte[]> record) {
        RecordMetadata place = context().recordMetadata().orElseThrow();
        Origin origin = new Origin(place.topic(), place.partition(), place.offset());
        String key = keyOf(record.key());
        AdmittedSubmission admitted;
        try {
            admitted = admit(record.value(), key);
        } catch (BadSubmissionException e) {
            String payload = start(record.value(), EventLimits.TEXT_BYTES);
            Rejection rejection = new Rejection(e.id(), e.reason(), e.getMessage(), origin, payload);
            String problem = key == null ? null : judge.canonicalId(key).orElse(key);
            listener.rejected(rejection);
            context().forward(new Record<>(problem, rejection, record.timestamp()), Topologies.WRITE_REJECTIONS);
            return;
        }
        Submission submission = admitted.submission();
        String problem = submission.problem();
        if (admitted.needsSandbox()) {
            var work = new Record<>(problem, record.value(), record.timestamp(), OriginHeader.of(origin));
            context().forward(work, Topologies.WRITE_WORK);
        } else {
            var answer = new Record<>(problem, new WorkRecord(submission, origin), record.timestamp());
            context().forward(answer, Topologies.CHECK_ANSWER);
        }
    }

    private AdmittedSubmission admit(byte @Nullable [] value, @Nullable String key) throws BadSubmissionException {
        try {
            return RecordKeys.admit(judge, SubmissionJson.read(value, null, key), key);
        } catch (RuntimeException | StackOverflowError e) {
            // Letting it out would stop the lane at this record for ever.
            throw new BadSubmissionException(Rejection.Reason.OTHER, null, "the judge failed to read the record: " + e);
        }
    }

    static @Nullable String keyOf(byte @Nullable [] bytes) {
        String key = start(bytes, EventLimits.NAME_BYTES);
        return key.isBlank() ? null : key;
    }

    private static String start(byte @Nullable [] bytes, int maxBytes) {
        return bytes == null ? "" : new String(bytes, 0, Math.min(bytes.length, maxBytes), StandardCharsets.UTF_8);
    }
}
