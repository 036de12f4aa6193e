package dev.streamjudge.cli.options;

import dev.streamjudge.stream.cluster.ClusterLocation;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The folder of the embedded broker. */
public final class DataOptions {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The embedded broker's folder (default: ~/.local/share/streamjudge).")
    private @Nullable Path data;

    public Path folder() {
        if (data != null) {
            return data;
        }
        String shared = System.getenv().getOrDefault("XDG_DATA_HOME", "");
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        return (shared.startsWith("/") ? Path.of(shared) : Path.of(home, ".local", "share")).resolve("streamjudge");
    }

    /** Returns the cluster if one was named, and else the data folder, which must exist. */
    public ClusterLocation location(KafkaOptions kafka, CommandSpec command) {
        return cluster(kafka, command).orElseGet(() -> new ClusterLocation.ExistingFolder(folder(), kafka.topics()));
    }

    /** Returns the cluster, if one was named. The embedded broker's options cannot stand beside it. */
    public static Optional<ClusterLocation> cluster(KafkaOptions kafka, CommandSpec command) {
        Optional<ClusterLocation> remote = kafka.remote();
        var given = command.commandLine().getParseResult();
        for (String name : List.of("--data", "--kafka-port")) {
            if (remote.isPresent() && given.hasMatchedOption(name)) {
                throw new UsageException(name + " is for the embedded broker, so it cannot go with --bootstrap-server");
            }
        }
        return remote;
    }
}
