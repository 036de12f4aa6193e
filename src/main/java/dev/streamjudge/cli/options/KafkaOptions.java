package dev.streamjudge.cli.options;

import dev.streamjudge.io.TextDecoder;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.cluster.UserSettings;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name a cluster and an installation on it. */
public final class KafkaOptions {
    @Option(names = "--bootstrap-server", paramLabel = "HOST:PORT", description = "Use this Kafka cluster.")
    private @Nullable String bootstrapServer;

    @Option(names = "--config", paramLabel = "FILE", description = "Client properties for it, such as SASL and TLS.")
    private @Nullable Path config;

    @Option(
            names = "--topic-prefix",
            paramLabel = "TEXT",
            description = "Start of all topic names and application ids.")
    private String topicPrefix = "";

    public Topics topics() {
        return topics("--topic-prefix", topicPrefix);
    }

    public static Topics topics(String option, String prefix) {
        try {
            return new Topics(prefix);
        } catch (IllegalArgumentException e) {
            throw new UsageException(option + ": " + e.getMessage());
        }
    }

    /** Returns a second cluster, which has this one's client properties unless it is given its own. */
    public ClusterLocation other(@Nullable String server, @Nullable Path ownConfig, Topics topics) {
        Path file = ownConfig != null ? ownConfig : config;
        Map<String, String> settings = file == null ? Map.of() : checked(file);
        String address = server != null ? server : settings.get("bootstrap.servers");
        if (address == null) {
            throw new UsageException("--to-config is for a cluster, so it needs --to-bootstrap-server");
        }
        return new ClusterLocation.Remote(address, settings, topics);
    }

    /** Returns the cluster, if one was named, here or in the client properties. */
    public Optional<ClusterLocation> remote() {
        Map<String, String> settings = config == null ? Map.of() : checked(config);
        String server = bootstrapServer != null ? bootstrapServer : settings.get("bootstrap.servers");
        if (server == null && config != null) {
            throw new UsageException("--config is for a cluster, so it needs --bootstrap-server");
        }
        return Optional.ofNullable(server).map(address -> new ClusterLocation.Remote(address, settings, topics()));
    }

    private static Map<String, String> checked(Path file) {
        Map<String, String> settings = read(file);
        try {
            return UserSettings.checked(settings);
        } catch (IllegalArgumentException e) {
            throw new UsageException("--config " + file + ": " + e.getMessage());
        }
    }

    private static Map<String, String> read(Path file) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(
                    TextDecoder.DEFAULT.decode(Files.readAllBytes(file)).text()));
        } catch (IOException | IllegalArgumentException e) {
            String cause = Files.exists(file) ? String.valueOf(e.getMessage()) : "no such file";
            throw new UsageException("cannot read --config " + file + ": " + cause);
        }
        return properties.stringPropertyNames().stream()
                .collect(Collectors.toMap(
                        name -> name, name -> properties.getProperty(name).strip()));
    }
}
