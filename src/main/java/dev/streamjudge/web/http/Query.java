package dev.streamjudge.web.http;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** Reads the parts of a request's address. */
public final class Query {
    private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");

    private Query() {}

    /** Decodes only the parameter that is asked for, so that an unknown one is ignored even if it is malformed. */
    public static @Nullable String text(Request request, String name) {
        String query = request.getHttpURI().getQuery();
        for (String pair : query == null ? new String[0] : query.split("&", -1)) {
            if (pair.equals(name) || pair.startsWith(name + "=")) {
                return decode(pair.substring(Math.min(pair.length(), name.length() + 1)));
            }
        }
        return null;
    }

    /** Returns a number from 0 up, lowered to {@code max} if it is larger. */
    public static double number(Request request, String name, double fallback, double max) {
        String text = text(request, name);
        if (text != null && !NUMBER.matcher(text).matches()) {
            throw new Refusal(
                    400, "bad-request", "\"" + name + "\" must be a number from 0 up, as in ?" + name + "=10");
        }
        return text == null ? fallback : Math.min(max, Double.parseDouble(text));
    }

    /** Returns the path after a prefix, with its slashes, dots, semicolons and plus signs as they were sent. */
    public static String pathAfter(Request request, String prefix) {
        return decode(request.getHttpURI().getPath().substring(prefix.length()).replace("+", "%2B"));
    }

    private static String decode(String text) {
        try {
            return URLDecoder.decode(text, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            throw new Refusal(400, "bad-request", "the address has a stray %; write that character as %25");
        }
    }
}
