package dev.streamjudge.cli.options;

import dev.streamjudge.web.WebOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where {@code serve} listens, and for whom. */
public final class HttpOptions {
    private static final int DEFAULT_PORT = 8080;

    @Option(
            names = "--http-port",
            paramLabel = "N",
            description = "For the page and the routes (default: 8080, or a free one if that is taken).")
    private @Nullable Integer port;

    @Option(
            names = "--http-host",
            paramLabel = "ADDRESS",
            description = "Listen there (default: 127.0.0.1). Beyond loopback it needs --token.")
    private String host = "127.0.0.1";

    @Option(
            names = "--token",
            paramLabel = "SECRET",
            description = "Require this bearer token. Its variable keeps it out of process lists.")
    private @Nullable String token;

    @Option(
            names = "--max-backlog",
            paramLabel = "N",
            description = "Answer 429 while this many programs, or 100 times as many answers, wait (default: 1000).")
    private int maxBacklog = 1000;

    /** Checks the options, before anything is started. */
    public WebOptions checked() {
        if (maxBacklog < 1) {
            throw new UsageException("--max-backlog is " + maxBacklog + ", allowed 1 or more");
        }
        try {
            return new WebOptions(
                    host,
                    checkedPort("--http-port", port != null ? port : DEFAULT_PORT),
                    token,
                    maxBacklog,
                    100L * maxBacklog);
        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }

    /** Graders that share a host and name no port need not fight over the usual one. */
    public boolean anyPortWillDo() {
        return port == null;
    }

    public static int checkedPort(String option, int port) {
        if (port < 0 || port > 65535) {
            throw new UsageException(option + " is " + port + ", allowed 1..65535, or 0 for a free one");
        }
        return port;
    }
}
