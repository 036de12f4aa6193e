package dev.streamjudge.stream.topology;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.stream.record.OutcomeRecords;
import dev.streamjudge.stream.record.WorkRecord;
import dev.streamjudge.stream.topology.CrashGuard.GuardedRun;
import dev.streamjudge.stream.topology.LookAhead.EarlyJudgement;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CancellationException;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/** Wraps the judge: one submission in, one verdict out. */
final class JudgeProcessor extends LaneProcessor<String, JudgeProcessor.GuardedWork, byte[], byte[]> {
    /**
     * A submission, and the run that began when its record was read.
     *
     * @param obstacle why it cannot be graded, if that is known already
     * @param early its judgement, if that was made while it waited
     */
    record GuardedWork(
            WorkRecord work,
            GuardedRun run,
            @Nullable String obstacle,
            @Nullable EarlyJudgement early) {}

    private final Judge judge;
    private final GradingListener listener;
    private final String topic;

    /** Makes verdicts that fit this topic. */
    JudgeProcessor(GradingContext grading, String topic) {
        this.judge = grading.judge();
        this.listener = grading.listener();
        this.topic = topic;
    }

    @Override
    public void process(Record<String, GuardedWork> record) {
        long start = System.nanoTime();
        WorkRecord work = record.value().work();
        GuardedRun run = record.value().run();
        Submission submission = work.submission();
        Judgement judgement = judge(record.value());
        Verdict verdict = new Verdict(
                submission.id(),
                submission.problem(),
                Instant.ofEpochMilli(System.currentTimeMillis()),
                judgement,
                submission.details(),
                work.origin(),
                null);
        EarlyJudgement early = record.value().early();
        listener.graded(
                submission, verdict, early != null ? early.took() : Duration.ofNanos(System.nanoTime() - start));
        run.survived();
        context().forward(OutcomeRecords.of(verdict, work.headers(), worker().ruleOf(topic)));
    }

    private Judgement judge(GuardedWork guarded) {
        Submission submission = guarded.work().submission();
        String obstacle = guarded.run().isGivenUp() ? CrashGuard.CAUSE : guarded.obstacle();
        if (obstacle == null && guarded.early() != null) {
            return guarded.early().judgement();
        }
        try {
            return obstacle != null
                    ? judge.giveUp(submission, obstacle)
                    : judge.judge(
                            submission,
                            progress -> listener.progressed(
                                    submission, guarded.work().origin(), progress));
        } catch (CancellationException e) {
            // The grader was told to stop, which is no death.
            guarded.run().survived();
            throw e;
        }
    }
}
