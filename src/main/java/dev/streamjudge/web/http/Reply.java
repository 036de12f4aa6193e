package dev.streamjudge.web.http;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** A whole response. */
public record Reply(int status, String type, byte[] body, Map<String, String> headers) {
    private static final ObjectMapper JSON = new ObjectMapper();

    private static final Map<String, String> ALWAYS = Map.of(
            "Content-Security-Policy",
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
                    + "font-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
                    + "require-trusted-types-for 'script'",
            "Cross-Origin-Resource-Policy",
            "same-origin",
            "X-Content-Type-Options",
            "nosniff",
            "Referrer-Policy",
            "same-origin",
            "Cache-Control",
            "no-store");

    public static Reply of(String type, byte[] body) {
        return new Reply(200, type, body, Map.of());
    }

    public static Reply json(int status, Object value) {
        try {
            return rawJson(status, JSON.writeValueAsBytes(value));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Ends the JSON with a line break, for terminals and for files of JSON Lines. */
    public static Reply rawJson(int status, byte[] json) {
        byte[] line = Arrays.copyOf(json, json.length + 1);
        line[json.length] = '\n';
        return new Reply(status, "application/json", line, Map.of());
    }

    public Reply with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Reply(status, type, body, more);
    }

    public void send(Response response, Callback callback) {
        begin(response);
        response.write(true, ByteBuffer.wrap(body), callback);
    }

    /** Sets the status and the headers alone. */
    public void begin(Response response) {
        response.setStatus(status);
        HttpFields.Mutable fields = response.getHeaders();
        fields.put("Content-Type", type);
        ALWAYS.forEach(fields::put);
        headers.forEach(fields::put);
    }
}
