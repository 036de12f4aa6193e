package dev.streamjudge.stream.topology;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.judge.Judge;
import java.time.Duration;
import java.time.Instant;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Record;

/** Wraps the judge: one submission in, one verdict out. */
final class JudgeProcessor extends ContextualProcessor<String, WorkRecord, String, Verdict> {
    private final Judge judge;

    private final GradingListener listener;

    JudgeProcessor(Judge judge, GradingListener listener) {
        this.listener = listener;
        this.judge = judge;
    }

    @Override
    public void process(Record<String, WorkRecord> record) {
        long start = System.nanoTime();
        Submission submission = record.value().submission();
        Judgement judgement = judge.judge(submission);
        Instant now = Instant.ofEpochMilli(System.currentTimeMillis());
        Origin origin = record.value().origin();
        Verdict verdict =
                new Verdict(submission.id(), submission.problem(), now, judgement, submission.details(), origin, null);
        listener.graded(verdict, Duration.ofNanos(System.nanoTime() - start));
        context()
                .forward(new Record<>(
                        verdict.problem(), verdict, verdict.judgedAt().toEpochMilli()));
    }
}
