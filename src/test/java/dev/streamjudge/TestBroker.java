package dev.streamjudge;

import dev.streamjudge.broker.EmbeddedBroker;
import dev.streamjudge.broker.TemporaryFolder;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.Patience;
import dev.streamjudge.stream.cluster.Role;
import dev.streamjudge.stream.cluster.TopicAccess;
import dev.streamjudge.stream.cluster.TopicSetup;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.admin.Admin;

/** One real broker for all the tests of a JVM. Each test has topics of its own. */
public final class TestBroker {
    private static final AtomicInteger INSTALLATIONS = new AtomicInteger();
    private static final EmbeddedBroker BROKER = start();

    private TestBroker() {}

    private static EmbeddedBroker start() {
        try {
            // Its folder is removed when the JVM ends. Retention is checked often, so that a test can outlive a check.
            return EmbeddedBroker.start(
                    Folder.KEPT.path(),
                    0,
                    Map.of("log.retention.check.interval.ms", "200", "log.initial.task.delay.ms", "0"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class Folder {
        static final TemporaryFolder KEPT = make();

        private static TemporaryFolder make() {
            try {
                return new TemporaryFolder();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    public static String address() {
        return BROKER.bootstrapServer();
    }

    public static Topics newTopics() {
        return new Topics("test" + INSTALLATIONS.incrementAndGet() + "-");
    }

    /** Returns a new installation with two partitions in each topic. */
    public static Cluster newCluster(Map<String, String> clientSettings) {
        Cluster cluster = new Cluster(address(), clientSettings, newTopics(), Patience.OWN_BROKER);
        TopicAccess.prepare(cluster, Role.GRADER, new TopicSetup.Partitions(2, 2));
        return cluster;
    }

    public static Admin admin() {
        return Admin.create(Map.of("bootstrap.servers", address()));
    }
}
