package dev.streamjudge.stream.audit;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.stream.client.OriginSet;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Offsets;
import dev.streamjudge.stream.record.WorkRecord;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.common.TopicPartition;

/** What the topics that the lanes write say of each submission, at three bits an offset. */
final class Ledger {
    /** No crash loses this many records, so an origin that is further past the end of its partition is made up. */
    private static final long MAX_LOST = 10_000_000;

    private final TopicLogs logs;
    private final Map<TopicPartition, Long> ends;
    private final OriginSet judged = new OriginSet();
    private final OriginSet doubled = new OriginSet();
    private final OriginSet waiting = new OriginSet();
    private final OffsetRanges skipped = new OffsetRanges();
    private final Map<TopicPartition, Long> used = new HashMap<>();

    Ledger(TopicLogs logs) {
        this.logs = logs;
        this.ends = logs.ends(List.of(logs.topics().submissions()));
    }

    void readOutcomes(Map<TopicPartition, Long> from) {
        for (String topic : logs.topics().outcomes()) {
            try (TopicScan scan = logs.scan(topic, from)) {
                scan.forEach(record -> record.outcome().ifPresent(this::add));
            }
        }
    }

    private void add(Outcome outcome) {
        boolean replayed = outcome instanceof Verdict verdict && verdict.run() != null;
        if (noteUse(outcome.origin()) && !replayed && !judged.add(outcome.origin())) {
            doubled.add(outcome.origin());
        }
    }

    /** Takes the records of a private topic as waiting, from a lane's offsets on. */
    void readWaiting(String topic, Map<TopicPartition, Long> from) {
        try (TopicScan scan = logs.scan(topic, from)) {
            scan.forEach(record -> originOf(record).ifPresent(waiting::add));
        }
    }

    void addWaiting(OriginSet origins) {
        waiting.addAll(origins);
    }

    void addSkipped(OffsetSpan range) {
        if (noteUse(new Origin(range.partition().topic(), range.partition().partition(), range.end() - 1))) {
            skipped.add(range);
        }
    }

    /** Returns the submission that a record of a private topic stems from. */
    Optional<Origin> originOf(ScannedRecord record) {
        Optional<Origin> origin = WorkRecord.originIn(record.headers());
        if (origin.isEmpty() && record.origin().topic().equals(logs.topics().results())) {
            origin = record.outcome().map(Outcome::origin);
        }
        return origin.filter(this::noteUse);
    }

    /** Returns false if no submission of this installation can have had this origin. */
    private boolean noteUse(Origin origin) {
        TopicPartition partition = Offsets.partitionOf(origin);
        Long end = ends.get(partition);
        if (end == null || origin.offset() < 0 || origin.offset() >= end + MAX_LOST) {
            return false;
        }
        used.merge(partition, origin.offset() + 1, Math::max);
        return true;
    }

    /** Returns, for each partition of the submissions, the offset after the last one that some other record names. */
    Map<TopicPartition, Long> used() {
        return Map.copyOf(used);
    }

    boolean hasOutcomeOrWillGetOne(Origin origin) {
        return judged.contains(origin) || waiting.contains(origin);
    }

    /** Judges a submission, given the offsets from which the fast lane goes on. */
    Standing standingOf(Origin origin, Map<TopicPartition, Long> next) {
        if (judged.contains(origin)) {
            return doubled.contains(origin) ? Standing.SEVERAL_OUTCOMES : Standing.ONE_OUTCOME;
        } else if (waiting.contains(origin)) {
            return Standing.WAITING;
        } else if (skipped.contains(origin)) {
            return Standing.SKIPPED;
        }
        return origin.offset() >= next.getOrDefault(Offsets.partitionOf(origin), 0L)
                ? Standing.WAITING
                : Standing.NO_OUTCOME;
    }
}
