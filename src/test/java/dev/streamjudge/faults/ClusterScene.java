package dev.streamjudge.faults;

import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import dev.streamjudge.site.Receiver;
import dev.streamjudge.stream.cluster.Cluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.internals.Topic;

/** Two graders on a cluster of three brokers, of which one at a time may be away. */
final class ClusterScene implements Scene {
    private static final int BROKERS = 3;
    private static final int GRADERS = 2;

    private final List<Integer> ports = new ArrayList<>();
    private final List<Integer> controllerPorts = new ArrayList<>();
    private final Receiver receiver = new Receiver();
    private final Cli brokerCli;
    private final Cli graderCli;
    private final Cli.Run[] brokers = new Cli.Run[BROKERS];
    private final Cli.Run[] graders = new Cli.Run[GRADERS];
    private OptionalInt lostBroker = OptionalInt.empty();

    ClusterScene(Path folder) throws IOException {
        for (int id = 0; id < BROKERS; id++) {
            ports.add(Cli.freePort());
            controllerPorts.add(Cli.freePort());
        }
        brokerCli = new Cli(Files.createDirectories(folder.resolve("brokers")), BrokerProcess.launcher());
        // Some pauses then cost a grader its partitions, and most faults find a transaction open.
        Path config = Files.writeString(
                folder.resolve("client.properties"), "session.timeout.ms=6000\ncommit.interval.ms=500\n");
        graderCli = new Cli(folder)
                .with("STREAMJUDGE_INDEX", folder.resolve("index").toString())
                .with("STREAMJUDGE_WEBHOOK", receiver.url())
                .with("STREAMJUDGE_WEBHOOK_SECRET", Receiver.SECRET)
                .with("STREAMJUDGE_BOOTSTRAP_SERVER", bootstrapServer())
                .with("STREAMJUDGE_CONFIG", config.toString());
        for (int id = 0; id < BROKERS; id++) {
            startBroker(id);
        }
        Stream.of(brokers).forEach(broker -> broker.awaitError("listening"));
        for (int number = 0; number < GRADERS; number++) {
            startGrader(number);
        }
        Stream.of(graders).forEach(grader -> grader.awaitError("serving "));
    }

    private void startBroker(int id) throws IOException {
        brokers[id] = brokerCli.start(Stream.concat(Stream.of(id, ports.get(id)), controllerPorts.stream())
                .toArray());
    }

    private void startGrader(int number) throws IOException {
        graders[number] = graderCli.start("serve", "--worker-name", "g" + number, "--http-port", 0, "--threads", 1);
    }

    @Override
    public List<Fault> faults(Cluster cluster, Editions editions) {
        return List.of(
                new Fault("kill a grader", random -> {
                    int number = random.nextInt(GRADERS);
                    graders[number].kill();
                    startGrader(number);
                }),
                new Fault("stop a grader", random -> {
                    int number = random.nextInt(GRADERS);
                    graders[number].process().destroy();
                    graders[number].status();
                    startGrader(number);
                }),
                new Fault(
                        "pause a grader",
                        random -> Scene.pause(graders[random.nextInt(GRADERS)], random, Duration.ofSeconds(9))),
                new Fault("lose a broker", random -> {
                    restoreBroker(cluster);
                    lostBroker = OptionalInt.of(random.nextInt(BROKERS));
                    brokers[lostBroker.getAsInt()].kill();
                }),
                new Fault("pause a broker", random -> {
                    restoreBroker(cluster);
                    Scene.pause(brokers[random.nextInt(BROKERS)], random, Duration.ofSeconds(5));
                }),
                editions.fault(),
                Scene.addPartition(cluster));
    }

    /** Kafka promises nothing if a broker fails while another has yet to catch up. */
    private void restoreBroker(Cluster cluster) throws IOException {
        if (lostBroker.isPresent()) {
            startBroker(lostBroker.getAsInt());
            brokers[lostBroker.getAsInt()].awaitError("listening");
            lostBroker = OptionalInt.empty();
        }
        List<String> topics = new ArrayList<>(Scene.topicsOf(cluster));
        topics.addAll(List.of(Topic.GROUP_METADATA_TOPIC_NAME, Topic.TRANSACTION_STATE_TOPIC_NAME));
        Events.until("all replicas to catch up", () -> {
            LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
            return Cluster.await(
                            "cannot look",
                            cluster.admin().describeTopics(topics).allTopicNames())
                    .values()
                    .stream()
                    .flatMap(topic -> topic.partitions().stream())
                    .allMatch(partition -> partition.isr().size() == BROKERS);
        });
    }

    @Override
    public String bootstrapServer() {
        return ports.stream().map(port -> "127.0.0.1:" + port).collect(Collectors.joining(","));
    }

    @Override
    public List<Cli.Run> processes() {
        List<Cli.Run> running = new ArrayList<>(List.of(brokers));
        lostBroker.ifPresent(running::remove);
        running.addAll(List.of(graders));
        return running;
    }

    @Override
    public Cli.Run command(Object... arguments) throws IOException {
        return graderCli.start(arguments);
    }

    @Override
    public Optional<Receiver> receiver() {
        return Optional.of(receiver);
    }

    @Override
    public void close() {
        graderCli.close();
        brokerCli.close();
        receiver.close();
    }
}
