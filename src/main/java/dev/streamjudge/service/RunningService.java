package dev.streamjudge.service;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.io.Digests;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.GradingProgress;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.sandbox.CacheFolders;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.cluster.Patience;
import dev.streamjudge.stream.cluster.Role;
import dev.streamjudge.stream.cluster.TopicWatch;
import dev.streamjudge.stream.lane.Grader;
import dev.streamjudge.stream.lane.GraderWatch;
import dev.streamjudge.stream.lane.StartingPoint;
import dev.streamjudge.stream.progress.ProgressFeed;
import dev.streamjudge.stream.progress.ProgressSender;
import dev.streamjudge.stream.publish.PublishedProblems;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.stream.topology.OptionalTopic;
import dev.streamjudge.stream.topology.Topics;
import dev.streamjudge.stream.webhook.WebhookRelay;
import dev.streamjudge.web.Metrics;
import dev.streamjudge.web.VerdictView;
import dev.streamjudge.web.WebOptions;
import dev.streamjudge.web.WebServer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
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
                settings.location().open(resources, settings.threads(), Role.SERVICE, Patience.endless(notices));
        settleStart(cluster, settings, notices);
        String name = workerName(settings, resources);
        Topics topics = cluster.topics();
        PublishedProblems published = resources.add(() -> new PublishedProblems(() -> cluster, judge.known()));
        GradingListener progress = topics.has(OptionalTopic.PROGRESS)
                ? resources.add(() -> new ProgressSender(cluster))
                : GradingListener.NONE;
        GradingListener listener = listener(metrics, progress);
        Grader grader = resources.add(() -> new Grader(cluster, judge, name, settings.threads(), listener, published));
        grader.giveFastLaneAHeadStart();
        String workTopics = String.join(" and ", topics.allWork());
        grader.start(topics.slowLanes())
                .ifPresent(obstacle -> notices.accept("programs stay waiting on " + workTopics + ": " + obstacle));

        OutcomeViews views = OutcomeViews.start(cluster, indexFile(cluster, settings, name), judge, resources);
        Warnings warnings = resources.add(() -> new Warnings(notices));
        warnings.add(views.indexer()::warnings);
        var choresFailure = new Chores(cluster, judge, published, name, settings.webhook()).start(resources, warnings);

        published.catchUp();
        judge.known().describeReplaced().ifPresent(notices);
        LiveService service = new LiveService(
                cluster,
                judge,
                published,
                resources.add(() -> new GraderWatch(cluster, grader)),
                resources.add(() -> SubmissionSender.impatient(cluster)),
                views,
                topics.has(OptionalTopic.PROGRESS)
                        ? Optional.of(resources.add(() -> new ProgressFeed(cluster)))
                        : Optional.empty(),
                warnings,
                new ProblemPages(judge, () -> published.catchUpWithin(LiveService.CATCH_UP_TIMEOUT)));
        // Without this wait, a graded id would get 404 for a moment after each restart.
        views.feed().awaitRecent();
        WebServer server = resources.add(() -> listen(settings, service, views.view(), metrics.join()));
        CompletableFuture<ClusterException> failure = CompletableFuture.anyOf(
                        grader.failure(), views.feed().failure(), choresFailure)
                .thenApplyAsync(first -> TopicWatch.explain(cluster, (ClusterException) first));
        return new RunningService(server.url(), name, cluster.bootstrapServer(), failure);
    }

    private static void settleStart(Cluster cluster, ServiceSettings settings, Consumer<String> notices) {
        cluster.insist(() -> {
            new StartingPoint(cluster).settle(settings.startFrom());
            if (settings.webhook() != null && WebhookRelay.settleStart(cluster)) {
                notices.accept("the webhook gets the outcomes from now on");
            }
            return true;
        });
    }

    /** Each grader has a file of its own for each installation. */
    private static Path indexFile(Cluster cluster, ServiceSettings settings, String workerName) {
        Path folder = settings.indexFolder() != null
                ? settings.indexFolder()
                : CacheFolders.forUser().resolve("index");

        return folder.resolve(Digests.hex(List.of(cluster.id(), cluster.topics().prefix(), workerName))
                        .substring(0, 16) + ".sqlite");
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

    private static GradingListener listener(CompletableFuture<Metrics> metrics, GradingListener sender) {
        return new GradingListener() {
            @Override
            public void progressed(Submission submission, Origin origin, GradingProgress progress) {
                sender.progressed(submission, origin, progress);
            }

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
