package dev.streamjudge.site;

import com.fasterxml.jackson.databind.JsonNode;
import dev.streamjudge.Events;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** Reads server-sent events as a browser does: an event and its id count once their empty line has come. */
public final class EventStream implements AutoCloseable {
    private final Stream<String> lines;
    private final List<JsonNode> events = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> reading;
    private volatile String lastEventId;

    EventStream(Stream<String> lines) {
        this.lines = lines;
        reading = CompletableFuture.runAsync(this::read, task -> new Thread(task, "read-events").start());
    }

    private void read() {
        Map<String, String> fields = new HashMap<>();
        lines.forEach(line -> {
            if (!line.isEmpty()) {
                String[] parts = line.split(": ", 2);
                fields.put(parts[0], parts[1]);
                return;
            }
            lastEventId = fields.getOrDefault("id", lastEventId);
            if (fields.containsKey("data")) {
                events.add(HttpSite.parse(fields.get("data")));
            }
            fields.clear();
        });
    }

    public List<JsonNode> events() {
        return events;
    }

    /** Waits for the server to end the stream, and returns the id with which a client would reconnect. */
    public String awaitEnd() {
        Events.until("the end of the stream", reading::isDone);
        return lastEventId;
    }

    @Override
    public void close() {
        lines.close();
    }
}
