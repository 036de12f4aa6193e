package dev.streamjudge.service;

import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.stream.client.OutcomeFeed;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.cluster.Patience;
import dev.streamjudge.stream.cluster.Role;
import dev.streamjudge.stream.cluster.TopicWarnings;
import dev.streamjudge.stream.cluster.TopicWatch;
import dev.streamjudge.stream.lane.Grader;
import dev.streamjudge.stream.lane.GraderWatch;
import dev.streamjudge.stream.lane.StartingPoint;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.web.Metrics;
import dev.streamjudge.web.VerdictView;
import dev.streamjudge.web.WebOptions;
import dev.streamjudge.web.WebServer;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * The lanes and the HTTP server of one process.
 *
 * @param failure completes if a part stops by itself, which the service does not recover from
 */
public record RunningService(
        String url, String workerName, String bootstrapServer, CompletableFuture<ClusterException> failure) {
    /**
     * Starts everything, and returns once HTTP is served. Closing the resources stops it.
     *
     * @param notices is given what the operator should know, a line at a time
     */
    public static RunningService start(
            ServiceSettings settings, Judge judge, Resources resources, Consumer<String> notices) throws IOException {
        // Slow to load, and not needed before the first verdict.
        CompletableFuture<Metrics> metrics = CompletableFuture.supplyAsync(Metrics::new);
        Cluster cluster =
                settings.location().open(resources, settings.threads(), Role.GRADER, Patience.endless(notices));
        cluster.insist(() -> {
            new StartingPoint(cluster).settle(settings.startFrom());
            return true;
        });
        String name = workerName(settings, resources);

        Grader grader = resources.add(() -> new Grader(cluster, judge, name, settings.threads(), counting(metrics)));
        grader.giveFastLaneAHeadStart();
        String workTopics = String.join(" and ", cluster.topics().allWork());
        grader.start(Lanes.slow())
                .ifPresent(obstacle -> notices.accept("programs stay waiting on " + workTopics + ": " + obstacle));
        TopicWarnings.of(cluster).forEach(warning -> notices.accept("warning: " + warning));

        VerdictView view = new VerdictView();
        OutcomeFeed feed = cluster.insist(() -> new OutcomeFeed(cluster, VerdictView.CAPACITY, view::add));
        resources.add(() -> feed);
        GraderWatch watch = resources.add(() -> new GraderWatch(cluster, grader));
        SubmissionSender sender = resources.add(() -> SubmissionSender.impatient(cluster));
        // Without this wait, a graded id would get 404 for a moment after each restart.
        feed.awaitRecent();
        LiveService service = new LiveService(judge, watch, sender);
        WebServer server = resources.add(() -> listen(settings, service, view, metrics.join()));
        return new RunningService(
                server.url(),
                name,
                cluster.bootstrapServer(),
                grader.failure().applyToEitherAsync(feed.failure(), failure -> TopicWatch.explain(cluster, failure)));
    }

    /** An embedded broker has only one grader, which needs no name of its own. */
    private static String workerName(ServiceSettings settings, Resources resources) throws IOException {
        if (settings.workerName() != null) {
            return settings.workerName();
        }
        return settings.location() instanceof ClusterLocation.Remote
                ? resources.add(WorkerName::take).name()
                : "local";
    }

    private static WebServer listen(ServiceSettings settings, LiveService service, VerdictView view, Metrics metrics)
            throws IOException {
        WebOptions web = settings.web();
        try {
            return WebServer.start(web, service, view, metrics);
        } catch (IOException e) {
            if (!settings.anyHttpPort()) {
                throw e;
            }
            WebOptions onFreePort =
                    new WebOptions(web.host(), 0, web.token(), web.maxSlowBacklog(), web.maxFastBacklog());
            return WebServer.start(onFreePort, service, view, metrics);
        }
    }

    private static GradingListener counting(CompletableFuture<Metrics> metrics) {
        return new GradingListener() {
            @Override
            public void graded(Submission submission, Verdict verdict, Duration took) {
                metrics.join().graded(submission, verdict, took);
            }

            @Override
            public void rejected(Rejection rejection) {
                metrics.join().rejected(rejection);
            }
        };
    }
}
