package dev.streamjudge.web;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.streamjudge.event.Origin;
import dev.streamjudge.history.HistoryIndex;
import dev.streamjudge.history.HistoryIndex.IndexedOutcome;
import dev.streamjudge.io.HostException;
import dev.streamjudge.web.Lookup.Open;
import dev.streamjudge.web.Lookup.Settled;
import dev.streamjudge.web.Service.ProgressCard;
import dev.streamjudge.web.history.History;
import dev.streamjudge.web.http.HangUpWatch;
import dev.streamjudge.web.http.Query;
import dev.streamjudge.web.http.Refusal;
import dev.streamjudge.web.http.Reply;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** {@code GET /verdicts/{id}}: from the view of recent outcomes, and else from the index. */
final class LookupRoute {
    private static final int MAX_WAIT_SECONDS = 60;
    private static final int MAX_WAITERS = 2000;

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record PendingReply(
            String id,
            String status,
            String stage,
            @Nullable Integer passed,
            @Nullable Integer total) {}

    private final VerdictView view;
    private final Service service;

    LookupRoute(VerdictView view, Service service) {
        this.view = view;
        this.service = service;
    }

    CompletableFuture<Reply> get(Request request, String id) {
        long waitMs = Math.round(1000 * Query.number(request, "wait", 0, MAX_WAIT_SECONDS));
        Lookup now = view.find(id);
        Optional<Reply> known = outcome(id, now);
        if (waitMs == 0 || known.isPresent()) {
            return CompletableFuture.completedFuture(known.orElseGet(() -> withoutOutcome(id, now)));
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

    private Reply reply(String id, Lookup lookup) {
        return outcome(id, lookup).orElseGet(() -> withoutOutcome(id, lookup));
    }

    private Optional<Reply> outcome(String id, Lookup lookup) {
        Optional<IndexedOutcome> found = Optional.empty();
        if (lookup instanceof Settled recent) {
            // The view may have begun after a replay's verdict in one partition, and before what that replaced in
            // another.
            found = (recent.replayedAt() == null ? ask(index -> index.withOrigin(recent.origin())) : found)
                    .filter(IndexedOutcome::isVerdict)
                    .or(() -> Optional.of(new IndexedOutcome(recent.isVerdict(), recent.json())));
        } else if (lookup == Open.UNKNOWN) {
            found = ask(index -> index.withId(id));
        }
        return found.map(outcome -> Reply.rawJson(outcome.isVerdict() ? 200 : 422, outcome.json()));
    }

    private Optional<IndexedOutcome> ask(Function<HistoryIndex, Optional<IndexedOutcome>> question) {
        try {
            return question.apply(service.history().index());
        } catch (HostException e) {
            return Optional.empty();
        }
    }

    private Reply withoutOutcome(String id, Lookup lookup) {
        Origin posted = view.postedAs(id);
        ProgressCard progress = service.progressOf(id)
                .filter(card -> posted == null || card.origin().equals(posted))
                .orElse(null);
        if (progress != null || lookup == Open.PENDING) {
            PendingReply pending = progress == null
                    ? new PendingReply(id, "pending", "queued", null, null)
                    : new PendingReply(id, "pending", progress.stage(), progress.passed(), progress.total());
            return Reply.json(202, pending).with("Retry-After", "1");
        }
        boolean current = service.history().isCurrent();
        String message = "no verdict has this id: it was never submitted, or is not graded yet"
                + (current ? "" : ", or the index, which is catching up, has not reached it");
        Reply reply = new Refusal(404, "unknown-id", message).field("id", id).reply();
        return current ? reply : reply.with(History.STATE_HEADER, History.CATCHING_UP);
    }
}
