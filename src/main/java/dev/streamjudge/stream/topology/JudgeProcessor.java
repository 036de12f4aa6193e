package dev.streamjudge.stream.topology;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.judge.Judge;
import java.time.Duration;
import java.time.Instant;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Record;

/** Wraps the judge: one submission in, one verdict out. */
final class JudgeProcessor extends ContextualProcessor<String, WorkRecord, String, Verdict> {
    private final Judge judge;
    private final GradingListener listener;

    JudgeProcessor(Judge judge, GradingListener listener) {
        this.judge = judge;
        this.listener = listener;
    }

    @Override
    public void process(Record<String, WorkRecord> record) {
        long start = System.nanoTime();
        WorkRecord work = record.value();
        Submission submission = work.submission();
        Judgement judgement = judge.judge(submission);
        long now = System.currentTimeMillis();
        Verdict verdict = new Verdict(
                submission.id(),
                submission.problem(),
                Instant.ofEpochMilli(now),
                judgement,
                submission.details(),
                work.origin(),
                null);
        listener.graded(submission, verdict, Duration.ofNanos(System.nanoTime() - start));
        context().forward(new Record<>(verdict.problem(), verdict, now, new RecordHeaders(work.headers())));
    }
}
