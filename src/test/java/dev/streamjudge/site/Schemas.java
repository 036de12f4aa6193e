package dev.streamjudge.site;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.List;

/** Checks real events and replies against what a service says of them, and allows no field that it leaves out. */
public final class Schemas {
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);

    private final JsonNode openApi;
    private final JsonNode asyncApi;

    public Schemas(HttpSite site) {
        openApi = closed(site.get("/openapi.json").json());
        asyncApi = closed(site.get("/asyncapi.json").json());
    }

    private static JsonNode closed(JsonNode node) {
        node.forEach(Schemas::closed);
        if (node.path("type").asText().equals("object") && node.has("properties")) {
            ((ObjectNode) node).put("additionalProperties", false);
        }
        return node;
    }

    /** Returns what is wrong with a record of a topic, whose name is given without the prefix. */
    public List<String> faultsOfEvent(String topic, String json) {
        return faults(
                asyncApi,
                asyncApi.at("/channels/" + topic + "/messages")
                        .elements()
                        .next()
                        .get("payload"),
                json);
    }

    public List<String> faultsOfReply(String method, String route, HttpSite.Answer answer) {
        JsonNode responses = openApi.get("paths").get(route).get(method).get("responses");
        JsonNode response = responses.has("" + answer.status())
                ? responses.get("" + answer.status())
                : openApi.at(responses.at("/default/$ref").asText().substring(1));
        return faults(openApi, response.get("content").get("application/json").get("schema"), answer.text());
    }

    private static List<String> faults(JsonNode document, JsonNode schema, String json) {
        ObjectNode whole = new ObjectMapper().createObjectNode();
        whole.putArray("allOf").add(schema);
        whole.set("components", document.get("components"));
        return REGISTRY.getSchema(whole).validate(json, InputFormat.JSON).stream()
                .map(Object::toString)
                .toList();
    }
}
