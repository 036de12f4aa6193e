package dev.streamjudge.stream.topology;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.EventLimits;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Rejection.Reason;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.judge.AdmittedSubmission;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.stream.topology.CrashGuard.GuardedRun;
import dev.streamjudge.stream.topology.JudgeProcessor.GuardedWork;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/** Reads a record and sends it down exactly one path. What it forwards has none of the producer's headers. */
final class AdmitProcessor extends LaneProcessor<byte[], byte[], Object, Object> {
    private final Admission admission;
    private final FastLane lane;
    private final Topics topics;
    private final Judge judge;
    private final GradingListener listener;

    AdmitProcessor(Admission admission, FastLane lane, Topics topics, Judge judge, GradingListener listener) {
        this.admission = admission;
        this.lane = lane;
        this.topics = topics;
        this.judge = judge;
        this.listener = listener;
    }

    @Override
    public void process(Record<byte[], byte[]> record) {
        try (GuardedRun run = guard().begin()) {
            route(record, run);
        }
        worker().processed(context());
    }

    private void route(Record<byte[], byte[]> record, GuardedRun run) {
        String key = RecordKeys.read(record.key());
        AdmittedSubmission admitted;
        try {
            admitted = admit(record.value(), key, run);
        } catch (BadSubmissionException e) {
            run.survived();
            reject(record, key, e.id(), e.reason(), e.getMessage());
            return;
        }
        Submission submission = admitted.submission();
        WorkRecord work = new WorkRecord(submission, record.value(), admission.originOf(record, place()), List.of());
        if (!admitted.needsSandbox() || run.isGivenUp()) {
            context()
                    .forward(
                            new Record<>(submission.problem(), new GuardedWork(work, run), record.timestamp()),
                            admission.step(Topologies.CHECK_ANSWER));
            return;
        }
        run.survived();
        SlowLane slow = lane.slowLaneFor(submission);
        Record<byte[], byte[]> passed = work.write(record.timestamp());
        TopicRule rule = worker().ruleOf(topics.work(slow));
        if (rule.takes(passed)) {
            context().forward(passed, admission.step(Topologies.writeWork(slow)));
        } else {
            String message =
                    "the event has " + record.value().length + " bytes and cannot be passed on, as " + rule.limit();
            reject(record, key, submission.id(), Reason.TOO_LARGE, message);
        }
    }

    private AdmittedSubmission admit(byte @Nullable [] value, @Nullable String key, GuardedRun run)
            throws BadSubmissionException {
        if (run.isUnreadable()) {
            throw new BadSubmissionException(Reason.OTHER, null, "the record cannot be read: " + CrashGuard.CAUSE);
        }
        try {
            return RecordKeys.admit(judge, SubmissionJson.read(value, null, key), key);
        } catch (RuntimeException | StackOverflowError e) {
            // An exception that escaped would stop the lane at this record.
            throw new BadSubmissionException(Reason.OTHER, null, "the judge failed to read the record: " + e);
        }
    }

    private void reject(
            Record<byte[], byte[]> record, @Nullable String key, @Nullable String id, Reason reason, String message) {
        Rejection rejection =
                new Rejection(id, reason, message, admission.originOf(record, place()), startOf(record.value()));
        String problem = key == null ? null : judge.canonicalId(key).orElse(key);
        listener.rejected(rejection);
        TopicRule rule = worker().ruleOf(topics.rejections());
        context().forward(OutcomeRecords.of(rejection, problem, rule), admission.step(Topologies.WRITE_REJECTIONS));
    }

    private static String startOf(byte @Nullable [] value) {
        return value == null
                ? ""
                : new String(value, 0, Math.min(value.length, EventLimits.TEXT_BYTES), StandardCharsets.UTF_8);
    }
}
