package dev.streamjudge.stream.lane;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.Sum;
import dev.streamjudge.TestBroker;
import dev.streamjudge.event.EventLimits;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.judge.GradingProgress;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.LaneGroups;
import dev.streamjudge.stream.lane.LaneStatus.State;
import dev.streamjudge.stream.topology.GradingContext;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.SlowLane;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.streams.StreamsConfig;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.ResourceLock;

/** The lanes on a real broker. */
@Tag("slow")
class GraderTest {
    private static final Submission ANSWER = Judges.answer("answer", Sum.ID, "2 1 2", "3");

    private final Cluster cluster = TestBroker.newCluster(Map.of());

    @AfterEach
    void close() {
        cluster.close();
    }

    private static Judge judge(Duration deadline) {
        return Judges.own(Judges.problems(), new JudgeSettings(20, 0, Feedback.PUBLIC, deadline));
    }

    private Grader grader(GradingListener listener) {
        Grader grader = new Grader(cluster, judge(JudgeSettings.MAX_DEADLINE), "one", 2, listener);
        assertThat(grader.start(cluster.topics().slowLanes())).isEmpty();
        return grader;
    }

    private static List<Submission> sleepers(int count, double seconds) {
        String source = "import time\ntime.sleep(" + seconds + ")\n" + Sum.RIGHT_PYTHON;
        return IntStream.range(0, count)
                .mapToObj(number -> Judges.program("p" + number, Sum.ID, "cpython", source))
                .toList();
    }

    @Test
    @ResourceLock(Judges.RUNNING_ALONE)
    void programsOfOneProblemGoToEveryThreadAndHoldUpNoAnswer() {
        Set<String> threads = ConcurrentHashMap.newKeySet();
        CountDownLatch answered = new CountDownLatch(1);
        GradingListener holdingPrograms = new GradingListener() {
            @Override
            public void graded(Submission submission, Verdict verdict, Duration took) {
                if (verdict.judgement().execution() != null) {
                    threads.add(Thread.currentThread().getName());
                    Events.until("the answer's verdict", () -> answered.getCount() == 0);
                }
            }
        };
        try (Grader grader = grader(holdingPrograms)) {
            awaitBothThreads(grader);
            Events.send(cluster, sleepers(6, 0));
            Events.until("both threads to be busy", () -> threads.size() == 2);

            List<Origin> answer = Events.send(cluster, List.of(ANSWER));
            assertThat(Events.await(cluster, 1)).extracting(Outcome::origin).isEqualTo(answer);
            answered.countDown();
            assertThat(Events.await(cluster, 7)).extracting(Outcome::origin).doesNotHaveDuplicates();
        }
    }

    @Test
    @ResourceLock(Judges.RUNNING_ALONE)
    void programsBehindASlowOneRunMeanwhileAndOnlyOnce() {
        List<String> begun = new CopyOnWriteArrayList<>();
        AtomicBoolean isFirst = new AtomicBoolean(true);
        List<Submission> programs = sleepers(6, 0);
        GradingListener holdingTheFirst = new GradingListener() {
            @Override
            public void progressed(Submission submission, Origin origin, GradingProgress progress) {
                if (progress.stage() == GradingProgress.Stage.COMPILING) {
                    begun.add(submission.id());
                    if (isFirst.getAndSet(false)) {
                        Events.until("all others to begin", () -> begun.size() >= programs.size());
                    }
                }
            }
        };
        try (Grader grader = grader(holdingTheFirst)) {
            awaitBothThreads(grader);
            List<Origin> sent = Events.send(cluster, programs);
            Events.await(cluster, sent.size());
            assertThat(Events.verdicts(cluster))
                    .allMatch(verdict -> verdict.code() == VerdictCode.AC)
                    .extracting(Verdict::origin)
                    .containsExactlyInAnyOrderElementsOf(sent);
            assertThat(begun).doesNotHaveDuplicates();
        }
    }

    private static void awaitBothThreads(Grader grader) {
        Events.until(
                "both threads to have partitions",
                () -> grader.running(Lanes.SLOW).isRunning()
                        && grader.running(Lanes.SLOW).partitionsByThread().values().stream()
                                .noneMatch(Set::isEmpty));
    }

    /** The time-outs are scaled down, so that a few programs together outlast them, and so would one without a deadline. */
    @Test
    void slowProgramsNeitherLoopNorDoubleAVerdict() {
        Properties settings = LaneSettings.of(Lanes.SLOW, cluster.topics(), cluster.settings());
        assertThat(SlowLane.TRANSACTION_TIMEOUT).isGreaterThan(JudgeSettings.MAX_DEADLINE.multipliedBy(2));
        settings.put(StreamsConfig.mainConsumerPrefix("max.poll.interval.ms"), 8000);
        settings.put(StreamsConfig.producerPrefix("transaction.timeout.ms"), 8000);
        AtomicInteger runs = new AtomicInteger();
        GradingListener counting = new GradingListener() {
            @Override
            public void graded(Submission submission, Verdict verdict, Duration took) {
                runs.incrementAndGet();
            }
        };
        Judge judge = judge(Duration.ofSeconds(2));
        List<Origin> sent = Events.send(cluster, sleepers(6, 9));
        CompletableFuture<ClusterException> failure = new CompletableFuture<>();
        try (Grader fastOnly = new Grader(cluster, judge, "one", 1, GradingListener.NONE);
                RunningLane slow = new RunningLane(
                        Lanes.SLOW.topology(cluster.topics(), new GradingContext(judge, counting)),
                        settings,
                        "one",
                        1,
                        failure)) {
            Events.await(cluster, sent.size());
            assertThat(slow.hasStopped() || fastOnly.failure().isDone()).isFalse();
        }
        assertThat(runs).hasValue(sent.size());
        assertThat(Events.verdicts(cluster))
                .allSatisfy(verdict -> assertThat(
                                verdict.code() + " " + verdict.judgement().message())
                        .startsWith("JE")
                        .contains("deadline of 2 s"))
                .extracting(Verdict::origin)
                .containsExactlyInAnyOrderElementsOf(sent);
    }

    @Test
    void aGraderThatIsStoppedInMidProgramLeavesBothGroupsAndLosesNothing() {
        List<Origin> sent = Events.send(cluster, sleepers(2, 1));
        try (Grader grader = grader(GradingListener.NONE)) {
            Events.until("a program to run", () -> grader.running(Lanes.SLOW).isRunning() && isRunningAProgram());
        }
        assertThat(LaneGroups.hasMembers(cluster, Lanes.FAST)).isFalse();
        assertThat(LaneGroups.hasMembers(cluster, Lanes.SLOW)).isFalse();

        try (Grader next = grader(GradingListener.NONE)) {
            Events.await(cluster, 2);
            assertThat(next.failure()).isNotDone();
        }
        assertThat(Events.verdicts(cluster))
                .allMatch(verdict -> verdict.code() == VerdictCode.AC)
                .extracting(Verdict::origin)
                .containsExactlyInAnyOrderElementsOf(sent);
    }

    private boolean isRunningAProgram() {
        return Thread.getAllStackTraces().entrySet().stream()
                .filter(thread -> thread.getKey().getName().startsWith(Lanes.SLOW.applicationId(cluster.topics())))
                .flatMap(thread -> Stream.of(thread.getValue()))
                .anyMatch(frame -> frame.getClassName().startsWith("dev.streamjudge.runner."));
    }

    /** With two partitions, one of three threads gets no task. Either transaction would last for 12 minutes. */
    @Test
    void theOpenTransactionsOfDeadThreadsHoldUpNoProgram() {
        List<Producer<byte[], byte[]>> dead = Stream.of("one-1", "one-2", "one-3", "gone-1")
                .map(thread -> cluster.newProducer(Map.of(
                        "transactional.id",
                        Lanes.SLOW.applicationId(cluster.topics()) + "-" + thread,
                        "transaction.timeout.ms",
                        (int) SlowLane.TRANSACTION_TIMEOUT.toMillis())))
                .toList();
        for (Producer<byte[], byte[]> producer : dead) {
            producer.initTransactions();
            producer.beginTransaction();
            for (int partition = 0; partition < 2; partition++) {
                Cluster.await(
                        "",
                        producer.send(new ProducerRecord<>(cluster.topics().results(), partition, null, new byte[1])));
            }
            producer.close(Duration.ZERO);
        }
        List<Origin> sent = Events.send(cluster, sleepers(1, 0));

        try (Grader grader = new Grader(cluster, judge(JudgeSettings.MAX_DEADLINE), "one", 3, GradingListener.NONE);
                GraderWatch watch = new GraderWatch(cluster, grader)) {
            assertThat(grader.start(cluster.topics().slowLanes())).isEmpty();

            assertThat(Events.await(cluster, 1)).extracting(Outcome::origin).isEqualTo(sent);
            assertThat(watch.statuses()).noneMatch(lane -> lane.state() == LaneStatus.State.STOPPED);
        }
    }

    @Test
    void recordsAroundTheSizeLimitGetTheirOutcomes() {
        String padded = "{\"id\":\"big\",\"language\":\"python\",\"source\":\"(\",\"padding\":\"%s\"}";
        int room = EventLimits.EVENT_BYTES - padded.length() + 2;
        try (SubmissionSender sender = new SubmissionSender(cluster);
                Grader grader = grader(GradingListener.NONE)) {
            Origin largest = sender.send(
                            Sum.ID, padded.formatted("x".repeat(room)).getBytes(UTF_8), Map.of())
                    .join();
            Origin tooLarge = sender.send(
                            Sum.ID, padded.formatted("x".repeat(room + 1)).getBytes(UTF_8), Map.of())
                    .join();
            assertThat(Events.await(cluster, 2))
                    .extracting(Outcome::origin, Object::getClass)
                    .containsExactlyInAnyOrder(tuple(largest, Verdict.class), tuple(tooLarge, Rejection.class));
            assertThat(grader.failure()).isNotDone();
        }
    }

    @Test
    void aLaneThatRunsButCommitsNothingIsStuck() {
        CountDownLatch released = new CountDownLatch(1);
        GradingListener hanging = new GradingListener() {
            @Override
            public void graded(Submission submission, Verdict verdict, Duration took) {
                Events.until("the release", () -> released.getCount() == 0);
            }
        };
        try (Grader grader = grader(hanging);
                GraderWatch watch = new GraderWatch(
                        cluster, grader, lane -> Duration.ofSeconds(lane.equals(Lanes.FAST) ? 1 : 60))) {
            Events.until("both lanes", () -> watch.statuses().stream().allMatch(lane -> lane.state() == State.GRADING));
            Events.send(cluster, List.of(ANSWER, ANSWER));
            Events.until("the alarm", () -> watch.statuses().get(0).state() == State.STUCK);
            assertThat(grader.running(Lanes.FAST).isRunning()).isTrue();
            assertThat(watch.statuses().get(0).lag()).isEqualTo(2);

            released.countDown();
            Events.until(
                    "the recovery", () -> watch.statuses().get(0).equals(new LaneStatus("fast", State.GRADING, 0, "")));
        }
    }

    @Test
    void abortedRecordsAreNoLagAndGetNoVerdict() {
        try (var producer =
                cluster.newProducer(Map.of("transactional.id", cluster.topics().prefix()))) {
            producer.initTransactions();
            producer.beginTransaction();
            var unused =
                    producer.send(new ProducerRecord<>(cluster.topics().submissions(), SubmissionJson.write(ANSWER)));
            producer.flush();
            producer.abortTransaction();
        }
        try (Grader grader = grader(GradingListener.NONE);
                GraderWatch watch = new GraderWatch(cluster, grader)) {
            Events.until("the fast lane", () -> watch.statuses().get(0).state() == State.GRADING);
            assertThat(watch.statuses().get(0).lag()).isZero();
        }
        assertThat(Events.outcomes(cluster)).isEmpty();
    }

    @Test
    void aSecondGraderOfTheSameNameEndsTheFirstWithTheCause() {
        Judge judge = judge(JudgeSettings.MAX_DEADLINE);
        try (Grader first = new Grader(cluster, judge, "twin", 1, GradingListener.NONE)) {
            Events.until("the first", first.running(Lanes.FAST)::isRunning);
            try (Grader second = new Grader(cluster, judge, "twin", 1, GradingListener.NONE)) {
                assertThat(first.failure().join()).hasMessageContaining("another grader has taken the name twin");
                assertThat(second.failure()).isNotDone();
            }
        }
    }
}
