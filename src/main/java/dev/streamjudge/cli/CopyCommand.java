package dev.streamjudge.cli;

import dev.streamjudge.cli.options.DataOptions;
import dev.streamjudge.cli.options.KafkaOptions;
import dev.streamjudge.cli.options.UsageException;
import dev.streamjudge.cli.output.Console;
import dev.streamjudge.cli.output.ExitStatus;
import dev.streamjudge.io.Resources;
import dev.streamjudge.io.SameFile;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.cluster.TopicAccess;
import dev.streamjudge.stream.copy.HistoryCopy;
import dev.streamjudge.stream.copy.HistoryCopy.CopySummary;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "copy",
        description = {
            "Copy a history to a new data folder, cluster or prefix, with its verdicts and published problems.",
            "It grades nothing and never changes the source. Run it again to carry on after an interruption."
        })
final class CopyCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private DataOptions data;

    @Mixin
    private KafkaOptions kafka;

    @Option(names = "--to-data", paramLabel = "DIR", description = "Copy to this data folder.")
    private @Nullable Path folder;

    @Option(names = "--to-bootstrap-server", paramLabel = "HOST:PORT", description = "Copy to this cluster.")
    private @Nullable String server;

    @Option(
            names = "--to-config",
            paramLabel = "FILE",
            description = "Client properties for it (default: those of --config).")
    private @Nullable Path config;

    @Option(
            names = "--to-topic-prefix",
            paramLabel = "TEXT",
            description =
                    "The copy's prefix (default: the source's). Alone, it copies within the source's cluster or folder.")
    private @Nullable String prefix;

    @Option(
            names = "--without-author",
            paramLabel = "NAME",
            description = "Leave out all records of this author. Repeatable.")
    private List<String> withoutAuthors = List.of();

    @Override
    public Integer call() throws IOException {
        if (folder != null && (server != null || config != null)) {
            throw new UsageException("--to-data cannot go with --to-bootstrap-server or --to-config");
        } else if (folder == null && server == null && config == null && prefix == null) {
            throw new UsageException("name the target with --to-data, --to-bootstrap-server or --to-topic-prefix");
        } else if (withoutAuthors.stream().anyMatch(String::isBlank)) {
            throw new UsageException("--without-author is empty");
        }
        Topics topics = prefix == null ? kafka.topics() : KafkaOptions.topics("--to-topic-prefix", prefix);
        ClusterLocation from = data.location(kafka, command);
        Optional<ClusterLocation> to = target(from, topics);
        try (Resources resources = new Resources()) {
            Cluster source = from.connect(resources);
            TopicAccess.requireHistory(source);
            Cluster target = to.isPresent() ? to.get().connect(resources) : resources.add(() -> source.beside(topics));
            explain(new HistoryCopy(source, target, withoutAuthors, Console::warn).run());
            return ExitStatus.DONE;
        }
    }

    /** Returns none where the source's own broker is the target's. */
    private Optional<ClusterLocation> target(ClusterLocation source, Topics topics) {
        if (folder != null) {
            boolean isSame = source instanceof ClusterLocation.ExistingFolder own && SameFile.is(own.folder(), folder);
            return isSame ? Optional.empty() : Optional.of(new ClusterLocation.AnyFolder(folder, topics, Console::say));
        }
        return server == null && config == null ? Optional.empty() : Optional.of(kafka.other(server, config, topics));
    }

    private void explain(CopySummary copied) {
        Console.printLine(String.format(
                Locale.ROOT,
                "the copy has %d submissions, %d verdicts, %d rejections and %d published problems",
                copied.submissions(),
                copied.verdicts(),
                copied.rejections(),
                copied.problems()));
        Console.sayIfAny("records that an earlier try had copied", copied.before());
        Console.sayIfAny("submissions without an outcome, which the target's graders will grade", copied.waiting());
        Console.sayIfAny("outcomes that are left out, as the source no longer has their submissions", copied.orphans());
        if (!withoutAuthors.isEmpty()) {
            Console.say(
                    "submissions that are left out, with their outcomes: " + copied.erased()
                            + ". They are still in the source, its index and caches, and any reports; docs/replay.md lists what to delete");
        }
    }
}
