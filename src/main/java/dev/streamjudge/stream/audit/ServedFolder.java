package dev.streamjudge.stream.audit;

import static org.apache.kafka.streams.StreamsConfig.mainConsumerPrefix;

import dev.streamjudge.broker.DataFolder;
import dev.streamjudge.broker.EmbeddedBroker;
import dev.streamjudge.broker.SettledBroker;
import dev.streamjudge.io.Resources;
import dev.streamjudge.stream.audit.Recovery.Suspicion;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.cluster.CopyMark;
import dev.streamjudge.stream.cluster.OptionalTopics;
import dev.streamjudge.stream.cluster.Patience;
import dev.streamjudge.stream.cluster.Role;
import dev.streamjudge.stream.cluster.TopicAccess;
import dev.streamjudge.stream.cluster.TopicSetup;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.common.TopicPartition;

/**
 * An embedded broker that keeps its log in a data folder, and that others may use. After an unclean stop its port opens
 * only once every installation in the folder has been recovered.
 *
 * @param notices is given what the operator should know, a line at a time
 */
public record ServedFolder(Path folder, int port, Topics topics, Consumer<String> notices) implements ClusterLocation {
    /**
     * Spares an idle service most of its requests. A heartbeat is how a thread hears of a rebalance, and it reads a
     * partition that it gains only once its fetch has ended. Here no other grader comes and goes, so both can be slow.
     * A record ends a fetch at once.
     */
    private static final Map<String, String> QUIET_LANES = Map.of(
            mainConsumerPrefix(ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG), "3000",
            mainConsumerPrefix(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG), "5000");

    @Override
    public Cluster connect(Resources resources) throws IOException {
        return open(resources, 1);
    }

    @Override
    public Cluster open(Resources resources, int threads, Role role, Patience patience) throws IOException {
        DataFolder data = resources.add(() -> new DataFolder(folder));
        Checkpoint checkpoint = Checkpoint.read(data.checkpoint());
        boolean ofEarlierRelease = DataFolder.holdsLog(folder) && !Files.exists(data.checkpoint());
        if (ofEarlierRelease) {
            recover(data, checkpoint, data.needsRecovery() ? Suspicion.LEADING : Suspicion.ALL);
        } else if (data.needsRecovery()) {
            recover(data, checkpoint, Suspicion.NONE);
        }
        checkpoint.write();
        data.markRecovered();

        EmbeddedBroker broker = resources.add(() -> data.startBroker(port));
        data.announce(broker.bootstrapServer());
        Cluster cluster = connect(resources, broker, topics);
        TopicAccess.prepare(cluster, role, partitions(threads));
        try (TopicLogs logs = new TopicLogs(cluster)) {
            // Once a partition has an end, it has a folder.
            logs.ends(cluster.topics().kept());
        }
        data.flushNames();
        resources.add(() -> new Checkpointer(cluster, checkpoint));
        return cluster;
    }

    private static Cluster connect(Resources resources, EmbeddedBroker broker, Topics topics) throws IOException {
        return resources.add(() -> new Cluster(broker.bootstrapServer(), QUIET_LANES, topics, Patience.OWN_BROKER));
    }

    private void recover(DataFolder data, Checkpoint checkpoint, Suspicion suspicion) throws IOException {
        notices.accept(
                data.needsRecovery()
                        ? "warning: " + folder + " was not stopped cleanly; comparing submissions with outcomes"
                        : folder + " was last served by an earlier release; comparing submissions with outcomes");
        long compared = 0;
        try (Resources resources = new Resources()) {
            SettledBroker settled = resources.add(() -> SettledBroker.start(data));

            for (Topics installation : installations(connect(resources, settled.broker(), topics))) {
                Cluster cluster = connect(resources, settled.broker(), installation);
                if (CopyMark.isSet(cluster)) {
                    // Its submissions lack their outcomes only until the copy goes on.
                    continue;
                }
                OptionalTopics.findBulkWork(cluster);
                TopicLogs logs = resources.add(() -> new TopicLogs(cluster));
                // Whoever opened the folder in between may have made a torn log long again.
                boolean holds = data.isFirstSinceCrash() && holds(checkpoint, logs, settled.openFrom());
                compared += new Recovery(logs, checkpoint, warning -> notices.accept("warning: " + warning))
                        .run(holds ? checkpoint.ends() : Map.of(), suspicion);
                if (!holds) {
                    checkpoint
                            .ends()
                            .keySet()
                            .removeIf(end -> cluster.topics().all().contains(end.topic()));
                    Skips.restore(cluster, checkpoint.skipped());
                }
            }
        }
        notices.accept("submissions compared: " + compared);
    }

    /** Tells whether every log still has, committed, all that it had at the checkpoint. */
    private static boolean holds(Checkpoint checkpoint, TopicLogs logs, Map<TopicPartition, Long> openFrom) {
        Map<TopicPartition, Long> ends = new HashMap<>(logs.ends(logs.topics().all()));
        ends.replaceAll(openFrom::getOrDefault);
        return TornLog.among(checkpoint.ends(), ends).isEmpty();
    }

    private static List<Topics> installations(Cluster cluster) {
        Set<String> names = TopicSetup.existing(cluster);
        String ending = new Topics("").submissions();
        return names.stream()
                .filter(name -> name.endsWith(ending))
                .map(name -> name.substring(0, name.length() - ending.length()))
                .filter(prefix -> prefix.length() <= Topics.MAX_PREFIX)
                .sorted()
                .map(Topics::new)
                .filter(installation -> names.containsAll(installation.all()))
                .toList();
    }
}
