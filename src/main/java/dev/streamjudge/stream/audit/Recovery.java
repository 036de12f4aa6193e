package dev.streamjudge.stream.audit;

import dev.streamjudge.event.Origin;
import dev.streamjudge.stream.client.OriginSet;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.Offsets;
import dev.streamjudge.stream.topology.Lane;
import dev.streamjudge.stream.topology.Topics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.common.TopicPartition;

/**
 * Makes the logs of one installation agree again, on a broker that has no other client and no open transaction.
 *
 * <p>Any log may have lost its tail, that of the offsets too. So the lanes' offsets are worked out from what the topics
 * hold, such that each submission without an outcome waits in exactly one place, and no other waits anywhere. Every
 * step can be taken twice, so a recovery that is cut short is simply begun again.
 */
final class Recovery {
    /** Which submissions without an outcome may have been skipped by a release that kept no note of it. */
    enum Suspicion {
        NONE,
        /** Those before a partition's first outcome. A crash explains the others. */
        LEADING,
        ALL
    }

    private final TopicLogs logs;
    private final Topics topics;
    private final Checkpoint checkpoint;
    private final Consumer<String> warnings;
    private final Ledger ledger;
    private final Map<TopicPartition, Long> committed = new HashMap<>();
    private final Map<TopicPartition, Long> next = new HashMap<>();
    private long compared;

    Recovery(TopicLogs logs, Checkpoint checkpoint, Consumer<String> warnings) {
        this.logs = logs;
        this.topics = logs.topics();
        this.checkpoint = checkpoint;
        this.warnings = warnings;
        this.ledger = new Ledger(logs);
    }

    /**
     * Recovers, and returns how many submissions it compared.
     *
     * @param from the checkpoint's ends if no log has lost anything before them, or else none
     */
    long run(Map<TopicPartition, Long> from, Suspicion suspicion) {
        Cluster cluster = logs.cluster();
        topics.lanes().forEach(lane -> committed.putAll(logs.committed(lane)));
        readSkips(from);
        ledger.readOutcomes(from);
        findNextOffsets(from);
        try (Repair repair = new Repair(cluster, warnings)) {
            moveLanes(repair);
            resubmitMissing(repair, from, suspicion);
        }
        // A commit returns before it has reached every partition, and this waits until it has.
        Cluster.await(
                "cannot finish the recovery",
                cluster.admin()
                        .fenceProducers(List.of(Repair.transactionalId(topics)))
                        .all());
        return compared;
    }

    private void readSkips(Map<TopicPartition, Long> from) {
        Skips.read(logs.cluster(), from).forEach(checkpoint.skipped()::add);
        checkpoint.skipped().toList().forEach(ledger::addSkipped);
    }

    /** Goes against the flow, so that of two copies of a submission the one that has come further is kept. */
    private void findNextOffsets(Map<TopicPartition, Long> from) {
        for (Lane lane : topics.lanes()) {
            for (TopicPartition partition : logs.ends(lane.sourceTopics(topics)).keySet()) {
                next.put(partition, Math.max(committed.getOrDefault(partition, 0L), from.getOrDefault(partition, 0L)));
            }
        }
        passOverFinished(topics.results());
        topics.allWork().forEach(this::passOverFinished);
        // The fast lane goes through a partition in order, so it had passed all before the last that left a trace.
        next.replaceAll((partition, offset) -> partition.topic().equals(topics.submissions())
                ? Math.max(offset, checkpoint.ends().getOrDefault(partition, 0L))
                : offset);
        ledger.used().forEach((partition, offset) -> next.merge(partition, offset, Math::max));
    }

    /** Moves each partition's offset past its last record that must not be processed, and takes the rest as waiting. */
    private void passOverFinished(String topic) {
        OriginSet ahead = new OriginSet();
        int partition = -1;
        try (TopicScan scan = logs.scan(topic, next)) {
            for (ScannedRecord record = scan.next(); record != null; record = scan.next()) {
                Origin place = record.origin();
                if (place.partition() != partition) {
                    partition = place.partition();
                    ledger.addWaiting(ahead);
                    ahead.clear();
                }
                Origin origin = ledger.originOf(record).orElse(null);
                if (origin != null && (ledger.hasOutcomeOrWillGetOne(origin) || !ahead.add(origin))) {
                    next.put(Offsets.partitionOf(place), place.offset() + 1);
                    ahead.clear();
                }
            }
        }
        ledger.addWaiting(ahead);
    }

    private void moveLanes(Repair repair) {
        Map<TopicPartition, Long> ends = logs.ends(topics.all());
        List<TornLog> torn = TornLog.among(next, ends);
        Map<TopicPartition, Long> moved = new HashMap<>(next);
        moved.entrySet()
                .removeIf(offset -> !logs.holdsRecord(
                        offset.getKey(),
                        committed.getOrDefault(offset.getKey(), 0L),
                        Math.min(offset.getValue(), ends.getOrDefault(offset.getKey(), 0L))));
        if (!moved.isEmpty()) {
            warnings.accept("partitions in which the lanes' offsets were behind what is done, and were moved on: "
                    + moved.size());
        }
        torn.forEach(log -> moved.put(log.partition(), log.used()));
        // Lanes that have never run keep having no offsets, so that --start-from still applies to them.
        if (next.values().stream().anyMatch(offset -> offset > 0)) {
            next.forEach((partition, offset) -> {
                if (!committed.containsKey(partition)) {
                    moved.put(partition, offset);
                }
            });
        }
        // The other offsets stay as they are, since their metadata is the lanes' own.
        repair.commit(moved);
        torn.forEach(repair::fill);
        if (torn.stream().anyMatch(log -> log.partition().topic().equals(topics.submissions()))) {
            warnings.accept("submissions that had been acknowledged are gone; check that the disk honours flushes");
        }
    }

    private void resubmitMissing(Repair repair, Map<TopicPartition, Long> from, Suspicion suspicion) {
        long doubled = 0;
        long leftAlone = 0;
        int lastWithOutcome = -1;
        try (TopicScan scan = new TopicScan(
                logs.cluster(),
                topics.submissions(),
                partition -> from.getOrDefault(partition, 0L),
                partition -> next.getOrDefault(partition, 0L))) {
            for (ScannedRecord record = scan.next(); record != null; record = scan.next(), compared++) {
                Origin origin = record.origin();
                Standing standing = ledger.standingOf(origin, next);
                boolean missing = standing == Standing.NO_OUTCOME;
                lastWithOutcome = missing ? lastWithOutcome : origin.partition();
                boolean suspect = suspicion == Suspicion.ALL
                        || (suspicion == Suspicion.LEADING && lastWithOutcome != origin.partition())
                        || checkpoint.unexplained().contains(origin);
                checkpoint.unexplained().offer(origin, missing && suspect);
                if (missing && suspect) {
                    leftAlone++;
                } else if (missing) {
                    repair.resubmit(record);
                } else if (standing == Standing.SEVERAL_OUTCOMES) {
                    doubled++;
                }
            }
        }
        warnOf(repair.flush(), "that had lost their outcome, and are graded again");
        warnOf(doubled, "with more than one outcome, which `streamjudge audit` names");
        warnOf(
                leftAlone,
                "without an outcome that an earlier release may have skipped, and that only `streamjudge audit"
                        + " --repair` grades");
    }

    private void warnOf(long count, String which) {
        if (count > 0) {
            warnings.accept("records on " + topics.submissions() + " " + which + ": " + count);
        }
    }
}
