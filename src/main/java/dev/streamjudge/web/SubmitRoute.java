package dev.streamjudge.web;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.web.Service.LaneCard;
import dev.streamjudge.web.http.Refusal;
import dev.streamjudge.web.http.Reply;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jetty.server.Request;

/** {@code POST /submissions}: checks everything, then produces it, then answers. */
final class SubmitRoute {
    /** For all bodies together. Text can take twice its bytes on the heap, and is copied once more for Kafka. */
    private static final int BUDGET_BYTES = 40 << 20;

    /** Charged for each request, which bounds the queue of those that wait to be produced. */
    private static final int REQUEST_BYTES = 8 << 10;

    private static final Duration MAX_QUEUE_TIME = Duration.ofSeconds(10);

    private final Service service;
    private final VerdictView view;
    private final Executor producers;
    private final BodyBudget budget = new BodyBudget(BUDGET_BYTES);
    private final BacklogLimit fast;
    private final BacklogLimit slow;

    /** Producing blocks, so it has threads of its own: the other routes answer even while Kafka does not. */
    SubmitRoute(WebOptions options, Service service, VerdictView view, Executor producers) {
        this.service = service;
        this.view = view;
        this.producers = producers;
        fast = new BacklogLimit("fast", options.maxFastBacklog(), () -> lag(service, "fast"), view::has);
        slow = new BacklogLimit("slow", options.maxSlowBacklog(), () -> lag(service, "slow"), view::has);
    }

    private static long lag(Service service, String name) {
        return service.lanes().stream()
                .filter(lane -> lane.name().equals(name))
                .mapToLong(LaneCard::lag)
                .sum();
    }

    int bytesHeld() {
        return budget.held();
    }

    CompletableFuture<Reply> post(Request request) {
        Batch.checkSize(request.getLength());
        String encoding = request.getHeaders().get("Content-Encoding");
        if (encoding != null && !encoding.equalsIgnoreCase("identity")) {
            throw new Refusal(415, "compressed", "send the body without Content-Encoding");
        }
        BodyBudget.Share share = budget.open();
        share.take(REQUEST_BYTES);
        return Upload.read(request, new Batch(service, share))
                .thenCompose(this::enqueue)
                .whenComplete((reply, failure) -> share.close());
    }

    private CompletableFuture<Reply> enqueue(List<Submission> submissions) {
        long queuedAt = System.nanoTime();
        return CompletableFuture.supplyAsync(
                () -> {
                    if (System.nanoTime() - queuedAt > MAX_QUEUE_TIME.toNanos()) {
                        throw unavailable("Kafka is slow to take earlier submissions; none of these was stored");
                    }
                    return produce(submissions);
                },
                producers);
    }

    private Reply produce(List<Submission> submissions) {
        List<String> ids = submissions.stream().map(Submission::id).toList();
        Map<Boolean, List<Integer>> bySlowness = IntStream.range(0, ids.size())
                .boxed()
                .collect(Collectors.partitioningBy(i -> service.isSlow(submissions.get(i))));
        List<Integer> fastItems = bySlowness.getOrDefault(false, List.of());
        List<Integer> slowItems = bySlowness.getOrDefault(true, List.of());
        if (fastItems.isEmpty()) {
            // The slow lane's records pass through the fast lane first.
            fast.requireRoom(1);
        }
        try (BacklogLimit.Reservation fastRoom = fast.reserve(fastItems.size());
                BacklogLimit.Reservation slowRoom = slow.reserve(slowItems.size());
                VerdictView.Posting posting = view.post(ids)) {
            List<Origin> origins = service.submit(submissions);
            posting.stored(origins);
            fastRoom.fill(fastItems.stream().map(origins::get).toList());
            slowRoom.fill(slowItems.stream().map(origins::get).toList());
        } catch (IOException e) {
            throw unavailable("Kafka did not confirm the submissions, though it may have some: " + e.getMessage());
        }
        return Reply.json(202, Map.of("ids", ids));
    }

    private static Refusal unavailable(String message) {
        return new Refusal(503, "unavailable", message).retryAfter(5);
    }
}
