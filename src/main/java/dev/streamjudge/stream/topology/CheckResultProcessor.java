package dev.streamjudge.stream.topology;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.event.EventLimits;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.stream.record.OutcomeRecords;
import dev.streamjudge.stream.record.SubmitterHeaders;
import dev.streamjudge.stream.record.TopicRule;
import dev.streamjudge.stream.record.WorkRecord;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Passes on the verdicts of the results topic, and has the submissions that a repair put there admitted again. */
final class CheckResultProcessor extends LaneProcessor<byte[], byte[], byte[], byte[]> {
    private static final Logger LOG = LoggerFactory.getLogger(CheckResultProcessor.class);

    private final Topics topics;

    CheckResultProcessor(Topics topics) {
        this.topics = topics;
    }

    @Override
    public void process(Record<byte[], byte[]> record) {
        if (WorkRecord.originIn(record.headers()).isPresent()) {
            context().forward(record, Admission.AGAIN.step(Topologies.ADMIT));
            return;
        }
        Verdict verdict = read(record.value());
        // Only a forged verdict has names that are too long to cut down.
        if (verdict == null || OutcomeRecords.leastBytes(verdict) > EventLimits.TEXT_BYTES) {
            LOG.warn("Passing over a record that no grader wrote, at {}", place());
        } else {
            // The bytes go on as they are, since a later release may have written fields that this one lacks.
            Record<byte[], byte[]> same = record.withKey(verdict.problem().getBytes(UTF_8));
            TopicRule rule = worker().ruleOf(topics.verdicts());
            context()
                    .forward(
                            rule.takes(same)
                                    ? same
                                    : OutcomeRecords.of(verdict, SubmitterHeaders.passedOn(record.headers()), rule),
                            Topologies.RELAY_RESULTS);
        }
        worker().processed(context());
    }

    private static @Nullable Verdict read(byte @Nullable [] value) {
        try {
            return value != null && OutcomeJson.read(value) instanceof Verdict verdict ? verdict : null;
        } catch (IllegalArgumentException e) {
            return null;
        }
    }
}
