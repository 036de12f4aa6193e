package dev.streamjudge.stream.audit;

import static dev.streamjudge.stream.audit.Standing.NO_OUTCOME;
import static dev.streamjudge.stream.audit.Standing.ONE_OUTCOME;
import static dev.streamjudge.stream.audit.Standing.SEVERAL_OUTCOMES;
import static dev.streamjudge.stream.audit.Standing.SKIPPED;
import static dev.streamjudge.stream.audit.Standing.WAITING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.Events;
import dev.streamjudge.TestBroker;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.stream.audit.Audit.AuditSummary;
import dev.streamjudge.stream.audit.Audit.Remedy;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.client.VerdictPublisher;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.Offsets;
import dev.streamjudge.stream.lane.Grader;
import dev.streamjudge.stream.lane.StartingPoint;
import dev.streamjudge.stream.lane.StartingPoint.From;
import dev.streamjudge.stream.record.SubmitterHeaders;
import dev.streamjudge.stream.topology.Lanes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class AuditTest {
    @AutoClose
    private final Cluster cluster = TestBroker.newCluster(Map.of());

    private final List<String> named = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    private AuditSummary audit(Remedy remedy) {
        named.clear();
        warnings.clear();
        return new Audit(cluster, finding -> named.add(finding.standing() + " " + finding.id()), warnings::add)
                .run(remedy);
    }

    private void moveFastLanePast(List<Origin> sent, int further) {
        Origin last = sent.get(sent.size() - 1);
        var offsets = Map.of(Offsets.partitionOf(last), new OffsetAndMetadata(last.offset() + 1 + further));
        Cluster.await(
                "cannot move",
                cluster.admin()
                        .alterConsumerGroupOffsets(Lanes.FAST.applicationId(cluster.topics()), offsets)
                        .all());
    }

    private void publishAgain(Verdict old, String run) {
        try (VerdictPublisher publisher = new VerdictPublisher(cluster)) {
            Verdict again = new Verdict(
                    old.id(), old.problem(), old.judgedAt(), old.judgement(), old.details(), old.origin(), run);
            publisher.add(again, SubmitterHeaders.NONE);
            publisher.flush();
        }
    }

    @Test
    void whatIsMissingIsGradedOnceUnderItsOwnOriginHoweverOftenItIsRepaired() {
        List<Origin> lost = Grading.sendEachKind(cluster, "lost");
        assertThat(audit(Remedy.NONE).counts()).isEqualTo(Map.of(WAITING, 3L));
        moveFastLanePast(lost, 0);

        assertThat(audit(Remedy.NONE).isSound()).isFalse();
        assertThat(named)
                .containsExactly("NO_OUTCOME AC lost", "NO_OUTCOME CE lost", "NO_OUTCOME unknown-problem lost");
        assertThat(audit(Remedy.GRADE).resubmitted()).isEqualTo(3);
        assertThat(audit(Remedy.GRADE)).isEqualTo(new AuditSummary(Map.of(WAITING, 3L), 0));
        try (Grader fastOnly = Grading.start(cluster)) {
            Grading.awaitIdle(cluster, fastOnly.failure(), List.of(Lanes.FAST));
        }
        assertThat(audit(Remedy.GRADE)).isEqualTo(new AuditSummary(Map.of(ONE_OUTCOME, 2L, WAITING, 1L), 0));

        // Lanes that lose their offsets do not take up a finished repair again.
        Cluster.await(
                "cannot delete",
                cluster.admin()
                        .deleteConsumerGroups(List.of(Lanes.FAST.applicationId(cluster.topics())))
                        .all());
        new StartingPoint(cluster).settle(From.UNGRADED);
        Grading.gradeAll(cluster);

        List<Outcome> outcomes = Events.outcomes(cluster);
        assertThat(outcomes).extracting(Outcome::origin).containsExactlyInAnyOrderElementsOf(lost);
        assertThat(outcomes).map(Grading::idOf).containsExactlyInAnyOrder("AC lost", "CE lost", "unknown-problem lost");

        Verdict answer = Events.verdicts(cluster).get(0);
        publishAgain(answer, "a replay");
        assertThat(audit(Remedy.NONE).counts()).isEqualTo(Map.of(ONE_OUTCOME, 3L));
        publishAgain(answer, null);
        assertThat(audit(Remedy.GRADE)).isEqualTo(new AuditSummary(Map.of(ONE_OUTCOME, 2L, SEVERAL_OUTCOMES, 1L), 0));
        assertThat(named).containsExactly("SEVERAL_OUTCOMES AC lost");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aSecondRepairStopsTheFirstAndSendsOnlyTheRest() {
        moveFastLanePast(Grading.sendEachKind(cluster, "lost"), 0);
        try (Repair first = new Repair(cluster, warnings::add);
                TopicScan scan = new TopicScan(cluster, cluster.topics().submissions())) {
            first.resubmit(scan.next());
            first.flush();
            first.resubmit(scan.next());

            assertThat(audit(Remedy.GRADE).resubmitted()).isEqualTo(2);
            assertThatThrownBy(first::flush).isInstanceOf(ClusterException.class);
        }
        List<String> queued = new ArrayList<>();
        try (TopicScan scan = new TopicScan(cluster, cluster.topics().results())) {
            scan.forEach(record -> queued.add(Grading.idOf(record.value())));
        }
        assertThat(queued).containsExactly("AC lost", "CE lost", "unknown-problem lost");
    }

    @Test
    void nothingInFlightIsTakenForMissing() {
        try (Grader grader = Grading.start(cluster)) {
            assertThat(grader.start(cluster.topics().slowLanes())).isEmpty();
            CompletableFuture<Void> sending = CompletableFuture.runAsync(() -> {
                for (int round = 0; round < 25; round++) {
                    Grading.sendEachKind(cluster, "round" + round);
                }
            });
            Events.until("all outcomes", () -> {
                AuditSummary summary = audit(Remedy.GRADE);
                assertThat(named).isEmpty();
                assertThat(warnings).isEmpty();
                return summary.count(ONE_OUTCOME) == 75;
            });
            sending.join();
        }
    }

    @Test
    void whatWasSkippedIsNeitherCountedNorRepaired() {
        Grading.send(cluster, "key", Grading.answer("skipped"), Grading.answer("skipped too"));
        new StartingPoint(cluster).settle(From.LATEST);
        List<Origin> graded = Grading.send(cluster, "key", Grading.answer("graded"));
        Grading.gradeAll(cluster);
        assertThat(audit(Remedy.GRADE)).isEqualTo(new AuditSummary(Map.of(SKIPPED, 2L, ONE_OUTCOME, 1L), 0));
        assertThat(Events.outcomes(cluster)).extracting(Outcome::origin).isEqualTo(graded);

        moveFastLanePast(Grading.send(cluster, "key", Grading.answer("skipped by hand")), 0);
        assertThat(audit(Remedy.SKIP).count(NO_OUTCOME)).isEqualTo(1);
        assertThat(audit(Remedy.GRADE)).isEqualTo(new AuditSummary(Map.of(SKIPPED, 3L, ONE_OUTCOME, 1L), 0));
    }

    @Test
    void anOffsetPastTheEndStopsTheLaneUntilItIsRepairedAndNoOriginIsUsedTwice() throws Exception {
        List<Origin> sent = new ArrayList<>(Grading.send(cluster, "key", Grading.answer("old")));
        Grading.gradeAll(cluster);
        moveFastLanePast(sent, 5);
        String torn = Offsets.partitionOf(sent.get(0)) + " has lost its last records";

        assertThatThrownBy(() -> new StartingPoint(cluster).settle(null)).hasMessageContainingAll(torn, "--repair");
        try (Grader grader = Grading.start(cluster)) {
            assertThat(grader.failure().get(3, TimeUnit.MINUTES)).hasMessageContaining(torn);
        }
        audit(Remedy.NONE);
        assertThat(warnings).singleElement().asString().contains(torn);

        audit(Remedy.GRADE);
        new StartingPoint(cluster).settle(null);
        sent.addAll(Grading.send(cluster, "key", Grading.answer("new")));
        Grading.gradeAll(cluster);

        assertThat(sent.get(1).offset()).isGreaterThanOrEqualTo(6);
        assertThat(Events.outcomes(cluster)).extracting(Outcome::origin).isEqualTo(sent);
    }
}
