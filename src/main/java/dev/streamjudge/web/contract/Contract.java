package dev.streamjudge.web.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.streamjudge.web.http.Reply;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;
import org.yaml.snakeyaml.Yaml;

/**
 * Serves a JSON Schema for each event, and the OpenAPI and AsyncAPI documents. Those two are kept as YAML, and get a copy of
 * the schemas, so that each is complete without another request.
 */
public final class Contract {
    private static final List<String> EVENTS = List.of("submission", "verdict", "rejection", "progress");
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Map<String, Reply> made = new ConcurrentHashMap<>();

    public Optional<Reply> find(String path) {
        for (String event : EVENTS) {
            if (path.equals("/schemas/" + event + ".json")) {
                return Optional.of(
                        Reply.of("application/schema+json", schema(event).getBytes(UTF_8)));
            }
        }
        return path.equals("/openapi.json") || path.equals("/asyncapi.json")
                ? Optional.of(made.computeIfAbsent(path, Contract::document))
                : Optional.empty();
    }

    private static Reply document(String path) {
        ObjectNode document =
                JSON.valueToTree(new Yaml().load(resource(path.substring(1).replace(".json", ".yaml"))));
        for (String event : EVENTS) {
            try {
                ObjectNode copy = (ObjectNode)
                        JSON.readTree(schema(event).replace("\"#/", "\"#/components/schemas/" + event + "/"));
                document.withObject("/components/schemas").set(event, copy.without("$schema"));
            } catch (JsonProcessingException e) {
                throw new UncheckedIOException(e);
            }
        }
        return Reply.json(200, document);
    }

    private static String schema(String event) {
        return resource(event + ".schema.json");
    }

    private static String resource(String name) {
        try {
            return IOUtils.resourceToString("/dev/streamjudge/web/contract/" + name, UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
