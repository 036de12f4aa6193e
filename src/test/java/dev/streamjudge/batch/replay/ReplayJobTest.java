package dev.streamjudge.batch.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.Sum;
import dev.streamjudge.TestBroker;
import dev.streamjudge.batch.Outgoing;
import dev.streamjudge.batch.Rows;
import dev.streamjudge.catalog.boj9081.GuessTheWord;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Timestamps;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.report.RecordedWords;
import dev.streamjudge.report.Row;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.lane.Grader;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.stream.topology.Lanes;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ReplayJobTest {
    private static final Selection EVERYTHING =
            selection(Instant.MIN, Instant.MAX, Set.of(), Set.of(), List.of(), Set.of(), false);
    private static final Problems WEAK = new Problems(List.of(new Sum()));
    private static final Problems STRONG = new Problems(List.of(Sum.withStrongerTests(), new GuessTheWord()));
    private static final Selection STALE =
            selection(Instant.MIN, Instant.MAX, Set.of(), Set.of(), List.of(), Set.of(), true);

    private static final List<Submission> HISTORY = List.of(
            by("kim", "2021-05-01", Judges.program("right", Sum.ID, "python", Sum.RIGHT_PYTHON)),
            by("lee", "2019-03-01", Judges.program("lucky", Sum.ID, "python", Sum.NEARLY_RIGHT_PYTHON)),
            by("lee", "2020-04-01", Judges.answer("wrong", Sum.ID, "2 1 2", "4")),
            Judges.answer("early", "boj-9081", "1 AB", "BA"),
            Judges.answer("unknown", "boj-1", "", ""));

    private final Cluster live = TestBroker.newCluster(Map.of());
    private final Rows rows = new Rows();

    @AfterEach
    void close() {
        live.close();
    }

    private static Selection selection(
            Instant from,
            Instant to,
            Set<String> problems,
            Set<String> authors,
            List<Selection.OffsetRange> offsets,
            Set<String> previous,
            boolean stale) {
        return new Selection(
                from, to, problems, authors, offsets, previous, stale, Baseline.VERDICTS, new RecordedWords(List.of()));
    }

    private static Submission by(String author, String day, Submission submission) {
        Details details =
                new Details(author, Timestamps.parse(day), null, null, new Details.Recorded("Accepted", null, null));
        return new Submission(submission.id(), submission.problem(), submission.content(), details);
    }

    private List<Origin> gradeLive(Feedback feedback) {
        List<Origin> origins = Events.send(live, HISTORY);
        try (Grader grader = new Grader(
                live, Judges.own(WEAK, new JudgeSettings(1, 0, feedback)), "live", 1, GradingListener.NONE)) {
            assertThat(grader.start(live.topics().slowLanes())).isEmpty();
            Events.await(live, HISTORY.size());
        }
        return origins;
    }

    private ReplayJob.Summary replay(Selection selection, Baseline against, boolean apply, JudgeSettings settings)
            throws IOException {
        rows.all.clear();
        try (Resources resources = new Resources()) {
            Selection chosen = new Selection(
                    selection.from(),
                    selection.to(),
                    Set.of(),
                    Set.of(),
                    List.of(),
                    Set.of(),
                    selection.staleOnly(),
                    against,
                    selection.words());
            return new ReplayJob(
                            chosen,
                            "again",
                            apply,
                            false,
                            new LocalRegrader(Judges.own(STRONG, settings), 1, resources))
                    .run(live, resources, rows, done -> {}, warning -> {});
        }
    }

    private ReplayJob.Summary replay(Selection selection, boolean apply) throws IOException {
        return replay(selection, Baseline.VERDICTS, apply, JudgeSettings.DEFAULT);
    }

    private List<String> changes() {
        return rows.all.stream()
                .filter(Row::changed)
                .map(row -> row.id() + " " + row.previous().verdict() + ">" + row.status())
                .toList();
    }

    private List<Verdict> published() {
        return Events.verdicts(live).stream()
                .filter(verdict -> verdict.run() != null)
                .toList();
    }

    @Test
    void strongerTestsShowExactlyTheirChangesFirstAsADryRunAndThenApplied() throws Exception {
        List<Origin> origins = gradeLive(Feedback.PUBLIC);
        Events.send(live, List.of(Judges.answer("unreached", Sum.ID, "1 1", "1")));
        List<Object> before = clusterState();

        assertThat(replay(EVERYTHING, false)).isEqualTo(new ReplayJob.Summary(5, 2, 0, 1, 1));
        assertThat(changes()).containsExactlyInAnyOrder("lucky AC>WA", "early null>AC", "unreached null>AC");
        assertThat(published()).isEmpty();

        replay(EVERYTHING, true);
        assertThat(published())
                .extracting(Verdict::id, Verdict::code, Verdict::origin, Verdict::run)
                .containsExactlyInAnyOrder(
                        tuple("lucky", VerdictCode.WA, origins.get(1), "again"),
                        tuple("early", VerdictCode.AC, origins.get(3), "again"));
        assertThat(published())
                .filteredOn(verdict -> verdict.id().equals("lucky"))
                .singleElement()
                .extracting(verdict -> verdict.judgement().failure().input())
                .isEqualTo("1\n100\n");

        assertThat(replay(EVERYTHING, true).due()).isZero();
        assertThat(published()).hasSize(2);
        assertThat(clusterState()).isEqualTo(before);
    }

    private List<Object> clusterState() throws Exception {
        try (Admin admin = TestBroker.admin()) {
            return List.of(
                    admin.listTopics().names().get().stream()
                            .filter(name -> name.startsWith(live.topics().prefix()) || name.startsWith("replay-"))
                            .sorted()
                            .toList(),
                    admin.listConsumerGroupOffsets(Lanes.FAST.applicationId(live.topics()))
                            .partitionsToOffsetAndMetadata()
                            .get());
        }
    }

    @Test
    void staleRepublishesUnchangedVerdictsWithinTheirOldFeedbackAndThenFindsNothing() throws IOException {
        gradeLive(Feedback.NONE);

        // Nothing can be graded in no time, and JE is never published.
        replay(STALE, Baseline.VERDICTS, true, new JudgeSettings(1, 0, Feedback.PUBLIC, Duration.ZERO));
        assertThat(changes()).containsExactlyInAnyOrder("right AC>JE", "lucky AC>JE");
        assertThat(published()).extracting(Verdict::id).containsExactly("wrong");

        // Baseline the record, "right" is unchanged; what is published does not depend on that.
        replay(STALE, Baseline.RECORDED, true, JudgeSettings.DEFAULT);
        assertThat(changes()).containsExactly("lucky AC>WA");
        assertThat(published()).extracting(Verdict::id).containsExactly("wrong", "right", "lucky");
        assertThat(published()).allSatisfy(verdict -> {
            assertThat(verdict.judgement().failure()).isNull();
            assertThat(verdict.judgement().message()).isIn("the output is wrong", "passed all 3 tests");
            assertThat(verdict.judgement().settings().feedback()).isEqualTo("none");
        });

        assertThat(replay(STALE, true).selected()).isZero();
    }

    @Test
    void aReplayThatDiedInMidTransactionLeavesNothingLostOrDoubled() throws IOException {
        gradeLive(Feedback.PUBLIC);
        replay(EVERYTHING, false);
        Map<String, Object> settings = Map.of(
                "bootstrap.servers",
                TestBroker.address(),
                "transactional.id",
                live.topics().prefix() + "streamjudge-replay");
        try (var dead = new KafkaProducer<>(settings, new StringSerializer(), new ByteArraySerializer())) {
            dead.initTransactions();
            dead.beginTransaction();
            for (Row row : rows.all) {
                var unused = dead.send(new ProducerRecord<>(
                        live.topics().verdicts(), row.problem(), OutcomeJson.write(((Row.Graded) row).verdict())));
            }
            dead.flush();

            replay(EVERYTHING, true);
        }
        assertThat(published()).extracting(Verdict::id).containsExactlyInAnyOrder("lucky", "early");
    }

    @Test
    void selectsByTimeProblemAuthorOffsetAndPreviousVerdict() {
        List<Origin> origins = gradeLive(Feedback.PUBLIC);
        Instant lucky = Instant.parse("2019-03-01T00:00:00Z");
        Instant wrong = Instant.parse("2020-04-01T00:00:00Z");
        var range = new Selection.OffsetRange(
                origins.get(1).partition(),
                origins.get(0).offset(),
                origins.get(1).offset());
        Set<String> any = Set.of();

        assertThat(selected(selection(lucky, wrong, any, any, List.of(), any, false)))
                .containsExactly("lucky", "wrong");
        assertThat(selected(
                        selection(Instant.parse("2022-01-01T00:00:00Z"), Instant.MAX, any, any, List.of(), any, false)))
                .containsExactly("early");
        assertThat(selected(selection(Instant.MIN, Instant.MAX, Set.of("boj-9081"), any, List.of(), any, false)))
                .containsExactly("early");
        assertThat(selected(selection(Instant.MIN, Instant.MAX, any, Set.of("lee"), List.of(), Set.of("AC"), false)))
                .containsExactly("lucky");
        assertThat(selected(selection(Instant.MIN, Instant.MAX, any, any, List.of(range), any, false)))
                .containsExactly("right", "lucky");
        assertThat(selected(selection(Instant.MIN, Instant.MAX, any, any, List.of(), Set.of("NONE"), false)))
                .containsExactly("early");
    }

    private List<String> selected(Selection selection) {
        List<String> ids = new ArrayList<>();
        try (TopicScan scan = new TopicScan(live, live.topics().submissions())) {
            var history = new SelectedHistory(
                    scan,
                    LiveOutcomes.read(live),
                    selection,
                    new LocalRegrader(Judges.own(STRONG, JudgeSettings.DEFAULT), 1, null),
                    (origin, outcome) -> true);
            while (history.next() instanceof Outgoing.Sendable record) {
                ids.add(record.submission().id());
            }
        }
        return ids;
    }

    @Test
    void theEndIsFixedAtTheStart() {
        Events.send(live, HISTORY.subList(0, 2));
        try (TopicScan scan = new TopicScan(live, live.topics().submissions())) {
            Events.send(live, HISTORY);
            List<ScannedRecord> read = new ArrayList<>();
            scan.forEach(read::add);
            assertThat(read).hasSize(2);
        }
    }
}
