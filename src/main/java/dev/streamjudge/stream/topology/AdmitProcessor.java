package dev.streamjudge.stream.topology;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.EventLimits;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Rejection.Reason;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.judge.AdmittedSubmission;
import dev.streamjudge.judge.GradingProgress;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.stream.record.OutcomeRecords;
import dev.streamjudge.stream.record.RecordKeys;
import dev.streamjudge.stream.record.TopicRule;
import dev.streamjudge.stream.record.WorkRecord;
import dev.streamjudge.stream.topology.CrashGuard.GuardedRun;
import dev.streamjudge.stream.topology.JudgeProcessor.GuardedWork;
import java.nio.charset.StandardCharsets;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/** Reads a record and sends it down exactly one path. */
final class AdmitProcessor extends LaneProcessor<byte[], byte[], Object, Object> {
    private final Admission admission;

    private final Topics topics;
    private final Judge judge;
    private final GradingListener listener;
    private final GradingContext.ProblemUpdates updates;

    AdmitProcessor(Admission admission, Topics topics, GradingContext grading) {
        this.admission = admission;
        this.topics = topics;
        this.judge = grading.judge();
        this.listener = grading.listener();
        this.updates = grading.updates();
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
            reject(record, key, e);
            return;
        }
        Submission submission = admitted.submission();
        WorkRecord work = new WorkRecord(
                submission, record.value(), admission.originOf(record, place()), admission.headersOf(record));
        if (!admitted.needsSandbox() || run.isGivenUp()) {
            context()
                    .forward(
                            new Record<>(
                                    submission.problem(), new GuardedWork(work, run, null, null), record.timestamp()),
                            admission.step(Topologies.CHECK_ANSWER));
            return;
        }
        run.survived();
        SlowLane slow = topics.slowLaneFor(submission);
        Record<byte[], byte[]> passed = work.write(record.timestamp());
        TopicRule rule = worker().ruleOf(topics.work(slow));
        if (rule.takes(passed)) {
            context().forward(passed, admission.step(Topologies.writeWork(slow)));
            listener.progressed(submission, work.origin(), GradingProgress.QUEUED);
        } else {
            String message =
                    "the event has " + record.value().length + " bytes and cannot be passed on, as " + rule.limit();
            reject(
                    record,
                    key,
                    new BadSubmissionException(Reason.TOO_LARGE, submission.id(), message, submission.details()));
        }
    }

    private AdmittedSubmission admit(byte @Nullable [] value, @Nullable String key, GuardedRun run)
            throws BadSubmissionException {
        if (run.isUnreadable()) {
            throw new BadSubmissionException(Reason.OTHER, null, "the record cannot be read: " + CrashGuard.CAUSE);
        }
        Submission submission = rejectingFaults(() -> SubmissionJson.read(value, null, key));
        try {
            updates.await(submission.problem(), worker().polledAt());
        } catch (RuntimeException e) {
            // Trouble with Kafka is no fault of the record, which must not be rejected for it.
            run.survived();
            throw e;
        }
        return rejectingFaults(() -> RecordKeys.admit(judge, submission, key));
    }

    private interface AdmissionStep<T> {
        T take() throws BadSubmissionException;
    }

    /** An exception that escaped would stop the lane at this record. */
    private static <T> T rejectingFaults(AdmissionStep<T> step) throws BadSubmissionException {
        try {
            return step.take();
        } catch (RuntimeException | StackOverflowError e) {
            throw new BadSubmissionException(Reason.OTHER, null, "the judge failed to read the record: " + e);
        }
    }

    private void reject(Record<byte[], byte[]> record, @Nullable String key, BadSubmissionException bad) {
        Rejection rejection = new Rejection(
                bad.id(),
                bad.reason(),
                bad.getMessage(),
                admission.originOf(record, place()),
                startOf(record.value()),
                bad.details().author(),
                bad.details().metadata());
        String problem = key == null ? null : judge.canonicalId(key).orElse(key);
        listener.rejected(rejection);
        TopicRule rule = worker().ruleOf(topics.rejections());
        context()
                .forward(
                        OutcomeRecords.of(rejection, problem, admission.headersOf(record), rule),
                        admission.step(Topologies.WRITE_REJECTIONS));
    }

    private static String startOf(byte @Nullable [] value) {
        return value == null
                ? ""
                : new String(value, 0, Math.min(value.length, EventLimits.TEXT_BYTES), StandardCharsets.UTF_8);
    }
}
