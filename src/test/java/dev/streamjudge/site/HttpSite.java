package dev.streamjudge.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.streamjudge.Events;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A service as a site sees it over HTTP. Like the rest of this package, it uses none of the product's classes. */
public record HttpSite(String url) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final ObjectMapper JSON = new ObjectMapper();

    public record Answer(int status, String text, java.net.http.HttpHeaders headers) {
        public JsonNode json() {
            return parse(text);
        }
    }

    public static JsonNode parse(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes names and values as a JSON object. */
    public static String object(Object... namesAndValues) {
        ObjectNode object = JSON.createObjectNode();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.putPOJO((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return object.toString();
    }

    private HttpRequest.Builder request(String path, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url + path));
        return headers.length == 0 ? request : request.headers(headers);
    }

    private static Answer send(HttpRequest.Builder request) {
        HttpResponse<String> response = HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        return new Answer(response.statusCode(), response.body(), response.headers());
    }

    public Answer get(String path, String... headers) {
        return send(request(path, headers));
    }

    public Answer post(String body, String... headers) {
        return send(request("/submissions", headers).POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    public JsonNode awaitOutcome(String id) {
        Events.until(
                "the outcome of " + id,
                () -> List.of(200, 422)
                        .contains(get("/verdicts/" + id + "?wait=5").status()));
        return get("/verdicts/" + id).json();
    }

    public List<String> warnings() {
        return get("/health")
                .json()
                .get("warnings")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    /** Reads every page of a list, once the index has caught up. */
    public List<JsonNode> history(String query) {
        Events.until(
                "the index",
                () -> get("/verdicts").headers().firstValue("Streamjudge-Index").isEmpty());
        List<JsonNode> verdicts = new ArrayList<>();
        for (String next = "/verdicts?" + query; next != null; ) {
            Answer page = get(next);
            page.json().forEach(verdicts::add);
            next = page.headers()
                    .firstValue("Link")
                    .map(link -> link.substring(1, link.indexOf('>')))
                    .orElse(null);
        }
        return verdicts;
    }

    /** Opens the event stream, after an event if one is named. */
    public EventStream events(String lastEventId) {
        HttpRequest.Builder request =
                lastEventId == null ? request("/events") : request("/events", "Last-Event-ID", lastEventId);
        HttpResponse<Stream<String>> response = HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofLines())
                .join();
        assertThat(response.headers().firstValue("Content-Type")).contains("text/event-stream");
        return new EventStream(response.body());
    }
}
