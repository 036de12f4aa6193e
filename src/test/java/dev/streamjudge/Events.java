package dev.streamjudge;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.stream.client.OutcomeCursor;
import dev.streamjudge.stream.client.OutcomeFeed;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Sends to and reads from a real broker, for tests. */
public final class Events {
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private Events() {}

    public static List<Origin> send(Cluster cluster, List<Submission> submissions) {
        try (SubmissionSender sender = new SubmissionSender(cluster)) {
            return submissions.stream()
                    .map(submission -> sender.send(submission.problem(), SubmissionJson.write(submission), Map.of()))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();
        }
    }

    /** Returns all that is committed on the verdicts and rejections topics now. */
    public static List<Outcome> outcomes(Cluster cluster) {
        List<Outcome> outcomes = new ArrayList<>();
        for (String topic :
                List.of(cluster.topics().verdicts(), cluster.topics().rejections())) {
            try (TopicScan scan = new TopicScan(cluster, topic)) {
                scan.forEach(entry -> outcomes.add(entry.outcome().orElseThrow()));
            }
        }
        return outcomes;
    }

    public static List<Verdict> verdicts(Cluster cluster) {
        return outcomes(cluster).stream()
                .filter(Verdict.class::isInstance)
                .map(Verdict.class::cast)
                .toList();
    }

    /** Waits until the topics hold at least so many outcomes, and returns them in their order of arrival. */
    public static List<Outcome> await(Cluster cluster, int count) {
        BlockingQueue<Outcome> outcomes = new LinkedBlockingQueue<>();
        try (OutcomeFeed feed = new OutcomeFeed(cluster, Integer.MAX_VALUE, new OutcomeCursor(), outcomes::add)) {
            until(count + " outcomes", () -> {
                if (feed.failure().isDone()) {
                    throw feed.failure().join();
                }
                return outcomes.size() >= count;
            });
        }
        return List.copyOf(outcomes);
    }

    /** Waits for a condition. The patience is for a busy machine: no test depends on how soon it holds. */
    public static void until(String what, BooleanSupplier condition) {
        for (long start = System.nanoTime(); !condition.getAsBoolean(); LockSupport.parkNanos(10_000_000)) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new AssertionError("waited in vain for " + what);
            }
        }
    }
}
