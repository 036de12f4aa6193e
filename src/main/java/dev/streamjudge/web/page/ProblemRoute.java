package dev.streamjudge.web.page;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.web.http.Query;
import dev.streamjudge.web.http.Refusal;
import dev.streamjudge.web.http.Reply;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.server.Request;

/** {@code GET /problems/{id}}. */
public final class ProblemRoute {
    public static final String PREFIX = "/problems/";

    /** Where the route gets its problems. One instance serves many threads. */
    public interface PageSource {
        /** Looks a problem up by any spelling of its id. The page follows soon. */
        Optional<CompletableFuture<ProblemPage>> find(String spelling);
    }

    private ProblemRoute() {}

    public static CompletableFuture<Reply> get(Request request, PageSource pages) {
        String spelling = Query.pathAfter(request, PREFIX);
        return pages.find(spelling)
                .orElseThrow(() -> new Refusal(404, "unknown-problem", "unknown problem " + Excerpts.quote(spelling)))
                // The page may be completed by a timer's thread, which must not write to a client.
                .thenApplyAsync(
                        page -> Reply.json(200, page), request.getComponents().getExecutor());
    }
}
