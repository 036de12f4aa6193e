package dev.streamjudge.web.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.io.Repeater;
import dev.streamjudge.web.events.OutcomeStream.PlacedOutcome;
import dev.streamjudge.web.http.HangUpWatch;
import dev.streamjudge.web.http.Query;
import dev.streamjudge.web.http.Refusal;
import dev.streamjudge.web.http.Reply;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.jspecify.annotations.Nullable;

/**
 * {@code GET /events}. Each client has a thread that reads the topics at the client's pace, so a slow one holds up nobody,
 * and nothing piles up for it.
 */
public final class EventsRoute implements AutoCloseable {
    private static final int MAX_STREAMS = 100;
    private static final Duration HEARTBEAT = Duration.ofSeconds(10);

    private final OutcomeStream.StreamOpener opener;
    private final Semaphore room = new Semaphore(MAX_STREAMS);
    private volatile boolean closed;

    public EventsRoute(OutcomeStream.StreamOpener opener) {
        this.opener = opener;
    }

    /** Writes to the response until the client or the server goes, unless it fails with a {@link Refusal} first. */
    public CompletableFuture<Void> stream(Request request, Response response) {
        // A browser repeats its first address when it reconnects, so the header comes first.
        String after = Stream.of(request.getHeaders().get("Last-Event-ID"), Query.text(request, "after"))
                .filter(text -> text != null && !text.isBlank())
                .findFirst()
                .orElse(null);
        if (!room.tryAcquire()) {
            throw Refusal.busy("there are " + MAX_STREAMS + " event streams already");
        }
        return CompletableFuture.runAsync(
                        () -> serve(request, response, after),
                        task -> Repeater.daemons("http-events").newThread(task).start())
                .whenComplete((done, failure) -> room.release());
    }

    private void serve(Request request, Response response, @Nullable String after) {
        try (OutcomeStream stream = opener.open(after)) {
            // The second header keeps nginx from gathering the events.
            new Reply(200, "text/event-stream", new byte[0], Map.of("X-Accel-Buffering", "no")).begin(response);
            AtomicBoolean hungUp = new AtomicBoolean();
            HangUpWatch watch = new HangUpWatch(request, () -> hungUp.set(true));
            try {
                push(stream, response, hungUp);
            } finally {
                watch.stop();
            }
        } catch (IllegalArgumentException e) {
            throw new Refusal(400, "bad-request", String.valueOf(e.getMessage()));
        } catch (IOException e) {
            if (!response.isCommitted()) {
                throw new Refusal(503, "unavailable", String.valueOf(e.getMessage())).retryAfter(5);
            }
        }
    }

    private void push(OutcomeStream stream, Response response, AtomicBoolean hungUp) throws IOException {
        // An id without data is no event, but lets a client that is cut off before its first one go on from here.
        write(response, "retry: 1000\nid: " + stream.place() + "\n\n");
        Instant lastWrite = Instant.now();
        while (!closed && !hungUp.get()) {
            String text = stream.poll().stream().map(EventsRoute::event).collect(Collectors.joining());
            if (!text.isEmpty() || Instant.now().isAfter(lastWrite.plus(HEARTBEAT))) {
                write(response, text.isEmpty() ? ": no outcome\n\n" : text);
                lastWrite = Instant.now();
            }
        }
    }

    /** In JSON, a line break can only be a blank between values. */
    private static String event(PlacedOutcome placed) {
        return "id: " + placed.place() + "\ndata: " + new String(placed.json(), UTF_8).replaceAll("[\r\n]", " ")
                + "\n\n";
    }

    private static void write(Response response, String text) throws IOException {
        Content.Sink.write(response, false, UTF_8.encode(text));
    }

    /** Ends all streams. */
    @Override
    public void close() {
        closed = true;
    }
}
