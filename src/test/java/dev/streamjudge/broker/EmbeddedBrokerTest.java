package dev.streamjudge.broker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class EmbeddedBrokerTest {
    private static final String TOPIC = "verdicts";

    @TempDir
    Path folder;

    @Test
    void aTakenPortLeavesNoLogThatWouldPassForACrashedOne() throws IOException {
        Path log = folder.resolve("kafka");
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThatIOException()
                    .isThrownBy(() -> EmbeddedBroker.start(log, taken.getLocalPort(), Map.of()))
                    .withMessageContaining("cannot listen on port " + taken.getLocalPort());
        }

        // A command that fails asks this, and it makes the folders that it tries.
        BrokerTrouble.diskTrouble();

        assertThat(log).doesNotExist();
    }

    /**
     * Guards the choice of Kafka's version against KAFKA-20734. A lone broker's partitions have no leader for a moment
     * whenever it stops or comes back from a crash; a second broker makes that moment last as long as the test needs.
     */
    @Test
    @SuppressWarnings("try") // The brokers are used through their ports.
    void aCommitReachesAPartitionThatHadNoLeaderAtTheTime() throws Exception {
        int port = Cli.freePort();
        String controller = "127.0.0.1:" + Cli.freePort();
        Map<String, String> knownController = Map.of(
                "listeners",
                "PLAINTEXT://127.0.0.1:" + port + ",CONTROLLER://" + controller,
                "controller.quorum.voters",
                "1@" + controller);
        Map<String, Object> client = Map.of("bootstrap.servers", "127.0.0.1:" + port);
        Map<String, Object> transactional = Map.of("bootstrap.servers", "127.0.0.1:" + port, "transactional.id", "a");
        try (var _first = EmbeddedBroker.start(folder.resolve("1"), port, knownController);
                Admin admin = Admin.create(client);
                var producer = new KafkaProducer<>(transactional, new StringSerializer(), new StringSerializer())) {
            // Before the second broker joins, so that the first is the coordinator.
            producer.initTransactions();
            Files.writeString(
                    Files.createDirectory(folder.resolve("2")).resolve("meta.properties"),
                    "version=1\nnode.id=2\ncluster.id="
                            + admin.describeCluster().clusterId().get());

            try (var _second = startSecond(controller)) {
                admin.createTopics(List.of(new NewTopic(TOPIC, Map.of(0, List.of(2)))))
                        .all()
                        .get();
                producer.beginTransaction();
                producer.send(new ProducerRecord<>(TOPIC, "AC")).get();
            }
            producer.commitTransaction();

            try (var _second = startSecond(controller)) {
                // The next transaction's end would take a forgotten one with it.
                producer.beginTransaction();
                producer.send(new ProducerRecord<>(TOPIC, "aborted")).get();
                producer.abortTransaction();
                producer.beginTransaction();
                producer.send(new ProducerRecord<>(TOPIC, "last")).get();
                producer.commitTransaction();

                assertThat(committedUpTo("last", port)).containsExactly("AC", "last");
            }
        }
    }

    private EmbeddedBroker startSecond(String controller) throws IOException {
        int port = Cli.freePort();
        return EmbeddedBroker.start(
                folder.resolve("2"),
                port,
                Map.of(
                        "process.roles",
                        "broker",
                        "node.id",
                        "2",
                        "listeners",
                        "PLAINTEXT://127.0.0.1:" + port,
                        "controller.quorum.voters",
                        "1@" + controller));
    }

    private static List<String> committedUpTo(String last, int port) {
        Map<String, Object> settings = Map.of(
                "bootstrap.servers", "127.0.0.1:" + port,
                "isolation.level", "read_committed",
                "auto.offset.reset", "earliest");
        List<String> values = new ArrayList<>();
        try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            consumer.assign(List.of(new TopicPartition(TOPIC, 0)));
            Events.until(last, () -> {
                consumer.poll(Duration.ofMillis(50)).forEach(record -> values.add(record.value()));
                return values.contains(last);
            });
        }
        return values;
    }
}
