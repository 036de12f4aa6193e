package dev.streamjudge.stream.cluster;

import dev.streamjudge.stream.cluster.AddressProbe.Finding;
import dev.streamjudge.stream.cluster.AddressProbe.Prospect;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.common.errors.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Makes the first contact with a cluster, or says what is in the way. */
final class Connector {
    private static final String BAD_SETTINGS = "cannot use the Kafka client settings";
    private static final int FIRST_TIMEOUT_MS = 5_000;
    private static final int LONGEST_TIMEOUT_MS = 40_000;

    /** A client that has had an answer, and how many brokers were up then. */
    record Contact(Admin admin, int brokers) {}

    private final Map<String, Object> settings;
    private final String failure;
    private final AddressProbe probe;
    private @Nullable Admin admin;
    private int timeoutMs = FIRST_TIMEOUT_MS;

    private Connector(Map<String, Object> settings) {
        this.settings = settings;
        failure = "cannot reach Kafka at " + settings.get(AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG);
        probe = Cluster.make(BAD_SETTINGS, () -> new AddressProbe(new AdminClientConfig(settings)));
    }

    static Contact connect(Map<String, Object> settings, Patience patience) {
        Connector connector = new Connector(settings);
        try {
            return patience.insist(connector::attempt);
        } catch (RuntimeException e) {
            if (connector.admin != null) {
                connector.admin.close(Duration.ZERO);
            }
            throw e;
        }
    }

    private Contact attempt() {
        Finding finding = probe.look();
        String explained = failure + ": " + finding.cause();
        if (finding.prospect() == Prospect.WRONG_PROTOCOL) {
            throw new ClusterException(explained);
        } else if (finding.prospect() == Prospect.NOT_UP) {
            throw ClusterException.temporary(explained);
        }
        if (admin == null) {
            admin = Cluster.make(BAD_SETTINGS, () -> Admin.create(settings));
        }
        var described = admin.describeCluster(new DescribeClusterOptions().timeoutMs(timeoutMs));
        // A cluster that always takes longer than the first time-out must still be reached.
        timeoutMs = Math.min(2 * timeoutMs, LONGEST_TIMEOUT_MS);
        try {
            int brokers = Cluster.await(failure, described.nodes()).size();
            if (brokers == 0) {
                throw ClusterException.temporary(failure + ": none of its brokers is ready");
            }
            return new Contact(admin, brokers);
        } catch (ClusterException e) {
            throw e.getCause() instanceof TimeoutException ? ClusterException.temporary(explained) : e;
        }
    }
}
