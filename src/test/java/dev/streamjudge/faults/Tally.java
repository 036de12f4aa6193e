package dev.streamjudge.faults;

import dev.streamjudge.Events;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What the topics hold at the end, counted without the product's own audit.
 *
 * @param vanished ids that Kafka had acknowledged, and that are not where it said
 * @param missing ids without an outcome
 * @param doubled origins with more than one
 * @param wrong ids whose outcome is not the right one, or is another submission's
 */
record Tally(int submissions, List<String> vanished, List<String> missing, List<Origin> doubled, List<String> wrong) {
    static final String REJECTED = "rejected";

    static Tally of(Cluster cluster, Map<String, Origin> acknowledged) {
        Map<Origin, String> ids = new HashMap<>();
        try (TopicScan scan = new TopicScan(cluster, cluster.topics().submissions())) {
            scan.forEach(record -> ids.put(record.origin(), record.key()));
        }
        Map<Origin, List<Outcome>> outcomes =
                Events.outcomes(cluster).stream().collect(Collectors.groupingBy(Outcome::origin));
        List<String> missing = new ArrayList<>();
        List<String> wrong = new ArrayList<>();
        ids.forEach((origin, id) -> {
            if (!outcomes.containsKey(origin)) {
                missing.add(id + " at " + origin);
            } else if (!isRight(outcomes.get(origin).get(0), id)) {
                wrong.add(id + " got " + outcomes.get(origin).get(0));
            }
        });
        return new Tally(
                ids.size(),
                acknowledged.keySet().stream()
                        .filter(id -> !id.equals(ids.get(acknowledged.get(id))))
                        .toList(),
                missing,
                outcomes.keySet().stream()
                        .filter(origin -> outcomes.get(origin).size() > 1)
                        .toList(),
                wrong);
    }

    private static boolean isRight(Outcome outcome, String id) {
        return outcome instanceof Verdict verdict
                ? verdict.id().equals(id) && id.startsWith(verdict.code() + " ")
                : id.startsWith(REJECTED);
    }

    boolean isSound() {
        return vanished.isEmpty() && missing.isEmpty() && doubled.isEmpty() && wrong.isEmpty();
    }
}
