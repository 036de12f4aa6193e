package dev.streamjudge.batch.history;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.stream.client.OriginLongs;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import java.time.Instant;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.apache.commons.codec.digest.MurmurHash3;

/**
 * Decides which outcome of each submission counts, in whatever order the partitions are read. A verdict beats a rejection,
 * and a replay's verdict beats the first. Among equals the later one wins: by its place within a partition, and else by its
 * time, since a problem moves to another partition when it is renamed or partitions are added. The place comes first
 * because an earlier release dated a replay's verdicts by its host's clock alone. The index has the same rule, in SQL.
 */
public final class Standings {
    private static final int TIME_BITS = 47;
    private static final int PARTITION_BITS = 14;
    private static final long TIME_MASK = (1L << TIME_BITS) - 1;

    /** The rank, the partition and the time, in that order. */
    private final OriginLongs keys = new OriginLongs();

    /** Returns whether this outcome counts, of those that were offered so far. */
    public boolean offer(Outcome outcome, int partition) {
        long rank = outcome instanceof Verdict verdict ? verdict.run() == null ? 2 : 3 : 1;
        long millis = outcome instanceof Verdict verdict ? verdict.judgedAt().toEpochMilli() & TIME_MASK : 0;
        long rankAndPartition = (rank << PARTITION_BITS) | (partition % (1 << PARTITION_BITS));
        long before = keys.get(outcome.origin());
        long rankBefore = before >> (TIME_BITS + PARTITION_BITS);
        boolean counts = rank > rankBefore
                || (rank == rankBefore && (before >> TIME_BITS == rankAndPartition || millis >= (before & TIME_MASK)));
        if (counts) {
            keys.put(outcome.origin(), (rankAndPartition << TIME_BITS) | millis);
        }
        return counts;
    }

    boolean has(Origin origin) {
        return keys.get(origin) != 0;
    }

    public Instant judgedAt(Origin origin) {
        return Instant.ofEpochMilli(keys.get(origin) & TIME_MASK);
    }

    /** Returns a time for a verdict that is to count in place of a submission's, whatever the hosts' clocks say. */
    public Instant timeToReplace(Origin origin, Instant wanted) {
        Instant least = judgedAt(origin).plusMillis(1);
        return wanted.isBefore(least) ? least : wanted;
    }

    /** Returns a number that tells a record from every other of its submission. */
    public static long stampOf(ScannedRecord record) {
        return MurmurHash3.hash128x64(Objects.requireNonNull(record.value()))[0];
    }

    /** Gives each outcome of a topic that is for a submission of this installation. */
    public static void forEachOutcome(Cluster cluster, String topic, BiConsumer<ScannedRecord, Outcome> action) {
        try (TopicScan scan = new TopicScan(cluster, topic)) {
            scan.forEach(record -> record.outcome()
                    .filter(outcome ->
                            outcome.origin().topic().equals(cluster.topics().submissions()))
                    .ifPresent(outcome -> action.accept(record, outcome)));
        }
    }
}
