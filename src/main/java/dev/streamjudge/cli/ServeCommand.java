package dev.streamjudge.cli;

import dev.streamjudge.broker.DataFolder;
import dev.streamjudge.cli.options.DataOptions;
import dev.streamjudge.cli.options.GradingOptions;
import dev.streamjudge.cli.options.HttpOptions;
import dev.streamjudge.cli.options.KafkaOptions;
import dev.streamjudge.cli.options.UsageException;
import dev.streamjudge.cli.output.Console;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.sandbox.Sandbox;
import dev.streamjudge.service.RunningService;
import dev.streamjudge.service.ServiceSettings;
import dev.streamjudge.stream.audit.ServedFolder;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.lane.StartingPoint;
import dev.streamjudge.stream.webhook.Webhook;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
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

    @Option(
            names = "--custom-input",
            description = "Take submissions with a customInput. Consumers must not count their verdicts as solves.")
    private boolean customInput;

    @Option(
            names = "--index",
            paramLabel = "DIR",
            description =
                    "Keep the index of verdicts here (default: in the data folder, or on a cluster in the cache folder).")
    private @Nullable Path index;

    @Option(
            names = "--webhook",
            paramLabel = "URL",
            description = "Post every outcome there, signed with --webhook-secret.")
    private @Nullable String webhookUrl;

    @Option(
            names = "--webhook-secret",
            paramLabel = "SECRET",
            description = "whsec_ and a key in Base64. Its variable keeps it out of process lists.")
    private @Nullable String webhookSecret;

    @Mixin
    private HttpOptions http;

    @Mixin
    private GradingOptions grading;

    @Override
    public Integer call() throws IOException {
        Logs.forService();
        Optional<ClusterLocation> remote = DataOptions.cluster(kafka, command);
        ClusterLocation location = remote.orElseGet(() -> new ServedFolder(
                data.folder(), HttpOptions.checkedPort("--kafka-port", kafkaPort), kafka.topics(), Console::say));
        if (workerName != null && !workerName.matches("[\\w.-]{1,100}")) {
            throw new UsageException("--worker-name is 1 to 100 letters, digits, dots, _ and -");
        }
        ServiceSettings settings = new ServiceSettings(
                location,
                workerName,
                startFrom,
                grading.threads(),
                http.checked(),
                http.anyPortWillDo(),
                index == null && remote.isEmpty() ? DataFolder.index(data.folder()) : index,
                webhook());
        try (Resources resources = new Resources()) {
            Judge judge = grading.judgeOnCluster(resources.add(Sandbox::bubblewrap), customInput);
            RunningService service = RunningService.start(settings, judge, resources, Console::say);
            Console.say("serving " + service.url() + " as " + service.workerName() + ", with Kafka at "
                    + service.bootstrapServer() + (remote.isEmpty() ? " and its log in " + data.folder() : ""));
            throw service.failure().join();
        }
    }

    private @Nullable Webhook webhook() {
        if (webhookUrl == null) {
            return null;
        }
        try {
            return new Webhook(webhookUrl, Objects.requireNonNullElse(webhookSecret, ""));
        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }
}
