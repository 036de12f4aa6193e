package dev.streamjudge.web;

import dev.streamjudge.web.Service.LaneCard;
import dev.streamjudge.web.Service.ProblemCard;
import dev.streamjudge.web.contract.Contract;
import dev.streamjudge.web.events.EventsRoute;
import dev.streamjudge.web.history.HistoryRoute;
import dev.streamjudge.web.http.Guard;
import dev.streamjudge.web.http.Query;
import dev.streamjudge.web.http.Refusal;
import dev.streamjudge.web.http.Reply;
import dev.streamjudge.web.page.Assets;
import dev.streamjudge.web.page.ProblemRoute;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Leads each request past the guard to its route, and turns every failure into JSON. */
final class Routes extends Handler.Abstract {
    private static final Logger LOG = LoggerFactory.getLogger(Routes.class);
    private static final String VERDICT_PREFIX = "/verdicts/";

    private record Health(String status, List<?> lanes, List<String> warnings) {}

    private record LaneState(String name, String state) {}

    private record CachedProblems(List<ProblemCard> problems, Reply reply) {}

    private final Assets assets = new Assets();
    private final Guard guard;
    private final Service service;
    private final Metrics metrics;
    private final SubmitRoute submissions;
    private final LookupRoute lookups;
    private final HistoryRoute history;
    private final EventsRoute events;
    private final Contract contract = new Contract();
    private volatile @Nullable CachedProblems cachedProblems;

    Routes(
            Guard guard,
            Service service,
            Metrics metrics,
            SubmitRoute submissions,
            LookupRoute lookups,
            EventsRoute events)
            throws IOException {
        this.guard = guard;
        this.service = service;
        this.metrics = metrics;
        this.submissions = submissions;
        this.lookups = lookups;
        this.history = new HistoryRoute(service.history());
        this.events = events;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        var unused = CompletableFuture.completedFuture(request)
                .thenCompose(same -> route(request, response))
                .exceptionally(failure -> explain(request, failure))
                .thenAccept(reply -> {
                    metrics.answered(reply.status());
                    if (response.isCommitted()) {
                        callback.succeeded();
                        return;
                    }
                    reply.send(response, Callback.from(new Drain(request, callback), callback::failed));
                })
                .exceptionally(failure -> {
                    callback.failed(failure);
                    return null;
                });
        return true;
    }

    private CompletableFuture<Reply> route(Request request, Response response) {
        guard.checkSite(request);
        String path = String.valueOf(request.getHttpURI().getPath());
        Reply asset = assets.find(path);
        if (asset != null) {
            allow(request, "GET", "HEAD");
            return CompletableFuture.completedFuture(asset);
        }
        if (path.equals("/health")) {
            allow(request, "GET", "HEAD");
            return CompletableFuture.completedFuture(health(guard.isTrusted(request)));
        }
        guard.checkToken(request);
        if (path.equals("/submissions")) {
            allow(request, "POST");
            return submissions.post(request);
        }
        if (path.equals("/events")) {
            allow(request, "GET");
            // Its reply is only counted, as the stream has been written by then.
            return events.stream(request, response).thenApply(ended -> Reply.of("text/event-stream", new byte[0]));
        }
        if (path.startsWith(VERDICT_PREFIX) || path.equals("/verdicts")) {
            allow(request, "GET", "HEAD");
            String id = path.length() > VERDICT_PREFIX.length()
                    ? Query.pathAfter(request, VERDICT_PREFIX)
                    : Query.text(request, "id");
            return id == null ? CompletableFuture.completedFuture(history.get(request)) : lookups.get(request, id);
        }
        if (path.startsWith(ProblemRoute.PREFIX)) {
            allow(request, "GET", "HEAD");
            return ProblemRoute.get(request, service.pages());
        }
        Reply reply = listing(path);
        allow(request, "GET", "HEAD");
        return CompletableFuture.completedFuture(reply);
    }

    private Reply listing(String path) {
        return switch (path) {
            case "/problems" -> problems();
            case "/languages" -> Reply.json(200, service.languages());
            case "/metrics" ->
                Reply.of(
                        "text/plain; version=0.0.4; charset=utf-8",
                        metrics.scrape(service.lanes()).getBytes(StandardCharsets.UTF_8));
            default ->
                contract.find(path)
                        .orElseThrow(() -> new Refusal(
                                404, "no-route", "no such route; /openapi.json lists those that there are"));
        };
    }

    /** Thousands of problems make megabytes of JSON, which all requests can share. */
    private Reply problems() {
        List<ProblemCard> problems = service.problems();
        CachedProblems known = cachedProblems;
        if (known == null || !known.problems().equals(problems)) {
            known = new CachedProblems(problems, Reply.json(200, problems));
            cachedProblems = known;
        }
        return known.reply();
    }

    private Reply health(boolean trusted) {
        List<LaneCard> lanes = service.lanes();
        boolean well = !lanes.isEmpty() && lanes.stream().allMatch(LaneCard::isGrading);
        List<?> shown = trusted
                ? lanes
                : lanes.stream()
                        .map(lane -> new LaneState(lane.name(), lane.state()))
                        .toList();
        List<String> warnings = service.warnings();
        if (!trusted && !warnings.isEmpty()) {
            warnings = List.of("there are warnings, which are shown to requests with the token");
        }
        return Reply.json(well ? 200 : 503, new Health(well ? "ok" : "unavailable", shown, warnings));
    }

    private static void allow(Request request, String... methods) {
        if (!List.of(methods).contains(request.getMethod())) {
            throw new Refusal(405, "wrong-method", "this route takes " + methods[0])
                    .header("Allow", String.join(", ", methods));
        }
    }

    private static Reply explain(Request request, Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        if (cause instanceof Refusal refusal) {
            return refusal.reply();
        }
        LOG.error("{} {} failed", request.getMethod(), request.getHttpURI().getPath(), cause);
        return new Refusal(500, "internal", "the server failed; its log has the cause").reply();
    }
}
