package dev.streamjudge.stream.ahead;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.Sum;
import dev.streamjudge.TestBroker;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.GradingProgress;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.record.WorkRecord;
import dev.streamjudge.stream.topology.GradingContext;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.ProgramSlots;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.streams.processor.api.Record;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The test's thread plays that of the lane. It holds one of two slots. */
@Tag("slow")
class EarlyGraderTest {
    private final Instant start = Instant.now();
    private final Cluster cluster = TestBroker.newCluster(Map.of());
    private final Producer<byte[], byte[]> producer = cluster.newProducer(Map.of());
    private final TopicPartition partition = new TopicPartition(cluster.topics().work(Lanes.SLOW), 0);
    private final Judge judge = Judges.own(new Problems(List.of()), JudgeSettings.DEFAULT);
    private final ProgramSlots slots = new ProgramSlots(2);
    private final List<String> running = new CopyOnWriteArrayList<>();
    private final GradingListener listener = new GradingListener() {
        @Override
        public void progressed(Submission submission, Origin origin, GradingProgress progress) {
            if (Integer.valueOf(0).equals(progress.passed())) {
                running.add(submission.id());
            }
        }
    };

    /** The problem is known only to those who have caught up with what is published. */
    private final GradingContext.ProblemUpdates updates = (problem, since) -> {
        if (judge.problems().find(problem).isEmpty()) {
            judge.known().setPublished(List.of(new Sum()));
        }
    };

    private final EarlyGrader early =
            new EarlyGrader(cluster, Lanes.SLOW, new GradingContext(judge, listener, slots, updates), 2, start);

    @AfterEach
    void close() {
        slots.release();
        early.stop();
        judge.cancel();
        early.close();
        producer.close();
        cluster.close();
    }

    private static Record<byte[], byte[]> program(String id, String source, Instant written) {
        return new Record<>(
                Sum.ID.getBytes(UTF_8),
                SubmissionJson.write(Judges.program(id, Sum.ID, "cpython", source)),
                written.toEpochMilli(),
                new RecordHeaders().add(WorkRecord.originHeader(Judges.ORIGIN)));
    }

    private Record<byte[], byte[]> send(String id, String source, Instant written) {
        Record<byte[], byte[]> record = program(id, source, written);
        Cluster.await(
                "",
                producer.send(new ProducerRecord<>(
                        partition.topic(), 0, record.timestamp(), record.key(), record.value(), record.headers())));
        return record;
    }

    private Record<byte[], byte[]> sendRight(String id) {
        return send(id, Sum.RIGHT_PYTHON, start.plusSeconds(1));
    }

    private Optional<VerdictCode> begin(Record<byte[], byte[]> record, long offset) {
        return early.begin(record, new Origin(partition.topic(), 0, offset), Map.of(partition, offset + 1))
                .map(made -> made.judgement().code());
    }

    private void stayBusyUntil(Record<byte[], byte[]> first, String last) {
        slots.take(Duration.ZERO);
        assertThat(begin(first, 0)).isEmpty();
        Events.until(last + " to run", () -> running.contains(last));
    }

    @Test
    void itGradesWhatWaitsButNothingThatCanHaveKilledAnEarlierGrader() {
        var first = sendRight("first");
        var old = send("old", Sum.RIGHT_PYTHON, start.minusSeconds(1));
        var wrong = send("wrong", "print(-1)", start.plusSeconds(1));
        var right = sendRight("right");
        stayBusyUntil(first, "right");
        assertThat(running).doesNotContain("first", "old");
        assertThat(begin(old, 1)).isEmpty();
        assertThat(begin(wrong, 2)).contains(VerdictCode.WA);
        assertThat(begin(right, 3)).contains(VerdictCode.AC);
    }

    @Test
    void aJudgementHoldsOnlyForItsOwnRecordAndVersionOfTheProblem() {
        var first = sendRight("first");
        sendRight("torn");
        var same = sendRight("same");
        var outdated = sendRight("outdated");
        stayBusyUntil(first, "outdated");
        assertThat(begin(program("torn", "print(-1)", start), 1)).isEmpty();
        assertThat(begin(same, 2)).contains(VerdictCode.AC);
        judge.known().setPublished(List.of(Sum.withStrongerTests()));
        assertThat(begin(outdated, 3)).isEmpty();
    }
}
