package dev.streamjudge.stream.ahead;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Origin;
import dev.streamjudge.io.Digests;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.stream.record.WorkRecord;
import dev.streamjudge.stream.topology.GradingContext;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.stream.topology.LookAhead.EarlyJudgement;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.streams.processor.api.Record;

/** A judgement that was made early, with what it was made of. */
record EarlyResult(EarlyJudgement judgement, String digest, Problem problem) {
    /** Grades a program. One that cannot be read, or whose problem is unknown, is left to its lane. */
    static Optional<EarlyResult> of(WaitingProgram program, GradingContext grading) {
        long start = System.nanoTime();
        Record<byte[], byte[]> record = program.record();
        Optional<Problem> problem = problemOf(record, grading.judge());
        if (problem.isEmpty()) {
            return Optional.empty();
        }
        Origin origin = WorkRecord.originIn(record.headers()).orElse(program.place());
        WorkRecord work;
        try {
            work = WorkRecord.read(record, origin);
        } catch (BadSubmissionException e) {
            return Optional.empty();
        }
        GradingListener listener = WorkRecord.isReplay(record.headers()) ? GradingListener.NONE : grading.listener();
        Judgement judgement = grading.judge()
                .judge(work.submission(), progress -> listener.progressed(work.submission(), origin, progress));
        Duration took = Duration.ofNanos(System.nanoTime() - start);
        return Optional.of(new EarlyResult(new EarlyJudgement(judgement, took), digestOf(record), problem.get()));
    }

    /** It does not hold if the problem has been published again, or a torn log has given its offset to another record. */
    boolean holdsFor(Record<byte[], byte[]> record, Judge judge) {
        return record.value() != null
                && digest.equals(digestOf(record))
                && problemOf(record, judge).equals(Optional.of(problem));
    }

    private static Optional<Problem> problemOf(Record<byte[], byte[]> record, Judge judge) {
        return judge.problems().find(WorkRecord.problemOf(record));
    }

    private static String digestOf(Record<byte[], byte[]> record) {
        return Digests.hex(List.of(WorkRecord.problemOf(record), new String(record.value(), ISO_8859_1)));
    }
}
