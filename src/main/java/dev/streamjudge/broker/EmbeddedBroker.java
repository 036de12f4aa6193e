package dev.streamjudge.broker;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;

/** A KRaft broker that is its own controller, and listens on loopback only. */
public final class EmbeddedBroker implements AutoCloseable {
    private static final String HOST = "127.0.0.1";
    private static final int NODE_ID = 1;
    private static final int BIND_ATTEMPTS = 3;

    private final KafkaRaftServer server;
    private final Path folder;
    private final int port;

    private EmbeddedBroker(KafkaRaftServer server, Path folder, int port) {
        this.server = server;
        this.folder = folder;
        this.port = port;
    }

    /** Starts a broker on a free port, for a log that will never be opened again. */
    public static EmbeddedBroker startForOnce(Path logFolder) throws IOException {
        return start(logFolder, 0, BrokerTimeouts.FOR_ONE_JOB);
    }

    /**
     * Starts a broker on the log in a folder, which is made if it is new.
     *
     * @param port 0 for a free one
     * @param overrides broker settings to use instead of ours
     */
    public static EmbeddedBroker start(Path logFolder, int port, Map<String, String> overrides) throws IOException {
        Path folder = logFolder.toAbsolutePath();
        if (folder.toString().contains(",")) {
            throw new IOException("Kafka cannot keep its log in " + folder + ": the path has a comma");
        }
        Map<String, String> timeouts = BrokerTimeouts.forLogIn(folder);
        for (int attempt = 1; ; attempt++) {
            Map<String, String> settings;
            int clientPort;
            try (ServerSocket clients = reserve(port);
                    ServerSocket controller = reserve(0)) {
                // The ports come first, as a log that was made but never run would pass for one that has crashed.
                BrokerTrouble.opening(folder);
                format(folder);
                clientPort = clients.getLocalPort();
                settings = settings(folder, clientPort, controller.getLocalPort());
            }
            settings.putAll(timeouts);
            settings.putAll(overrides);
            KafkaRaftServer server = new KafkaRaftServer(new KafkaConfig(settings, false), Time.SYSTEM);
            try {
                server.startup();
                return new EmbeddedBroker(server, folder, clientPort);
            } catch (RuntimeException e) {
                server.shutdown();
                // Another process can take a port between our look and Kafka's bind.
                if (attempt == BIND_ATTEMPTS || !(rootCause(e) instanceof BindException)) {
                    throw BrokerTrouble.failedStart(
                            folder,
                            "the embedded broker did not start: " + rootCause(e).getMessage(),
                            e);
                }
            }
        }
    }

    public String bootstrapServer() {
        return HOST + ":" + port;
    }

    @Override
    public void close() {
        BrokerTrouble.closing(folder);
        server.shutdown();
        server.awaitShutdown();
        BrokerTrouble.closed(folder);
    }

    private static void format(Path folder) throws IOException {
        if (Files.exists(folder.resolve("meta.properties"))) {
            return;
        }
        try {
            new Formatter()
                    .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8))
                    .setNodeId(NODE_ID)
                    .setClusterId(Uuid.randomUuid().toString())
                    .addDirectory(folder.toString())
                    .setMetadataLogDirectory(folder.toString())
                    .setControllerListenerName("CONTROLLER")
                    .run();
        } catch (Exception e) {
            throw BrokerTrouble.failedStart(
                    folder,
                    "cannot prepare " + folder + " for Kafka: " + rootCause(e).getMessage(),
                    e);
        }
    }

    private static ServerSocket reserve(int port) throws IOException {
        ServerSocket socket = new ServerSocket();
        try {
            socket.bind(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port));
            return socket;
        } catch (IOException e) {
            socket.close();
            throw new IOException("the embedded broker cannot listen on port " + port + ": " + e.getMessage(), e);
        }
    }

    private static Map<String, String> settings(Path folder, int clientPort, int controllerPort) {
        String clients = "PLAINTEXT://" + HOST + ":" + clientPort;
        Map<String, String> settings = new HashMap<>();
        settings.put("process.roles", "broker,controller");
        settings.put("node.id", String.valueOf(NODE_ID));
        settings.put("log.dirs", folder.toString());
        settings.put("listeners", clients + ",CONTROLLER://" + HOST + ":" + controllerPort);
        settings.put("advertised.listeners", clients);
        settings.put("controller.listener.names", "CONTROLLER");
        settings.put("controller.quorum.voters", NODE_ID + "@" + HOST + ":" + controllerPort);
        settings.put("auto.create.topics.enable", "false");
        settings.put("offsets.topic.replication.factor", "1");
        settings.put("transaction.state.log.replication.factor", "1");
        settings.put("transaction.state.log.min.isr", "1");
        // As on the topics that we create. It also covers those of an older data folder, which lack the setting.
        settings.put("max.decompressed.message.bytes", String.valueOf(10 << 20));
        // A group that lost its offsets would grade all history again.
        settings.put("offsets.retention.minutes", String.valueOf(100 * 365 * 24 * 60));
        // By default an idle controller writes and flushes two empty records a second, by which others judge their lag.
        settings.put("metadata.max.idle.interval.ms", "0");
        // Each of these threads wakes three times a second, in the broker and again in the controller.
        int cores = Runtime.getRuntime().availableProcessors();
        settings.put("num.io.threads", String.valueOf(Math.min(8, Math.max(4, cores))));
        settings.put("num.network.threads", String.valueOf(Math.min(3, Math.max(1, cores / 2))));
        // The offsets have one partition, on which only one thread at a time can work.
        settings.put("group.coordinator.threads", "1");
        // The rest shortens start and stop: a lone node has nobody to wait for or hand over to.
        settings.put("offsets.topic.num.partitions", "1");
        settings.put("transaction.state.log.num.partitions", "1");
        settings.put("group.initial.rebalance.delay.ms", "0");
        settings.put("controller.quorum.append.linger.ms", "0");
        settings.put("log.cleaner.dedupe.buffer.size", String.valueOf(2 << 20));
        return settings;
    }

    private static Throwable rootCause(Throwable thrown) {
        Throwable cause = thrown;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        return cause;
    }
}
