package dev.streamjudge.web;

import dev.streamjudge.web.http.Loopback;
import org.jspecify.annotations.Nullable;

/**
 * Where the server listens, and whom it lets in.
 *
 * @param port 0 picks a free one
 * @param token what clients send as {@code Authorization: Bearer}; blank is the same as none
 * @param maxSlowBacklog how many records may wait for the slow lane before more are refused
 * @param maxFastBacklog the same for each of the fast and bulk lanes
 */
public record WebOptions(String host, int port, @Nullable String token, long maxSlowBacklog, long maxFastBacklog) {
    private static final int MIN_TOKEN_LENGTH = 12;

    /** Throws {@link IllegalArgumentException}, with a one-line message, for options that are unsafe or senseless. */
    public WebOptions {
        token = token == null || token.isBlank() ? null : token.strip();
        require(!host.isBlank(), "the HTTP host is empty");
        require(port >= 0 && port <= 65_535, "the HTTP port is " + port + ", allowed 0..65535");
        require(maxSlowBacklog > 0 && maxFastBacklog > 0, "a backlog's limit must be at least 1");
        require(
                token == null || token.chars().allMatch(c -> c > ' ' && c <= '~'),
                "the token goes in a header, so it must be printable ASCII without blanks");
        require(
                Loopback.isNamedBy(host) || (token != null && token.length() >= MIN_TOKEN_LENGTH),
                "whoever reaches " + host + " could run code here, so listening there needs a token of at least "
                        + MIN_TOKEN_LENGTH + " characters; make one with: openssl rand -hex 16");
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }

    /** Leaves the token out, so that it cannot reach a log. */
    @Override
    public String toString() {
        return host + ":" + port + (token == null ? " without a token" : " with a token");
    }
}
