package dev.streamjudge.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** A webhook on loopback. It checks signatures with the specification's own library. */
public final class Receiver implements AutoCloseable {
    public static final String SECRET =
            "whsec_" + Base64.getEncoder().encodeToString("a key of 32 bytes, for the tests".getBytes(UTF_8));

    /** What it answers. It takes an outcome only with 204. */
    public volatile int status = 204;

    private final HttpServer server;
    private final Map<String, JsonNode> takenById = new ConcurrentHashMap<>();
    private final List<String> attempts = new CopyOnWriteArrayList<>();

    public Receiver() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/hook", this::take);
        server.start();
    }

    private void take(HttpExchange exchange) throws IOException {
        String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        int answer = status;
        try {
            new com.standardwebhooks.Webhook(SECRET)
                    .verify(body, java.net.http.HttpHeaders.of(exchange.getRequestHeaders(), (name, value) -> true));
        } catch (Exception e) {
            answer = 401;
        }
        String id = exchange.getRequestHeaders().getFirst("webhook-id");
        if (answer == 204) {
            takenById.put(id, HttpSite.parse(body));
        }
        attempts.add(id);
        exchange.sendResponseHeaders(answer, -1);
        exchange.close();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/hook";
    }

    /** Returns each outcome once, however often it came. */
    public List<JsonNode> taken() {
        return List.copyOf(takenById.values());
    }

    /** Returns the {@code webhook-id} of each request. */
    public List<String> attempts() {
        return attempts;
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
