package dev.streamjudge.stream.cluster;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import dev.streamjudge.TestBroker;
import dev.streamjudge.broker.EmbeddedBroker;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.common.errors.InvalidReplicationFactorException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ConnectingTest {
    private static final Topics TOPICS = new Topics("");

    /** Even a service must give up on these. */
    private static AbstractThrowableAssert<?, ?> assertRefusal(String address, Map<String, String> settings) {
        return assertThatThrownBy(() -> new Cluster(address, settings, TOPICS, Patience.endless(notice -> {})))
                .isInstanceOf(ClusterException.class);
    }

    @Test
    void aClosedPortIsNamedWithoutAdviceAboutSecurity() throws IOException {
        String address = "127.0.0.1:" + Cli.freePort();
        assertThatThrownBy(() ->
                        new Cluster(address, Map.of(), TOPICS, new Patience(Duration.ZERO, Map.of(), notice -> {})))
                .hasMessageContainingAll(address, "Connection refused")
                .hasMessageNotContainingAny("SASL", "TLS");
    }

    @Test
    void oneAddressThatAnswersIsEnough() throws IOException {
        try (Cluster cluster =
                new Cluster("127.0.0.1:" + Cli.freePort() + "," + TestBroker.address(), Map.of(), TOPICS)) {
            assertThat(cluster.brokers()).isOne();
        }
    }

    @Test
    void securityThatTheBrokerDoesNotUseIsNamed() {
        assertRefusal(TestBroker.address(), Map.of("security.protocol", "SSL"))
                .hasMessageContaining("does not use TLS")
                .hasMessageNotContaining("SASL");
        assertRefusal(
                        TestBroker.address(),
                        Map.of(
                                "security.protocol", "SASL_PLAINTEXT",
                                "sasl.mechanism", "PLAIN",
                                "sasl.jaas.config",
                                        "org.apache.kafka.common.security.plain.PlainLoginModule required"
                                                + " username=\"a\" password=\"b\";"))
                .hasMessageContaining("check security.protocol and sasl.mechanism");
    }

    @Test
    void aRefusedSettingIsNamedEvenIfTheClusterIsNotUp() throws IOException {
        assertRefusal("127.0.0.1:" + Cli.freePort(), Map.of("request.timeout.ms", "soon"))
                .hasMessageContainingAll("request.timeout.ms", "correct that setting");
        assertRefusal("127.0.0.1", Map.of()).hasMessageContaining("HOST:PORT");
    }

    @Test
    void aServerThatIsNotKafkaIsNamed() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            new Thread(new FutureTask<>(() -> {
                        try (Socket caller = server.accept()) {
                            caller.getOutputStream().write("HTTP/1.1 400 Bad Request\r\n\r\n".getBytes(US_ASCII));
                            return caller.getInputStream().readAllBytes();
                        }
                    }))
                    .start();
            assertRefusal("127.0.0.1:" + server.getLocalPort(), Map.of()).hasMessageContaining("is not Kafka");
        }
    }

    @Test
    void aServiceSaysThatItsClusterIsNotUpAndConnectsOnceItIs(@TempDir Path folder) throws Exception {
        int port = Cli.freePort();
        List<String> notices = new CopyOnWriteArrayList<>();
        var connecting = new FutureTask<>(
                () -> new Cluster("127.0.0.1:" + port, Map.of(), TOPICS, Patience.endless(notices::add)));
        new Thread(connecting).start();
        Events.until("a notice", () -> !notices.isEmpty());
        assertThat(notices.get(0)).contains("still trying", "Connection refused");

        try (EmbeddedBroker broker = EmbeddedBroker.start(folder, port, Map.of());
                Cluster cluster = connecting.get()) {
            assertThat(cluster.bootstrapServer()).isEqualTo(broker.bootstrapServer());
            assertThat(cluster.brokers()).isOne();
        }
    }

    @Test
    void aStepIsRepeatedThroughTimeOutsAndFencedBrokersButNotThroughARefusal() {
        List<String> notices = new ArrayList<>();
        List<RuntimeException> failures = List.of(
                new TimeoutException("late"),
                new TimeoutException("late"),
                new ClusterException("cannot create", new InvalidReplicationFactorException("fenced")),
                new TopicAuthorizationException("not yours"));
        AtomicInteger attempts = new AtomicInteger();

        assertThatThrownBy(() -> Patience.endless(notices::add).insist(() -> {
                    throw failures.get(attempts.getAndIncrement());
                }))
                .hasMessageContaining("permission denied");

        assertThat(notices).containsExactly("still trying: Kafka failed: late", "still trying: cannot create: fenced");
    }
}
