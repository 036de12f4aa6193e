package dev.streamjudge.stream.topology;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.stream.topology.CrashGuard.GuardedRun;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CancellationException;
import org.apache.kafka.streams.processor.api.Record;

/** Wraps the judge: one submission in, one verdict out. */
final class JudgeProcessor extends LaneProcessor<String, JudgeProcessor.GuardedWork, byte[], byte[]> {
    /** A submission, and the run that began when its record was read. */
    record GuardedWork(WorkRecord work, GuardedRun run) {}

    private final Judge judge;
    private final GradingListener listener;
    private final String topic;

    /** Makes verdicts that fit this topic. */
    JudgeProcessor(Judge judge, GradingListener listener, String topic) {
        this.judge = judge;
        this.listener = listener;
        this.topic = topic;
    }

    @Override
    public void process(Record<String, GuardedWork> record) {
        long start = System.nanoTime();
        WorkRecord work = record.value().work();
        GuardedRun run = record.value().run();
        Submission submission = work.submission();
        Judgement judgement = judge(submission, run);
        Verdict verdict = new Verdict(
                submission.id(),
                submission.problem(),
                Instant.ofEpochMilli(System.currentTimeMillis()),
                judgement,
                submission.details(),
                work.origin(),
                null);
        listener.graded(submission, verdict, Duration.ofNanos(System.nanoTime() - start));
        run.survived();
        context().forward(OutcomeRecords.of(verdict, work.headers(), worker().ruleOf(topic)));
    }

    private Judgement judge(Submission submission, GuardedRun run) {
        try {
            return run.isGivenUp() ? judge.giveUp(submission, CrashGuard.CAUSE) : judge.judge(submission);
        } catch (CancellationException e) {
            // The grader was told to stop, which is no death.
            run.survived();
            throw e;
        }
    }
}
