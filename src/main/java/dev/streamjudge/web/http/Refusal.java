package dev.streamjudge.web.http;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A request is not served. The client gets {@code {"reason", "message"}}, as in a rejection. */
public final class Refusal extends RuntimeException {
    private final int status;
    private final Map<String, Object> fields = new LinkedHashMap<>();
    private final Map<String, String> headers = new HashMap<>();

    public Refusal(int status, String reason, String message) {
        super(message, null, false, false);
        this.status = status;
        fields.put("reason", reason);
        fields.put("message", message);
    }

    public static Refusal busy(String message) {
        return new Refusal(429, "busy", message + "; try again shortly").retryAfter(1);
    }

    public Refusal field(String name, @Nullable Object value) {
        if (value != null) {
            fields.put(name, value);
        }
        return this;
    }

    public Refusal header(String name, String value) {
        headers.put(name, value);
        return this;
    }

    public Refusal retryAfter(int seconds) {
        return header("Retry-After", Integer.toString(seconds));
    }

    public Reply reply() {
        Reply json = Reply.json(status, fields);
        return new Reply(status, json.type(), json.body(), headers);
    }
}
