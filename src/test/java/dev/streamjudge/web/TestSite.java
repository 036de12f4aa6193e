package dev.streamjudge.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.streamjudge.event.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A real server on loopback in front of a fake service, with a client for it. */
final class TestSite implements AutoCloseable {
    static final String TOKEN = "a-token-for-tests";
    static final String ANSWER = "{\"problem\":\"9081\",\"input\":\"1\\nACB\\n\",\"output\":\"BAC\\n\"}";
    static final String PROGRAM = "{\"problem\":\"9081\",\"language\":\"python\",\"source\":\"print()\"}";

    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    final FakeService service = new FakeService();
    final VerdictView view = new VerdictView();
    final Metrics metrics = new Metrics();
    final WebServer server;

    record Answer(HttpResponse<String> response) {
        int status() {
            return response.statusCode();
        }

        String text() {
            return response.body();
        }

        String header(String name) {
            return response.headers().firstValue(name).orElse(null);
        }

        JsonNode json() {
            try {
                return JSON.readTree(text());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        String field(String name) {
            return json().path(name).asText(null);
        }
    }

    TestSite() {
        this(null, 1000, 100_000);
    }

    TestSite(String token, long maxSlow, long maxFast) {
        try {
            server = WebServer.start(new WebOptions("127.0.0.1", 0, token, maxSlow, maxFast), service, view, metrics);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String withId(String id, String submission) {
        return "{\"id\":" + JSON.valueToTree(id) + "," + submission.substring(1);
    }

    static void until(BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("what was awaited never happened");
            }
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        }
    }

    /** Has both the view and the index take in an outcome. */
    void add(Outcome outcome) {
        service.history.add(outcome);
        view.add(outcome);
    }

    int port() {
        return URI.create(server.url()).getPort();
    }

    double bytesHeld() {
        return gauge("streamjudge_http_held_bytes");
    }

    double waiting() {
        return gauge("streamjudge_http_waiting");
    }

    private double gauge(String name) {
        return metrics.scrape(List.of())
                .lines()
                .filter(line -> line.startsWith(name + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(name.length())))
                .findFirst()
                .orElseThrow();
    }

    HttpRequest.Builder request(String path, String... headers) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(server.url() + path)).timeout(PATIENCE);
        return headers.length == 0 ? request : request.headers(headers);
    }

    CompletableFuture<Answer> send(HttpRequest.Builder request) {
        return CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .thenApply(Answer::new);
    }

    Answer get(String path, String... headers) {
        return send(request(path, headers)).join();
    }

    Answer post(String body, String... headers) {
        return startPost(body.getBytes(UTF_8), headers).join();
    }

    CompletableFuture<Answer> startPost(byte[] body, String... headers) {
        return send(request("/submissions", headers).POST(BodyPublishers.ofByteArray(body)));
    }

    /** Sends what the client would not, and leaves the connection open. */
    Socket open(String request) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), port());
        socket.setSoTimeout((int) PATIENCE.toMillis());
        socket.getOutputStream().write(request.getBytes(UTF_8));
        return socket;
    }

    /** Returns the whole response to a request's line and headers. */
    String raw(String... lines) throws IOException {
        try (Socket socket = open(String.join("\r\n", lines) + "\r\nConnection: close\r\n\r\n")) {
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    @Override
    public void close() {
        server.close();
        service.history.close();
    }
}
