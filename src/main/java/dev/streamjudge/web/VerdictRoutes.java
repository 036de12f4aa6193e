package dev.streamjudge.web;

import dev.streamjudge.web.Lookup.Open;
import dev.streamjudge.web.Lookup.Settled;
import dev.streamjudge.web.http.Query;
import dev.streamjudge.web.http.Refusal;
import dev.streamjudge.web.http.Reply;
import java.io.ByteArrayOutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32C;
import org.eclipse.jetty.server.Request;

/** {@code GET /verdicts/{id}} and {@code GET /verdicts}, from the view. */
final class VerdictRoutes {
    private static final int MAX_WAIT_SECONDS = 60;
    private static final int MAX_WAITERS = 2000;
    private static final int DEFAULT_RECENT = 20;
    private static final int MAX_RECENT_BYTES = 1 << 20;

    private record PendingReply(String id, String status) {}

    private final VerdictView view;

    VerdictRoutes(VerdictView view) {
        this.view = view;
    }

    CompletableFuture<Reply> one(Request request, String id) {
        long waitMs = Math.round(1000 * Query.number(request, "wait", 0, MAX_WAIT_SECONDS));
        Lookup now = view.find(id);
        if (waitMs == 0 || now instanceof Settled) {
            return CompletableFuture.completedFuture(reply(id, now));
        }
        if (view.waiters().count() >= MAX_WAITERS) {
            throw Refusal.busy("too many requests are waiting for verdicts");
        }
        request.addIdleTimeoutListener(timeout -> false);
        CompletableFuture<Lookup> outcome = view.await(id);
        HangUpWatch hangUp = new HangUpWatch(request, () -> outcome.complete(now));
        // The response is written on one of the server's threads, so that no client can delay the view.
        return outcome.completeOnTimeout(now, waitMs, TimeUnit.MILLISECONDS)
                .whenComplete((lookup, failure) -> hangUp.stop())
                .thenApplyAsync(
                        lookup -> reply(id, lookup instanceof Settled ? lookup : view.find(id)),
                        request.getComponents().getExecutor());
    }

    private static Reply reply(String id, Lookup lookup) {
        if (lookup instanceof Settled settled) {
            return Reply.rawJson(settled.isVerdict() ? 200 : 422, settled.json());
        }
        if (lookup == Open.PENDING) {
            return Reply.json(202, new PendingReply(id, "pending")).with("Retry-After", "1");
        }
        return new Refusal(
                        404,
                        "unknown-id",
                        "no recent verdict has this id: it was never submitted, or is not graded yet, "
                                + "or is so old that only the verdicts topic has it")
                .field("id", id)
                .reply();
    }

    Reply recent(Request request) {
        int limit = (int) Query.number(request, "limit", DEFAULT_RECENT, VerdictView.MAX_RECENT);
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        json.write('[');
        for (Settled settled : view.recent(limit)) {
            if (json.size() > MAX_RECENT_BYTES) {
                break;
            }
            if (json.size() > 1) {
                json.write(',');
            }
            json.writeBytes(settled.json());
        }
        json.write(']');
        Reply reply = Reply.rawJson(200, json.toByteArray());
        CRC32C checksum = new CRC32C();
        checksum.update(reply.body());
        String tag = "\"%x-%x\"".formatted(json.size(), checksum.getValue());
        boolean unchanged = tag.equals(request.getHeaders().get("If-None-Match"));
        return (unchanged ? new Reply(304, reply.type(), reply.body(), reply.headers()) : reply).with("ETag", tag);
    }
}
