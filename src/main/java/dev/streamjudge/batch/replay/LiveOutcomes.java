package dev.streamjudge.batch.replay;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.report.Row;
import dev.streamjudge.stream.client.OriginTable;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.topology.Topics;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The live outcome of every submission, from one pass over the verdicts and the rejections. */
final class LiveOutcomes {
    private static final LiveOutcome PENDING = new LiveOutcome.Pending();
    private static final LiveOutcome REJECTED = new LiveOutcome.Ungradable();

    /** All of a verdict that its live outcome depends on. */
    private record VerdictKind(
            String problem, Row.Previous verdict, @Nullable String language, String feedback) {}

    /** An outcome, with what orders it across partitions: a problem moves to another when partitions are added. */
    private record Placed(LiveOutcome live, int partition, long replayedAt) {}

    private final OriginTable<Placed> latest = new OriginTable<>();
    private final Map<VerdictKind, LiveOutcome> liveOutcomes = new HashMap<>();
    private final Map<Placed, Placed> shared = new HashMap<>();
    private final Predicate<Verdict> isCurrent;
    private Instant newestLive = Instant.MIN;
    private Feedback liveFeedback = Feedback.FULL;

    private LiveOutcomes(Predicate<Verdict> isCurrent) {
        this.isCurrent = isCurrent;
    }

    static LiveOutcomes read(Cluster cluster, Predicate<Verdict> isCurrent) {
        LiveOutcomes liveOutcomes = new LiveOutcomes(isCurrent);
        Topics topics = cluster.topics();
        for (String topic : List.of(topics.rejections(), topics.verdicts())) {
            try (TopicScan scan = new TopicScan(cluster, topic)) {
                scan.forEach(record -> record.outcome()
                        .filter(outcome -> outcome.origin().topic().equals(topics.submissions()))
                        .ifPresent(outcome ->
                                liveOutcomes.add(outcome, record.origin().partition())));
            }
        }
        return liveOutcomes;
    }

    LiveOutcome of(Origin origin) {
        Placed placed = latest.get(origin);
        return placed == null ? PENDING : placed.live();
    }

    /** Returns how much of the tests the live graders showed last. */
    Feedback liveFeedback() {
        return liveFeedback;
    }

    private void add(Outcome outcome, int partition) {
        Placed placed = new Placed(REJECTED, partition, 0);
        if (outcome instanceof Verdict verdict) {
            placed = new Placed(
                    liveOutcomeOf(verdict),
                    partition,
                    verdict.run() == null ? 0 : verdict.judgedAt().getEpochSecond());
            if (verdict.run() == null && verdict.judgedAt().isAfter(newestLive)) {
                newestLive = verdict.judgedAt();
                liveFeedback = Feedback.ofVerdict(verdict.judgement().settings().feedback());
            }
        }
        Placed before = latest.get(outcome.origin());
        if (before == null || before.partition() == partition || before.replayedAt() <= placed.replayedAt()) {
            latest.put(outcome.origin(), shared.computeIfAbsent(placed, Function.identity()));
        }
    }

    private LiveOutcome liveOutcomeOf(Verdict verdict) {
        Judgement.Execution execution = verdict.judgement().execution();
        VerdictKind kind = new VerdictKind(
                verdict.problem(),
                Row.Previous.of(verdict),
                execution == null ? null : execution.language(),
                verdict.judgement().settings().feedback());
        return liveOutcomes.computeIfAbsent(
                kind,
                first -> new LiveOutcome.Judged(
                        kind.verdict(),
                        Feedback.ofVerdict(kind.feedback()),
                        verdict.code() == VerdictCode.JE || !isCurrent.test(verdict)));
    }
}
