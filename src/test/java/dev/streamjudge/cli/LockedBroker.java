package dev.streamjudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import dev.streamjudge.broker.EmbeddedBroker;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.Patience;
import dev.streamjudge.stream.cluster.Role;
import dev.streamjudge.stream.cluster.TopicAccess;
import dev.streamjudge.stream.cluster.TopicSetup;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclBindingFilter;

/** A broker whose clients need TLS, a password and ACLs. A second port, without any of those, is the operator's. */
final class LockedBroker implements AutoCloseable {
    private static final String LOGIN = "org.apache.kafka.common.security.plain.PlainLoginModule required";
    private static final String KEY_PASSWORD = "for-a-test";

    private final Path keys;
    private final String address;
    private final EmbeddedBroker broker;

    LockedBroker(Path folder, List<String> users) throws IOException {
        keys = folder.resolve("keys.p12");
        try (Cli keytool = new Cli(folder, List.of(System.getProperty("java.home") + "/bin/keytool"))) {
            String arguments = "-genkeypair -keyalg EC -dname CN=broker -ext SAN=IP:127.0.0.1 -keystore keys.p12"
                    + " -storepass " + KEY_PASSWORD;
            Cli.Run made = keytool.run((Object[]) arguments.split(" ", -1));
            assertThat(made.status()).as(made.out()).isZero();
        }
        int operatorPort = Cli.freePort();
        address = "127.0.0.1:" + Cli.freePort();
        String controller = "127.0.0.1:" + Cli.freePort();
        String listeners = "PLAINTEXT://127.0.0.1:" + operatorPort + ",SASL_SSL://" + address;
        String passwords =
                users.stream().map(user -> " user_" + user + "=\"right\"").collect(Collectors.joining());
        broker = EmbeddedBroker.start(
                folder.resolve("log"),
                operatorPort,
                Map.of(
                        "listeners",
                        listeners + ",CONTROLLER://" + controller,
                        "advertised.listeners",
                        listeners,
                        "controller.quorum.voters",
                        "1@" + controller,
                        "listener.security.protocol.map",
                        "PLAINTEXT:PLAINTEXT,SASL_SSL:SASL_SSL,CONTROLLER:PLAINTEXT",
                        "sasl.enabled.mechanisms",
                        "PLAIN",
                        "listener.name.sasl_ssl.plain.sasl.jaas.config",
                        LOGIN + passwords + ";",
                        "ssl.keystore.location",
                        keys.toString(),
                        "ssl.keystore.password",
                        KEY_PASSWORD,
                        "authorizer.class.name",
                        "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
                        "super.users",
                        "User:ANONYMOUS"));
    }

    String address() {
        return address;
    }

    /** Returns the client settings of a user, which the caller may change. */
    Map<String, String> settingsOf(String user) {
        return new HashMap<>(Map.of(
                "security.protocol",
                "SASL_SSL",
                "sasl.mechanism",
                "PLAIN",
                "sasl.jaas.config",
                LOGIN + " username=\"" + user + "\" password=\"right\";",
                "ssl.truststore.location",
                keys.toString(),
                "ssl.truststore.password",
                KEY_PASSWORD));
    }

    void createTopics(Topics topics) {
        try (Cluster operator = operator(topics)) {
            TopicAccess.prepare(operator, Role.GRADER, new TopicSetup.Partitions(1, 1));
        }
    }

    /** Returns once these ACLs are in force. */
    void grant(List<AclBinding> acls) {
        try (Cluster operator = operator(new Topics(""))) {
            Cluster.await("cannot grant", operator.admin().createAcls(acls).all());
            Events.until(
                    "the ACLs",
                    () -> Cluster.await(
                                    "cannot list",
                                    operator.admin()
                                            .describeAcls(AclBindingFilter.ANY)
                                            .values())
                            .containsAll(acls));
        }
    }

    private Cluster operator(Topics topics) {
        return new Cluster(broker.bootstrapServer(), Map.of(), topics, Patience.OWN_BROKER);
    }

    @Override
    public void close() {
        broker.close();
    }
}
