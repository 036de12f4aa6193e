package dev.streamjudge.web;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.web.Service.LaneCard;
import dev.streamjudge.web.http.Refusal;
import dev.streamjudge.web.http.Reply;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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

    private static final String FAST = "fast";
    private static final List<String> TRACE_HEADERS = List.of("traceparent", "tracestate");

    /** Every record of a request repeats them. The specification of these headers asks for no more than 512. */
    private static final int MAX_TRACE_LENGTH = 1024;

    private final Service service;
    private final VerdictView view;
    private final Executor producers;
    private final BodyBudget budget = new BodyBudget(BUDGET_BYTES);
    private final Map<String, BacklogLimit> limits = new TreeMap<>();

    /** Producing blocks, so it has threads of its own: the other routes answer even while Kafka does not. */
    SubmitRoute(WebOptions options, Service service, VerdictView view, Executor producers) {
        this.service = service;
        this.view = view;
        this.producers = producers;
        for (String lane : List.of(FAST, "slow", "bulk")) {
            // Bulk work holds up nobody, so as much of it may wait as of answers.
            long limit = lane.equals("slow") ? options.maxSlowBacklog() : options.maxFastBacklog();
            limits.put(lane, new BacklogLimit(lane, limit, () -> lag(service, lane), view::has));
        }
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
        Map<String, String> trace = traceOf(request);
        BodyBudget.Share share = budget.open();
        share.take(REQUEST_BYTES);
        return Upload.read(request, new Batch(service, share))
                .thenCompose(submissions -> enqueue(submissions, trace))
                .whenComplete((reply, failure) -> share.close());
    }

    private static Map<String, String> traceOf(Request request) {
        Map<String, String> trace = new LinkedHashMap<>();
        for (String name : TRACE_HEADERS) {
            String text = String.join(",", request.getHeaders().getValuesList(name));
            if (!text.isEmpty() && text.length() <= MAX_TRACE_LENGTH) {
                trace.put(name, text);
            }
        }
        return trace;
    }

    private CompletableFuture<Reply> enqueue(List<Submission> submissions, Map<String, String> headers) {
        long queuedAt = System.nanoTime();
        return CompletableFuture.supplyAsync(
                () -> {
                    if (System.nanoTime() - queuedAt > MAX_QUEUE_TIME.toNanos()) {
                        throw unavailable("Kafka is slow to take earlier submissions; none of these was stored");
                    }
                    return produce(submissions, headers);
                },
                producers);
    }

    private Reply produce(List<Submission> submissions, Map<String, String> headers) {
        List<String> ids = submissions.stream().map(Submission::id).toList();
        Map<String, List<Integer>> byLane = IntStream.range(0, ids.size())
                .boxed()
                .collect(Collectors.groupingBy(i -> service.laneOf(submissions.get(i))));
        Map<String, BacklogLimit.Reservation> rooms = new HashMap<>();
        try (VerdictView.Posting posting = view.post(ids)) {
            limits.forEach((lane, limit) -> {
                List<Integer> items = byLane.getOrDefault(lane, List.of());
                if (items.isEmpty() && lane.equals(FAST)) {
                    // The records of the other lanes pass through this one first.
                    limit.requireRoom(1);
                }
                rooms.put(lane, limit.reserve(items.size()));
            });
            List<Origin> origins = service.submit(submissions, headers);
            posting.stored(origins);
            rooms.forEach((lane, room) -> room.fill(byLane.getOrDefault(lane, List.of()).stream()
                    .map(origins::get)
                    .toList()));
        } catch (IOException e) {
            throw unavailable("Kafka did not confirm the submissions, though it may have some: " + e.getMessage());
        } finally {
            rooms.values().forEach(BacklogLimit.Reservation::close);
        }
        return Reply.json(202, Map.of("ids", ids));
    }

    private static Refusal unavailable(String message) {
        return new Refusal(503, "unavailable", message).retryAfter(5);
    }
}
