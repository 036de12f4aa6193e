package dev.streamjudge.stream.copy;

import dev.streamjudge.event.Origin;
import dev.streamjudge.stream.audit.OffsetRanges;
import dev.streamjudge.stream.audit.Repair;
import dev.streamjudge.stream.audit.Skips;
import dev.streamjudge.stream.client.OriginSet;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.CopyMark;
import dev.streamjudge.stream.cluster.LaneGroups;
import dev.streamjudge.stream.cluster.Offsets;
import dev.streamjudge.stream.cluster.OptionalTopics;
import dev.streamjudge.stream.cluster.Role;
import dev.streamjudge.stream.cluster.TopicAccess;
import dev.streamjudge.stream.cluster.TopicSetup;
import dev.streamjudge.stream.cluster.TopicWatch;
import dev.streamjudge.stream.publish.ProblemPublisher;
import dev.streamjudge.stream.record.WorkRecord;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Copies submissions, outcomes and published problems, and grades nothing. It only reads the source, which may be in use. */
public final class HistoryCopy {
    /**
     * What the target holds afterwards, and what was left out.
     *
     * @param before the records that an earlier try had copied
     * @param waiting the submissions without an outcome, which the target's graders will grade
     * @param erased the submissions of the authors who are left out
     * @param orphans the outcomes whose submission is not in the source
     */
    public record CopySummary(
            long submissions,
            long verdicts,
            long rejections,
            long problems,
            long before,
            long waiting,
            long erased,
            long orphans) {}

    private final Cluster source;
    private final Cluster target;
    private final Erasure erasure;
    private final Consumer<String> warnings;
    private final OriginMoves moves;
    private final OriginSet erased = new OriginSet();
    private final OriginSet copied = new OriginSet();
    private long erasedCount;
    private long orphans;

    public HistoryCopy(Cluster source, Cluster target, List<String> withoutAuthors, Consumer<String> warnings) {
        this.source = source;
        this.target = target;
        this.erasure = new Erasure(withoutAuthors);
        this.warnings = warnings;
        this.moves = new OriginMoves(source.topics(), target.topics());
    }

    public CopySummary run() throws IOException {
        erasure.requireEachIn(source);
        prepareTarget();
        List<TopicCopy> copies;
        // Opening it ends the transaction of a copy that was killed, so that what the target holds is final.
        try (Producer<byte[], byte[]> producer =
                target.newTransactionalProducer(Repair.transactionalId(target.topics()), Map.of())) {
            // The ends of the outcomes are fixed first, so that each of those has its submission in the copy.
            TopicCopy verdicts = new TopicCopy(source, target, Topics::verdicts, new OutcomeTransfer());
            TopicCopy rejections = new TopicCopy(source, target, Topics::rejections, new OutcomeTransfer());
            copies = List.of(
                    new TopicCopy(source, target, Topics::submissions, new SubmissionTransfer()), verdicts, rejections);
            copies.forEach(TopicCopy::verify);
            requireNoGrading();
            CopyMark.set(target);
            copies.forEach(copy -> copy.finish(producer));
        }
        long problems = ProblemPublisher.copy(source, target, warnings);
        Map<TopicPartition, Long> ends =
                Offsets.endsOfTopics(target, List.of(target.topics().submissions()), IsolationLevel.READ_UNCOMMITTED);
        long waiting;
        try (Repair repair = new Repair(target, warnings)) {
            if (!moves.allHaveOutcomes()) {
                handOverWaiting(repair);
            }
            handOverNewcomers(repair, ends);
            waiting = repair.flush();
        }
        CopyMark.clear(target, ends);
        erasure.warning().ifPresent(warnings);
        long before = copies.stream().mapToLong(TopicCopy::found).sum();
        return new CopySummary(
                copies.get(0).total(),
                copies.get(1).total(),
                copies.get(2).total(),
                problems,
                before,
                waiting,
                erasedCount,
                orphans);
    }

    private void prepareTarget() {
        Topics topics = source.topics();
        int keyed = Stream.of(topics.submissions(), topics.verdicts(), topics.rejections())
                .mapToInt(topic ->
                        TopicWatch.partitionsNow(source, List.of(topic)).size())
                .max()
                .orElseThrow();
        int work = TopicSetup.Partitions.forService(1).work();
        TopicAccess.prepare(target, Role.GRADER, new TopicSetup.Partitions(keyed, work));
        if (source.historyId().equals(target.historyId())) {
            throw new ClusterException("the target is the source itself; name another folder, cluster or prefix");
        } else if (LaneGroups.hasMembers(target, Lanes.FAST)) {
            throw new ClusterException(
                    "a grader is running on the target, and would grade what is copied; stop it first");
        }
    }

    /** What an earlier copy left waiting would get two outcomes if a grader had taken it further. */
    private void requireNoGrading() {
        OptionalTopics.findBulkWork(target);
        List<String> topics = new ArrayList<>(target.topics().allWork());
        topics.add(target.topics().results());
        for (String topic : topics) {
            try (TopicScan scan = new TopicScan(target, topic)) {
                scan.forEach(record -> {
                    if (WorkRecord.originIn(record.headers()).isPresent()
                            != topic.equals(target.topics().results())) {
                        throw new ClusterException(
                                "the target holds another history: graders have been at work on " + topic);
                    }
                });
            }
        }
    }

    /** Queues the submissions that have no outcome, apart from those that were skipped on purpose. */
    private void handOverWaiting(Repair repair) {
        OffsetRanges skipped = Skips.read(source);
        OffsetRanges toSkip = new OffsetRanges();
        try (TopicScan scan = new TopicScan(source, source.topics().submissions())) {
            scan.forEach(record -> moves.inTarget(record.origin()).ifPresent(origin -> {
                boolean open = moves.lacksOutcome(record.origin());
                toSkip.offer(origin, open && skipped.contains(record.origin()));
                if (open && !skipped.contains(record.origin())) {
                    repair.resubmit(new ScannedRecord(
                            origin, record.timestamp(), record.rawKey(), record.value(), record.headers()));
                }
            }));
            Skips.write(target, toSkip.toList());
        }
    }

    /** A producer may have begun to use the target during the copy, and the fast lane is about to be moved past its records. */
    private void handOverNewcomers(Repair repair, Map<TopicPartition, Long> ends) {
        try (TopicScan scan = new TopicScan(
                target, target.topics().submissions(), any -> 0, partition -> ends.getOrDefault(partition, 0L))) {
            scan.forEach(record -> {
                if (!copied.contains(record.origin())) {
                    repair.resubmit(record);
                }
            });
        }
    }

    private final class SubmissionTransfer implements TopicCopy.Transfer {
        @Override
        public @Nullable ScannedRecord rewrite(ScannedRecord record) {
            if (!erasure.covers(record)) {
                return record;
            }
            erased.add(record.origin());
            erasedCount++;
            return null;
        }

        @Override
        public void placed(Origin inSource, Origin inTarget) {
            moves.add(inSource, inTarget);
            copied.add(inTarget);
        }
    }

    private final class OutcomeTransfer implements TopicCopy.Transfer {
        @Override
        public @Nullable ScannedRecord rewrite(ScannedRecord record) {
            ScannedRecord moved = moves.moved(record).orElse(null);
            if (moved == null
                    && record.outcome()
                            .filter(outcome -> !erased.contains(outcome.origin()))
                            .isPresent()) {
                orphans++;
            }
            return moved;
        }

        @Override
        public void placed(Origin inSource, Origin inTarget) {}
    }
}
