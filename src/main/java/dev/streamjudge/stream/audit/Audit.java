package dev.streamjudge.stream.audit;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.OptionalTopics;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.SlowLane;
import dev.streamjudge.stream.topology.Topics;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Compares every submission with its outcomes, while graders may be at work.
 *
 * @param findings hears of each submission with no outcome or several, as it is found
 * @param warnings is given a sentence for each other thing that is amiss
 */
public record Audit(Cluster cluster, Consumer<AuditFinding> findings, Consumer<String> warnings) {
    /** What to do about the submissions that have no outcome. */
    public enum Remedy {
        NONE,
        GRADE,
        /** Note them as skipped, so that no later audit counts them. */
        SKIP
    }

    /** A submission with no outcome or several, and its id if that can be read. */
    public record AuditFinding(
            Standing standing, Origin origin, @Nullable String id) {}

    /** How many submissions stand how, and how many were handed to the graders again. */
    public record AuditSummary(Map<Standing, Long> counts, long resubmitted) {
        public long count(Standing standing) {
            return counts.getOrDefault(standing, 0L);
        }

        public boolean isSound() {
            return count(Standing.NO_OUTCOME) == 0 && count(Standing.SEVERAL_OUTCOMES) == 0;
        }
    }

    public AuditSummary run(Remedy remedy) {
        boolean blindToBulk = OptionalTopics.findBulkWork(cluster) == OptionalTopics.TopicState.DENIED;
        Topics topics = cluster.topics();
        try (TopicLogs logs = new TopicLogs(cluster);
                Repair repair = remedy == Remedy.GRADE ? new Repair(cluster, warnings) : null;
                TopicScan submissions = new TopicScan(cluster, topics.submissions())) {
            Ledger ledger = new Ledger(logs);
            Map<TopicPartition, Long> committed = follow(logs, ledger);
            attendToTornLogs(logs, ledger, committed, repair);
            warnOfBlindSpots(logs, ledger, committed);

            Map<Standing, Long> counts = new EnumMap<>(Standing.class);
            OffsetRanges toSkip = new OffsetRanges();
            submissions.forEach(record -> {
                Standing standing = ledger.standingOf(record.origin(), committed);
                counts.merge(standing, 1L, Long::sum);
                boolean missing = standing == Standing.NO_OUTCOME;
                if (missing || standing == Standing.SEVERAL_OUTCOMES) {
                    findings.accept(new AuditFinding(standing, record.origin(), record.submittedId()));
                }
                // It may wait where this principal cannot look, and would then get two verdicts.
                boolean lost = missing
                        && !(blindToBulk
                                && record.submission()
                                        .filter(Submission::isBulk)
                                        .isPresent());
                if (lost && repair != null) {
                    repair.resubmit(record);
                }
                toSkip.offer(record.origin(), lost && remedy == Remedy.SKIP);
            });
            Skips.write(cluster, toSkip.toList());
            if (blindToBulk && counts.containsKey(Standing.NO_OUTCOME)) {
                warnings.accept(
                        "this principal may not read " + topics.work(Lanes.BULK)
                                + ", so bulk submissions that wait there count as having no outcome, and none is repaired or skipped");
            }
            return new AuditSummary(counts, repair == null ? 0 : repair.flush());
        }
    }

    /**
     * Reads the topics in the order in which a submission passes through them, and returns the lanes' offsets.
     *
     * <p>A lane commits its offset in one transaction with what it writes. So a record is either still ahead of the
     * offset that is read here, or already on a topic that is read later. A resubmission starts on the results topic,
     * which is therefore read twice.
     */
    private Map<TopicPartition, Long> follow(TopicLogs logs, Ledger ledger) {
        Topics topics = cluster.topics();
        Map<TopicPartition, Long> committed = logs.committed(Lanes.FAST);
        ledger.readWaiting(topics.results(), committed);
        for (SlowLane lane : topics.slowLanes()) {
            committed.putAll(logs.committed(lane));
            ledger.readWaiting(topics.work(lane), committed);
        }
        ledger.readWaiting(topics.results(), logs.committed(Lanes.FAST));
        Skips.read(cluster).toList().forEach(ledger::addSkipped);
        ledger.readOutcomes(Map.of());
        return committed;
    }

    private void attendToTornLogs(
            TopicLogs logs, Ledger ledger, Map<TopicPartition, Long> committed, @Nullable Repair repair) {
        Map<TopicPartition, Long> used = new HashMap<>(committed);
        ledger.used().forEach((partition, offset) -> used.merge(partition, offset, Math::max));
        for (TornLog log : TornLog.among(used, logs.ends(cluster.topics().all()))) {
            if (repair == null) {
                warnings.accept(log.describeWithCure());
                continue;
            }
            long offset = committed.getOrDefault(log.partition(), 0L);
            if (offset > log.end()) {
                // The lane's own commit names the leader epoch of a record that is gone.
                repair.commit(Map.of(log.partition(), offset));
            }
            repair.fill(log);
        }
    }

    private void warnOfBlindSpots(TopicLogs logs, Ledger ledger, Map<TopicPartition, Long> committed) {
        Topics topics = cluster.topics();
        String fastId = Lanes.FAST.applicationId(topics);
        if (committed.isEmpty()
                && !ledger.used().isEmpty()
                && logs.committed(Lanes.FAST).isEmpty()) {
            warnings.accept("the group " + fastId + " has no offsets, so all that has no outcome counts as waiting");
        }
        for (String topic : topics.outcomes()) {
            if (logs.hasDeletedRecords(topic)) {
                warnings.accept("the oldest records of " + topic
                        + " have been deleted, so their submissions count as having no outcome");
            }
        }
    }
}
