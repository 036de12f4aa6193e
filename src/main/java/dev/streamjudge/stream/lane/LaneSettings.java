package dev.streamjudge.stream.lane;

import static org.apache.kafka.streams.StreamsConfig.consumerPrefix;
import static org.apache.kafka.streams.StreamsConfig.mainConsumerPrefix;
import static org.apache.kafka.streams.StreamsConfig.producerPrefix;

import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.record.TopicRule;
import dev.streamjudge.stream.topology.Lane;
import dev.streamjudge.stream.topology.LaneWorker;
import dev.streamjudge.stream.topology.Topics;
import java.time.Duration;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;

/** The Kafka Streams settings of the lanes. A user's settings replace the tuning, but not what the promises rest on. */
public final class LaneSettings {
    private static final long COMMIT_INTERVAL_MS = 100;
    private static final long LONGEST_COMMIT_INTERVAL_MS = 5000;

    private LaneSettings() {}

    /** Makes one worker's application for a lane. */
    public static KafkaStreams application(Topology topology, Properties settings, String workerName, int threads) {
        String id = settings.getProperty(StreamsConfig.APPLICATION_ID_CONFIG);
        settings.put(StreamsConfig.NUM_STREAM_THREADS_CONFIG, threads);
        settings.put(StreamsConfig.CLIENT_ID_CONFIG, id + "-" + workerName);
        // A static member that comes back after a crash gets its partitions at once, with no rebalance.
        settings.put(mainConsumerPrefix(ConsumerConfig.GROUP_INSTANCE_ID_CONFIG), workerName);
        // LaneConsumer knows by the pause of a partition that records of it are still buffered.
        settings.put(StreamsConfig.BUFFERED_RECORDS_PER_PARTITION_CONFIG, 0);
        return Cluster.make("cannot start " + id, () -> {
            WorkerClients clients = new WorkerClients(id, workerName, threads, takeOverCommits(settings));
            settings.put(LaneWorker.SETTING, clients);
            return new KafkaStreams(topology, settings, clients);
        });
    }

    /** Returns the commit interval for {@link CommitPace} to keep, and leaves Kafka Streams the longest one. */
    private static Duration takeOverCommits(Properties settings) {
        String name = StreamsConfig.COMMIT_INTERVAL_MS_CONFIG;
        long intervalMs = number(settings, name, COMMIT_INTERVAL_MS);
        long timeoutMs = number(settings, producerPrefix(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG), 0);
        settings.put(name, Math.max(intervalMs, Math.min(LONGEST_COMMIT_INTERVAL_MS, timeoutMs / 4)));
        return Duration.ofMillis(intervalMs);
    }

    private static long number(Properties settings, String name, long otherwise) {
        return (Long) ConfigDef.parseType(name, settings.getOrDefault(name, otherwise), ConfigDef.Type.LONG);
    }

    public static Properties of(Lane lane, Topics topics, Map<?, ?> userSettings) {
        Properties settings = new Properties();
        settings.put(StreamsConfig.POLL_MS_CONFIG, 50);
        settings.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 250);
        settings.put(ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG, 500);
        settings.put(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, 20_000);
        settings.put(ProducerConfig.BATCH_SIZE_CONFIG, 256 << 10);
        settings.put(StreamsConfig.METADATA_MAX_AGE_CONFIG, Cluster.METADATA_AGE.toMillis());
        // A consumer's heartbeat thread wakes this often, and the other clients' short pause would keep it busy.
        settings.put(mainConsumerPrefix(ConsumerConfig.RETRY_BACKOFF_MS_CONFIG), 100);
        settings.putAll(userSettings);
        settings.remove(ConsumerConfig.GROUP_ID_CONFIG);
        settings.put(StreamsConfig.APPLICATION_ID_CONFIG, lane.applicationId(topics));
        settings.put(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2);
        // Under the newer protocol a static member cannot return after a crash.
        settings.put(StreamsConfig.GROUP_PROTOCOL_CONFIG, "classic");
        settings.put(consumerPrefix(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG), "earliest");
        settings.put(producerPrefix(ProducerConfig.MAX_REQUEST_SIZE_CONFIG), TopicRule.MAX_RECORD_BYTES);
        settings.put(producerPrefix(ProducerConfig.ACKS_CONFIG), "all");
        settings.putAll(lane.requiredSettings());
        return settings;
    }
}
