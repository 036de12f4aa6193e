package dev.streamjudge.web.http;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Locale;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** Refuses requests without the token, and those that another site's page makes from a user's browser. */
public final class Guard {
    private static final String BEARER = "Bearer ";

    private final byte @Nullable [] token;

    public Guard(@Nullable String token) {
        this.token = token == null ? null : token.getBytes(StandardCharsets.UTF_8);
    }

    /** Refuses a request that another site's page made. */
    public void checkSite(Request request) {
        HttpFields headers = request.getHeaders();
        // A site that points its own name at this machine is its own origin, and only Host gives it away.
        // With a token any name will do, because that site does not have the token.
        if (token == null && !Loopback.isNamedBy(Request.getServerName(request))) {
            throw new Refusal(
                    403, "foreign-host", "without a token, this server answers only to localhost, 127.0.0.1 and [::1]");
        }
        String host = headers.get("Host");
        boolean foreignOrigin = headers.getValuesList("Origin").stream().anyMatch(origin -> !isOwn(origin, host));
        // Images and scripts are fetched without Origin. Following a link is harmless.
        String site = headers.get("Sec-Fetch-Site");
        boolean embedded = ("cross-site".equals(site) || "same-site".equals(site))
                && !(request.getMethod().equals("GET") && "document".equals(headers.get("Sec-Fetch-Dest")));
        if (foreignOrigin || embedded) {
            throw new Refusal(
                    403, "foreign-origin", "another site's page may not use this server: Origin must match Host");
        }
    }

    private static boolean isOwn(String origin, @Nullable String host) {
        if (host == null) {
            return false;
        }
        String name = host.toLowerCase(Locale.ROOT);
        // A proxy in front may speak HTTPS.
        return origin.equalsIgnoreCase("http://" + name.replaceFirst(":80$", ""))
                || origin.equalsIgnoreCase("https://" + name.replaceFirst(":443$", ""));
    }

    public boolean isTrusted(Request request) {
        if (token == null) {
            return true;
        }
        String header = request.getHeaders().get("Authorization");
        if (header == null || !header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            return false;
        }
        // The time that this takes depends only on the length of its first argument.
        return MessageDigest.isEqual(header.substring(BEARER.length()).strip().getBytes(StandardCharsets.UTF_8), token);
    }

    public void checkToken(Request request) {
        if (!isTrusted(request)) {
            String cause = request.getHeaders().contains("Authorization") ? "the token is wrong" : "a token is needed";
            throw new Refusal(401, "unauthorized", cause + "; send it as \"Authorization: Bearer TOKEN\"")
                    .header("WWW-Authenticate", "Bearer");
        }
    }
}
