package dev.streamjudge;

import dev.streamjudge.broker.TemporaryFolder;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.service.RunningService;
import dev.streamjudge.service.ServiceSettings;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.cluster.Patience;
import dev.streamjudge.stream.cluster.TopicSetup;
import dev.streamjudge.stream.webhook.Webhook;
import dev.streamjudge.web.WebOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Runs what {@code serve} runs, inside the tests' JVM. */
public final class TestService {
    private TestService() {}

    public static RunningService start(ClusterLocation location, Resources resources) throws IOException {
        Path index = resources.add(TemporaryFolder::new).path();
        return start(location, "one", index, null, Judges.own(Judges.problems(), JudgeSettings.DEFAULT), resources);
    }

    public static RunningService start(
            ClusterLocation location, String name, Path index, Webhook webhook, Judge judge, Resources resources)
            throws IOException {
        WebOptions web = new WebOptions("127.0.0.1", 0, null, 1000, 1000);
        return RunningService.start(
                new ServiceSettings(location, name, null, 1, web, false, index, webhook),
                judge,
                resources,
                notice -> {});
    }

    /** Returns where a cluster's installation is. A service creates what that lacks, with few partitions. */
    public static ClusterLocation locationOf(Cluster cluster) {
        return new ClusterLocation() {
            @Override
            public Cluster connect(Resources resources) throws IOException {
                return resources.add(
                        () -> new Cluster(cluster.bootstrapServer(), Map.of(), cluster.topics(), Patience.OWN_BROKER));
            }

            @Override
            public TopicSetup.Partitions partitions(int threads) {
                return new TopicSetup.Partitions(2, 2);
            }
        };
    }

    public static ClusterException awaitFailure(RunningService service) {
        Events.until("the service to fail", service.failure()::isDone);
        return service.failure().join();
    }
}
