package dev.streamjudge.batch.history;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.record.WorkRecord;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * A submission with all its outcomes, the oldest first.
 *
 * @param submission null if the record cannot be read
 */
public record SubmissionHistory(
        Origin origin, Instant storedAt, @Nullable Submission submission, List<Outcome> outcomes) {
    /** An id that a producer gives to all its submissions must not fill the heap. */
    public static final int MAX_FOUND = 100;

    /** Returns the latest submissions that have this id or origin, the oldest first. */
    public static List<SubmissionHistory> find(Cluster cluster, String idOrOrigin) {
        Queue<SubmissionHistory> latest = new PriorityQueue<>(Comparator.comparing(SubmissionHistory::storedAt));
        try (TopicScan scan = new TopicScan(cluster, cluster.topics().submissions())) {
            scan.forEach(record -> {
                if (idOrOrigin.equals(record.submittedId()) || idOrOrigin.equals(WorkRecord.format(record.origin()))) {
                    Instant storedAt = Instant.ofEpochMilli(record.timestamp());
                    latest.add(new SubmissionHistory(
                            record.origin(), storedAt, record.submission().orElse(null), new ArrayList<>()));
                    if (latest.size() > MAX_FOUND) {
                        latest.remove();
                    }
                }
            });
        }
        Map<Origin, SubmissionHistory> byOrigin = new HashMap<>();
        latest.forEach(found -> byOrigin.put(found.origin(), found));
        for (String topic :
                latest.isEmpty() ? List.<String>of() : cluster.topics().outcomes()) {
            Standings.forEachOutcome(
                    cluster,
                    topic,
                    (record, outcome) -> Optional.ofNullable(byOrigin.get(outcome.origin()))
                            .ifPresent(found -> found.outcomes().add(outcome)));
        }
        latest.forEach(found -> found.outcomes()
                .sort(Comparator.comparing(outcome -> outcome instanceof Verdict verdict
                        ? verdict.run() == null ? Instant.EPOCH : verdict.judgedAt()
                        : Instant.MIN)));
        return latest.stream()
                .sorted(Comparator.comparing(SubmissionHistory::storedAt)
                        .thenComparing(found -> found.origin().offset()))
                .toList();
    }
}
