package dev.streamjudge.cli;

import dev.streamjudge.cli.options.DataOptions;
import dev.streamjudge.cli.options.GradingOptions;
import dev.streamjudge.cli.options.HttpOptions;
import dev.streamjudge.cli.options.KafkaOptions;
import dev.streamjudge.cli.options.UsageException;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgementCache;
import dev.streamjudge.sandbox.Sandbox;
import dev.streamjudge.service.LiveService;
import dev.streamjudge.service.WorkerName;
import dev.streamjudge.stream.client.OutcomeFeed;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.cluster.TopicWarnings;
import dev.streamjudge.stream.lane.Grader;
import dev.streamjudge.stream.lane.GraderWatch;
import dev.streamjudge.stream.lane.StartingPoint;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.web.Metrics;
import dev.streamjudge.web.VerdictView;
import dev.streamjudge.web.WebServer;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        description = {
            "Grade what arrives on the submissions topic or over HTTP, until stopped.",
            "It starts a Kafka broker on loopback. With --bootstrap-server it shares that cluster's work instead."
        })
final class ServeCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private DataOptions data;

    @Option(names = "--kafka-port", paramLabel = "N", description = "The embedded broker's port (default: 9092).")
    private int kafkaPort = 9092;

    @Mixin
    private KafkaOptions kafka;

    @Option(
            names = "--worker-name",
            paramLabel = "NAME",
            description =
                    "Stable across restarts and unique among live graders (default: the host's name and a number).")
    private @Nullable String workerName;

    @Option(
            names = "--start-from",
            paramLabel = "PLACE",
            description = "Only for lanes without offsets: ungraded, earliest (grade all again) or latest.")
    private StartingPoint.@Nullable From startFrom;

    @Mixin
    private HttpOptions http;

    @Mixin
    private GradingOptions grading;

    @Override
    public Integer call() throws IOException {
        Logs.forService();
        Optional<ClusterLocation> remote = DataOptions.cluster(kafka, command);
        ClusterLocation site = remote.orElseGet(() ->
                new ClusterLocation.Served(data.folder(), HttpOptions.checkedPort("--kafka-port", kafkaPort), kafka.topics()));
        http.checked();
        if (workerName != null && !workerName.matches("[\\w.-]{1,100}")) {
            throw new UsageException("--worker-name is 1 to 100 letters, digits, dots, _ and -");
        }
        try (Resources resources = new Resources()) {
            // Slow to load, and not needed before the first verdict.
            CompletableFuture<Metrics> metrics = CompletableFuture.supplyAsync(Metrics::new);
            Sandbox sandbox = resources.add(Sandbox::bubblewrap);
            Judge judge = grading.judge(sandbox, JudgementCache.NONE);
            int threads = grading.threads();
            Cluster cluster = site.open(resources, threads);
            new StartingPoint(cluster).settle(startFrom);
            String name = workerName != null
                    ? workerName
                    : remote.isEmpty()
                            ? "local"
                            : resources.add(WorkerName::take).name();

            Grader grader = resources.add(() -> new Grader(cluster, judge, name, threads, counting(metrics)));
            grader.giveFastLaneAHeadStart();
            grader.startSlowLane()
                    .ifPresent(obstacle -> Console.say(
                            "programs stay waiting on " + cluster.topics().work() + ": " + obstacle));
            TopicWarnings.of(cluster).forEach(warning -> Console.say("warning: " + warning));

            VerdictView view = new VerdictView();
            OutcomeFeed feed = resources.add(() -> new OutcomeFeed(cluster, VerdictView.CAPACITY, view::add));
            GraderWatch watch = resources.add(() -> new GraderWatch(cluster, grader));
            SubmissionSender sender = resources.add(() -> SubmissionSender.impatient(cluster));
            // Or else a known id would be unknown for a moment after each restart.
            feed.awaitRecent();
            WebServer server =
                    resources.add(() -> http.start(new LiveService(judge, watch, sender), view, metrics.join()));
            Console.say("serving " + server.url() + " as " + name + ", with Kafka at " + cluster.bootstrapServer()
                    + (remote.isEmpty() ? " and its log in " + data.folder() : ""));
            throw grader.failure()
                    .applyToEither(feed.failure(), Function.identity())
                    .join();
        }
    }

    private static GradingListener counting(CompletableFuture<Metrics> metrics) {
        return new GradingListener() {
            @Override
            public void graded(Verdict verdict, Duration took) {
                metrics.join().graded(verdict, took);
            }

            @Override
            public void rejected(Rejection rejection) {
                metrics.join().rejected(rejection);
            }
        };
    }
}
