package dev.streamjudge.stream.cluster;

import dev.streamjudge.broker.DataFolder;
import dev.streamjudge.broker.EmbeddedBroker;
import dev.streamjudge.broker.SettledBroker;
import dev.streamjudge.broker.TemporaryFolder;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.io.Resources;
import dev.streamjudge.stream.cluster.TopicSetup.Partitions;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;

/** Where the topics are: on a cluster, in a data folder, or on a broker that lasts for one job. */
public interface ClusterLocation {
    /** Connects, after starting the embedded broker if one is needed. */
    Cluster connect(Resources resources) throws IOException;

    /** Connects with this patience, unless the broker is our own, which is always waited for. */
    default Cluster connect(Resources resources, Patience patience) throws IOException {
        return connect(resources);
    }

    /** Returns the partitions that suit new topics here, for a grader with this many threads. */
    default Partitions partitions(int threads) {
        return Partitions.forService(threads);
    }

    /** Connects, and creates the topics that a grader lacks. */
    default Cluster open(Resources resources, int threads) throws IOException {
        return open(resources, threads, Role.GRADER, Patience.COMMAND);
    }

    /** Connects, checks the role's permissions, and creates the topics if it lacks any. */
    default Cluster open(Resources resources, int threads, Role role, Patience patience) throws IOException {
        Cluster cluster = connect(resources, patience);
        TopicAccess.prepare(cluster, role, partitions(threads));
        return cluster;
    }

    /** A cluster that is running already. */
    record Remote(String bootstrapServer, Map<String, String> clientSettings, Topics topics)
            implements ClusterLocation {
        @Override
        public Cluster connect(Resources resources) throws IOException {
            return connect(resources, Patience.COMMAND);
        }

        @Override
        public Cluster connect(Resources resources, Patience patience) throws IOException {
            // A signal waits for whatever the resources are opening, and this may wait for ever.
            Cluster cluster = new Cluster(bootstrapServer, clientSettings, topics, patience);
            return resources.add(() -> cluster);
        }
    }

    /** A data folder that is made if it is new, and else opened like an {@link ExistingFolder}. */
    record AnyFolder(Path folder, Topics topics, Consumer<String> notices) implements ClusterLocation {
        @Override
        public Cluster connect(Resources resources) throws IOException {
            if (!DataFolder.holdsLog(folder)) {
                notices.accept("making the new data folder " + folder);
                return ExistingFolder.start(resources, resources.add(() -> DataFolder.ofThisRelease(folder)), topics);
            }
            return new ExistingFolder(folder, topics).connect(resources);
        }
    }

    /** A data folder that exists: through the broker that serves it, or else through one of our own. */
    record ExistingFolder(Path folder, Topics topics) implements ClusterLocation {
        @Override
        public Cluster connect(Resources resources) throws IOException {
            if (!DataFolder.holdsLog(folder)) {
                throw new IOException(folder + " is not a data folder of `streamjudge serve`; name one with --data,"
                        + " or a cluster with --bootstrap-server");
            }
            try {
                return start(resources, resources.add(() -> new DataFolder(folder)), topics);
            } catch (DataFolder.InUseException e) {
                return new Remote(e.bootstrapServer().orElseThrow(() -> e), Map.of(), topics).connect(resources);
            }
        }

        private static Cluster start(Resources resources, DataFolder data, Topics topics) throws IOException {
            String server =
                    resources.add(() -> SettledBroker.start(data)).broker().bootstrapServer();
            return resources.add(() -> new Cluster(server, Map.of(), topics, Patience.OWN_BROKER));
        }
    }

    /** An embedded broker that leaves nothing behind. */
    record Temporary(Topics topics) implements ClusterLocation {
        /** A commit waits for a poll, and closing for a fetch. A service would pay for these waits with idle CPU. */
        private static final Map<String, String> SHORT_WAITS =
                Map.of("poll.ms", "20", "fetch.max.wait.ms", "50", "main.consumer.retry.backoff.ms", "10");

        @Override
        public Cluster connect(Resources resources) throws IOException {
            // Setting up Jackson for events takes a while, and can be done while the broker starts.
            var unused = ForkJoinPool.commonPool()
                    .submit(() -> MethodHandles.lookup().ensureInitialized(OutcomeJson.class));
            TemporaryFolder folder = resources.add(TemporaryFolder::new);
            EmbeddedBroker broker = resources.add(() -> EmbeddedBroker.startForOnce(folder.path()));
            return resources.add(() -> new Cluster(broker.bootstrapServer(), SHORT_WAITS, topics, Patience.OWN_BROKER));
        }

        @Override
        public Partitions partitions(int threads) {
            return Partitions.forOneProcess(threads);
        }
    }
}
