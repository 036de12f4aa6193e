package dev.streamjudge.stream.cluster;

import dev.streamjudge.stream.record.TopicRule;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.OptionalTopic;
import dev.streamjudge.stream.topology.Topics;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.TopicExistsException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Creates the topics that an installation lacks. */
public final class TopicSetup {
    /** Retention goes by the records' own times, so any limit would soon delete a submission that is dated years ago. */
    static final Map<String, String> KEEP_EVERYTHING = Map.of(
            TopicConfig.CLEANUP_POLICY_CONFIG,
            TopicConfig.CLEANUP_POLICY_DELETE,
            TopicConfig.RETENTION_MS_CONFIG,
            "-1",
            TopicConfig.RETENTION_BYTES_CONFIG,
            "-1",
            TopicConfig.MAX_MESSAGE_BYTES_CONFIG,
            String.valueOf(TopicRule.MAX_RECORD_BYTES));

    /** Kafka frees the disk only by whole segments, which have 1 GiB by default. */
    private static final Map<String, String> SMALL_SEGMENTS =
            Map.of(TopicConfig.SEGMENT_BYTES_CONFIG, String.valueOf(16 << 20));

    private static final Map<String, String> KEEP_AN_HOUR =
            Map.of(TopicConfig.RETENTION_MS_CONFIG, "3600000", TopicConfig.SEGMENT_MS_CONFIG, "3600000");

    private static final Logger LOG = LoggerFactory.getLogger(TopicSetup.class);
    private static final int MAX_REPLICAS = 3;
    private static final int METADATA_ATTEMPTS = 500;
    private static final Duration METADATA_PAUSE = Duration.ofMillis(20);

    /**
     * How many partitions new topics get.
     *
     * @param keyed for the topics that are partitioned by problem
     * @param work the most programs that can be graded at once
     */
    public record Partitions(int keyed, int work) {
        private static final int KEYED = 12;
        private static final int WORK = 24;

        /** Leaves room for more graders. Each thread gets equally many, and so an equal share of the work. */
        public static Partitions forService(int threads) {
            return new Partitions(KEYED, (WORK + threads - 1) / threads * threads);
        }

        /** One for each thread, as every further partition costs time at the start and at each commit. */
        public static Partitions forOneProcess(int threads) {
            return new Partitions(Lanes.FAST.threads(threads), threads);
        }
    }

    private TopicSetup() {}

    /** Lists the topics of all installations, as far as this principal may see them. */
    public static Set<String> existing(Cluster cluster) {
        return Cluster.await(
                "cannot list the topics", cluster.admin().listTopics().names());
    }

    public static void createMissing(Cluster cluster, Partitions partitions) {
        createMissing(cluster, cluster.topics().all(), partitions);
    }

    static void createMissing(Cluster cluster, List<String> names, Partitions partitions) {
        Set<String> existing = existing(cluster);
        List<NewTopic> missing = names.stream()
                .filter(name -> !existing.contains(name))
                .map(name -> newTopic(cluster, name, partitions))
                .toList();
        var answers = cluster.admin().createTopics(missing).values();
        for (NewTopic topic : missing) {
            try {
                awaitOrMakeDo(cluster, topic, Objects.requireNonNull(answers.get(topic.name())));
            } catch (ClusterException e) {
                // Another process may have started at the same moment.
                if (!(e.getCause() instanceof TopicExistsException)) {
                    throw e;
                }
            }
        }
    }

    /** If the cluster refuses the topic's settings, creates it with those that it allows. */
    private static void awaitOrMakeDo(Cluster cluster, NewTopic wanted, Future<Void> created) {
        String failure = "cannot create the topic " + wanted.name();
        try {
            Cluster.await(failure, created);
        } catch (ClusterException e) {
            if (!AllowedSettings.isRefusal(e)) {
                throw e;
            }
            NewTopic allowed = AllowedSettings.of(cluster, wanted);
            Cluster.await(
                    failure, cluster.admin().createTopics(List.of(allowed)).all());
            Map<String, String> refused = new TreeMap<>(wanted.configs());
            refused.entrySet().removeAll(allowed.configs().entrySet());
            LOG.warn(
                    "The cluster refuses {}, so the topic {} was created with {}",
                    refused,
                    wanted.name(),
                    new TreeMap<>(allowed.configs()));
        }
    }

    /** Lists a topic's partitions. A broker may hear of a new topic a moment after its creator did. */
    public static List<TopicPartition> partitionsOf(Consumer<?, ?> consumer, String topic) {
        for (int attempt = 0; attempt < METADATA_ATTEMPTS; attempt++) {
            List<PartitionInfo> partitions = Cluster.make("cannot read " + topic, () -> consumer.partitionsFor(topic));
            if (!partitions.isEmpty()) {
                return partitions.stream()
                        .map(partition -> new TopicPartition(topic, partition.partition()))
                        .toList();
            }
            LockSupport.parkNanos(METADATA_PAUSE.toNanos());
        }
        throw new ClusterException("the topic " + topic + " does not exist");
    }

    private static NewTopic newTopic(Cluster cluster, String name, Partitions partitions) {
        int replicas = Math.min(MAX_REPLICAS, cluster.brokers());
        Topics topics = cluster.topics();
        int count = partitions.keyed();
        // A cluster that insists on this setting would refuse any other that was tried before it.
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put(TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG, String.valueOf(Math.max(1, replicas - 1)));
        settings.putAll(KEEP_EVERYTHING);
        settings.put(TopicConfig.MAX_DECOMPRESSED_MESSAGE_BYTES_CONFIG, String.valueOf(TopicRule.MAX_RECORD_BYTES));
        if (name.equals(topics.work(Lanes.SLOW)) || name.equals(topics.work(Lanes.BULK))) {
            count = partitions.work();
            settings.putAll(SMALL_SEGMENTS);
        } else if (name.equals(topics.results())) {
            settings.putAll(SMALL_SEGMENTS);
        } else if (name.equals(topics.nameOf(OptionalTopic.REPLAYS))) {
            settings.putAll(SMALL_SEGMENTS);
            settings.putAll(KEEP_AN_HOUR);
        } else if (name.equals(topics.nameOf(OptionalTopic.PROBLEMS))) {
            // One for the manifests, and one for the files.
            count = 2;
        } else if (name.equals(topics.nameOf(OptionalTopic.PROGRESS))
                || name.equals(topics.nameOf(OptionalTopic.GRADERS))) {
            count = 1;
            settings.putAll(KEEP_AN_HOUR);
        }
        return new NewTopic(name, count, (short) replicas).configs(settings);
    }
}
