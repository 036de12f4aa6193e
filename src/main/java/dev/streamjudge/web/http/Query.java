package dev.streamjudge.web.http;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Fields;
import org.eclipse.jetty.util.UrlEncoded;
import org.jspecify.annotations.Nullable;

/** Reads the parts of a request's address. */
public final class Query {
    private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");

    private Query() {}

    public static @Nullable String text(Request request, String name) {
        String query = request.getHttpURI().getQuery();
        Fields parameters = new Fields(true);
        try {
            if (query != null) {
                // Request.extractQueryParameters would let a stray % through, as the server takes any path.
                UrlEncoded.decodeUtf8To(query, 0, query.length(), parameters::add, false, true, true);
            }
        } catch (IllegalArgumentException e) {
            throw strayPercent();
        }
        return parameters.getValue(name);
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
        String encoded = request.getHttpURI().getPath().substring(prefix.length());
        try {
            return URLDecoder.decode(encoded.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            throw strayPercent();
        }
    }

    private static Refusal strayPercent() {
        return new Refusal(400, "bad-request", "the address has a stray %; write that character as %25");
    }
}
