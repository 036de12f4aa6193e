package dev.streamjudge.cli;

import static dev.streamjudge.cli.CommandsIT.PROGRAM;
import static dev.streamjudge.cli.CommandsIT.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import dev.streamjudge.TestService;
import dev.streamjudge.batch.ClusterGraders;
import dev.streamjudge.io.Resources;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.cluster.Patience;
import dev.streamjudge.stream.cluster.Role;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A cluster with TLS, SASL and ACLs, on which each principal has only what the manual lists for it. */
class LockedClusterIT {
    private static final List<String> PRINCIPALS = List.of("submitter", "reader", "grader");
    private static final AtomicInteger INSTALLATIONS = new AtomicInteger();
    private static LockedBroker broker;

    private final Topics topics = new Topics("locked" + INSTALLATIONS.incrementAndGet() + "-");

    record Permission(String principal, String operation, ResourceType type, String name) {
        AclBinding grantedTo(String user, Topics topics) {
            PatternType pattern = type == ResourceType.TRANSACTIONAL_ID ? PatternType.PREFIXED : PatternType.LITERAL;
            return new AclBinding(
                    new ResourcePattern(type, topics.prefix() + name, pattern),
                    new AccessControlEntry(
                            "User:" + user, "*", AclOperation.fromString(operation), AclPermissionType.ALLOW));
        }
    }

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        broker = new LockedBroker(folder, List.of("submitter", "reader", "grader", "both"));
    }

    @AfterAll
    static void stop() {
        broker.close();
    }

    static List<Permission> documented() throws IOException {
        Map<String, ResourceType> types = Map.of(
                "topics", ResourceType.TOPIC,
                "groups", ResourceType.GROUP,
                "transactional ids with a prefix", ResourceType.TRANSACTIONAL_ID);
        List<Permission> permissions = new ArrayList<>();
        for (String line : Files.readAllLines(Path.of("docs/service.md"))) {
            String[] cells = line.replace("`", "").split(" ?\\| ?", -1);
            if (cells.length == 6 && PRINCIPALS.contains(cells[1])) {
                for (String name : cells[4].split(", ", -1)) {
                    permissions.add(new Permission(cells[1], cells[2], types.get(cells[3]), name));
                }
            }
        }
        return permissions;
    }

    /** The user "both" is a submitter and a reader. */
    private void grant(List<Permission> permissions) {
        broker.grant(permissions.stream()
                .flatMap(permission -> (permission.principal().equals("grader")
                                ? Stream.of("grader")
                                : Stream.of(permission.principal(), "both"))
                        .map(user -> permission.grantedTo(user, topics)))
                .toList());
    }

    private ClusterLocation as(String user) {
        return new ClusterLocation.Remote(broker.address(), broker.settingsOf(user), topics);
    }

    @Test
    void everyPrincipalDoesItsWorkWithJustItsPermissions(@TempDir Path folder) throws IOException {
        broker.createTopics(topics);
        grant(documented());
        for (String user : List.of("submitter", "reader", "grader", "both")) {
            Files.write(
                    folder.resolve(user),
                    broker.settingsOf(user).entrySet().stream()
                            .map(Object::toString)
                            .toList());
        }
        try (Cli cli = new Cli(folder)
                        .with("STREAMJUDGE_BOOTSTRAP_SERVER", broker.address())
                        .with("STREAMJUDGE_TOPIC_PREFIX", topics.prefix());
                Cluster reader = new Cluster(broker.address(), broker.settingsOf("reader"), topics)) {
            Cli.Run submitted = cli.pipe(RIGHT, "submit", "-", "--config", "submitter");
            assertThat(submitted.out()).as(submitted.err()).startsWith("1 submitted");

            Files.writeString(folder.resolve("two.jsonl"), RIGHT + PROGRAM);
            Cli.Run graded = cli.start("grade", "two.jsonl", "--format", "jsonl", "--config", "both");
            Cli.Run serve = cli.start("serve", "--http-port", 0, "--threads", 1, "--config", "grader");
            serve.awaitError("serving ");
            assertThat(graded.status()).as(graded.err()).isZero();
            assertThat(graded.verdicts()).containsExactly("AC", "WA");

            try (Resources resources = new Resources()) {
                Cluster both = as("both").open(resources, 1, Role.SUBMITTER, Patience.COMMAND);
                resources
                        .add(() -> new SubmissionSender(both))
                        .send(null, new byte[1], Map.of())
                        .join();
            }
            assertThat(Events.await(reader, 4)).hasSize(4);
            assertThat(serve.process().isAlive()).as(serve.err()).isTrue();

            Cli.Run refused = cli.pipe(RIGHT, "submit", "-", "--config", "reader");
            assertThat(refused.status()).isEqualTo(2);
            assertThat(refused.err()).hasLineCount(1).contains("Write on the topic " + topics.submissions());
        }
    }

    @ParameterizedTest
    @MethodSource("documented")
    void aMissingPermissionIsNamed(Permission missing) throws IOException {
        broker.createTopics(topics);
        grant(documented().stream().filter(other -> !other.equals(missing)).toList());
        try (Resources resources = new Resources()) {
            assertThatThrownBy(() -> {
                        if (missing.principal().equals("grader")) {
                            throw TestService.awaitFailure(TestService.start(as("grader"), resources));
                        }
                        as("both").open(resources, 1, Role.SUBMITTER_AND_READER, Patience.COMMAND);
                    })
                    .hasMessageContainingAll(
                            "permission denied", missing.operation() + " on ", topics.prefix() + missing.name());
        }
    }

    @Test
    void aJobThatMayNotLookForGradersSaysSoAndWaits() throws IOException {
        grant(documented());
        try (Resources resources = new Resources()) {
            List<String> notices = new ArrayList<>();
            ClusterGraders graders = new ClusterGraders(as("both").connect(resources), notices::add);
            Events.until("a notice", () -> {
                graders.checkProgress(Duration.ofMinutes(1));
                return !notices.isEmpty();
            });
            assertThat(notices).singleElement().asString().contains("still waiting", "Describe");
        }
    }

    @Test
    void aGraderCreatesItsTopicsOnlyIfItMay() throws IOException {
        grant(documented());
        try (Resources resources = new Resources()) {
            assertThatThrownBy(() -> as("grader").open(resources, 1))
                    .hasMessageContainingAll("there is no topic " + topics.submissions(), "Create");

            grant(new Topics("")
                    .all().stream()
                            .map(topic -> new Permission("grader", "Create", ResourceType.TOPIC, topic))
                            .toList());
            assertThat(Events.outcomes(as("grader").open(resources, 1))).isEmpty();
        }
    }

    @Test
    void notEvenAServiceKeepsTryingWithWrongSecuritySettings() {
        assertRefusal(Map.of()).hasMessageContaining("that port needs TLS");

        Map<String, String> withoutSasl = broker.settingsOf("grader");
        withoutSasl.put("security.protocol", "SSL");
        assertRefusal(withoutSasl).hasMessageContaining("that port needs SASL");

        Map<String, String> untrusting = broker.settingsOf("grader");
        untrusting.keySet().removeIf(name -> name.startsWith("ssl."));
        assertRefusal(untrusting)
                .hasMessageContainingAll("the TLS handshake failed", "certification path")
                .hasMessageNotContaining("SASL");

        assertRefusal(broker.settingsOf("stranger")).hasMessageContainingAll("Authentication failed", "credentials");

        Map<String, String> lostFile = broker.settingsOf("grader");
        lostFile.put("ssl.truststore.location", "lost.p12");
        assertRefusal(lostFile).hasMessageContaining("lost.p12");
    }

    private AbstractThrowableAssert<?, ?> assertRefusal(Map<String, String> settings) {
        return assertThatThrownBy(
                () -> new Cluster(broker.address(), settings, topics, Patience.endless(notice -> {})));
    }
}
