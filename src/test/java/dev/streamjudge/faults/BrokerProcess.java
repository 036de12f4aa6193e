package dev.streamjudge.faults;

import dev.streamjudge.broker.EmbeddedBroker;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.metadata.storage.Formatter;

/** One node of a cluster on loopback, in a process of its own, which ends when its standard input does. */
public final class BrokerProcess {
    private static final String CLUSTER_ID = "c3RyZWFtanVkZ2UtdGVzdA";

    private BrokerProcess() {}

    /** Returns the start of the command line. The arguments are the node's id, its port and all controllers' ports. */
    static List<String> launcher() {
        Path target = Path.of("target").toAbsolutePath();
        return List.of(
                System.getProperty("java.home") + "/bin/java",
                "-XX:+UseSerialGC",
                // It stands in for another machine, so its compiler should not take the graders' cores.
                "-XX:TieredStopAtLevel=1",
                "-XX:SharedArchiveFile=" + target.resolve("streamjudge.jsa"),
                "-XX:-UsePerfData",
                "-Xmx512m",
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=error",
                "-cp",
                target.resolve("streamjudge.jar") + ":" + target.resolve("test-classes"),
                BrokerProcess.class.getName());
    }

    public static void main(String[] arguments) throws Exception {
        int id = Integer.parseInt(arguments[0]);
        int port = Integer.parseInt(arguments[1]);
        List<String> controllers =
                Stream.of(arguments).skip(2).map(other -> "127.0.0.1:" + other).toList();
        Path log = Path.of("node-" + id).toAbsolutePath();
        new Formatter()
                .setPrintStream(System.out)
                .setIgnoreFormatted(true)
                .setNodeId(id)
                .setClusterId(CLUSTER_ID)
                .addDirectory(log.toString())
                .setMetadataLogDirectory(log.toString())
                .setControllerListenerName("CONTROLLER")
                .run();
        String voters = IntStream.range(0, controllers.size())
                .mapToObj(node -> node + "@" + controllers.get(node))
                .collect(Collectors.joining(","));
        Map<String, String> settings = Map.of(
                "node.id", String.valueOf(id),
                "listeners", "PLAINTEXT://127.0.0.1:" + port + ",CONTROLLER://" + controllers.get(id),
                "controller.quorum.voters", voters,
                "offsets.topic.replication.factor", "3",
                "transaction.state.log.replication.factor", "3",
                "transaction.state.log.min.isr", "2",
                "min.insync.replicas", "2",
                // A third of the default, so that a run spends less of its time waiting for a failover.
                "broker.session.timeout.ms", "3000",
                "broker.heartbeat.interval.ms", "1000");
        try (EmbeddedBroker broker = EmbeddedBroker.start(log, port, settings)) {
            System.err.println("listening on " + broker.bootstrapServer());
            System.in.readAllBytes();
        }
    }
}
