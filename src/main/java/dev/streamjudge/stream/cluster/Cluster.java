package dev.streamjudge.stream.cluster;

import dev.streamjudge.stream.record.TopicRule;
import dev.streamjudge.stream.topology.OptionalTopic;
import dev.streamjudge.stream.topology.Topics;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** A connection to one installation on a Kafka cluster. It makes the other clients, with the same settings. */
public final class Cluster implements AutoCloseable {
    /** How soon producers and lanes find added partitions. Kafka's default is five minutes. */
    public static final Duration METADATA_AGE = Duration.ofSeconds(10);

    /** How long a follower waits for records before it looks up. A record ends the wait at once. */
    public static final Duration FOLLOWER_WAIT = Duration.ofMillis(500);

    private static final int FOLLOWER_FETCH_MS = 3000;

    private final Map<String, Object> settings = new HashMap<>();

    private final Patience patience;
    private final Admin admin;
    private final int brokers;
    private volatile Topics topics;

    /** Connects, with the patience of a command. */
    public Cluster(String bootstrapServer, Map<String, String> clientSettings, Topics topics) {
        this(bootstrapServer, clientSettings, topics, Patience.COMMAND);
    }

    /**
     * Connects, or throws with what is in the way.
     *
     * @param clientSettings the user's client properties, such as those for SASL and TLS
     */
    public Cluster(String bootstrapServer, Map<String, String> clientSettings, Topics topics, Patience patience) {
        this.topics = topics;
        this.patience = patience;
        // Kafka's defaults add up to seconds of waiting while topics and groups are new.
        settings.put(CommonClientConfigs.RETRY_BACKOFF_MS_CONFIG, "10");
        settings.put(CommonClientConfigs.RETRY_BACKOFF_MAX_MS_CONFIG, "200");
        settings.put(CommonClientConfigs.ENABLE_METRICS_PUSH_CONFIG, "false");
        settings.put(CommonClientConfigs.METRIC_REPORTER_CLASSES_CONFIG, "");
        settings.put(CommonClientConfigs.METADATA_MAX_AGE_CONFIG, String.valueOf(METADATA_AGE.toMillis()));
        settings.putAll(patience.clientSettings());
        settings.putAll(clientSettings);
        settings.put(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, bootstrapServer);
        Connector.Contact contact = Connector.connect(settings, patience);
        admin = contact.admin();
        brokers = contact.brokers();
    }

    /** Runs a step of a start, and repeats it while Kafka is slow or away, for as long as the patience lasts. */
    public <T> T insist(Supplier<T> step) {
        return patience.insist(step);
    }

    public Topics topics() {
        return topics;
    }

    void use(Set<OptionalTopic> usable) {
        topics = new Topics(topics.prefix(), Set.copyOf(usable));
    }

    public String bootstrapServer() {
        return String.valueOf(settings.get(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG));
    }

    /** Asks for the id that tells this cluster from any other. */
    public String id() {
        return String.valueOf(insist(() ->
                await("cannot ask for the cluster's id", admin.describeCluster().clusterId())));
    }

    /** Asks for the id of the submissions topic, which no copy of it has. */
    public String historyId() {
        var answer = admin.describeTopics(List.of(topics.submissions())).allTopicNames();
        return await("cannot look at the topic " + topics.submissions(), answer)
                .values()
                .iterator()
                .next()
                .topicId()
                .toString();
    }

    /** Connects to another installation on the same cluster. */
    public Cluster beside(Topics other) {
        Map<String, String> same = new HashMap<>();
        settings.forEach((name, value) -> same.put(name, String.valueOf(value)));
        return new Cluster(bootstrapServer(), same, other, patience);
    }

    public Admin admin() {
        return admin;
    }

    int brokers() {
        return brokers;
    }

    /** Returns a copy of the settings that all clients share. */
    public Map<String, Object> settings() {
        return new HashMap<>(settings);
    }

    public Producer<byte[], byte[]> newProducer(Map<String, Object> overrides) {
        Map<String, Object> producer = settings();
        producer.putIfAbsent(ProducerConfig.BATCH_SIZE_CONFIG, 256 << 10);
        producer.put(ProducerConfig.MAX_REQUEST_SIZE_CONFIG, TopicRule.MAX_RECORD_BYTES);
        producer.put(ProducerConfig.ACKS_CONFIG, "all");
        // A new partition can refuse a first batch and take the second. The first is then out of order for good.
        producer.put(ProducerConfig.MAX_IN_FLIGHT_REQUESTS_PER_CONNECTION, 1);
        producer.putAll(overrides);
        return make(
                "cannot make a producer",
                () -> new KafkaProducer<>(producer, new ByteArraySerializer(), new ByteArraySerializer()));
    }

    /** Makes one that has fenced the earlier holder of this id, and has settled that one's open transaction. */
    public Producer<byte[], byte[]> newTransactionalProducer(String id, Map<String, Object> overrides) {
        Map<String, Object> withId = new HashMap<>(overrides);
        withId.put(ProducerConfig.TRANSACTIONAL_ID_CONFIG, id);
        Producer<byte[], byte[]> producer = newProducer(withId);
        try {
            producer.initTransactions();
            return producer;
        } catch (KafkaException e) {
            producer.close(Duration.ZERO);
            throw new ClusterException("cannot use the transactional id " + id, e);
        }
    }

    /** Makes a consumer that belongs to no group and sees committed records only. */
    public Consumer<byte[], byte[]> newConsumer() {
        return newConsumer(Map.of());
    }

    /** Makes one that waits for new records most of its time, at little cost. Its other requests wait behind its fetch. */
    public Consumer<byte[], byte[]> newFollower(Map<String, Object> overrides) {
        Map<String, Object> follower = new HashMap<>(overrides);
        follower.putIfAbsent(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, FOLLOWER_FETCH_MS);
        return newConsumer(follower);
    }

    private Consumer<byte[], byte[]> newConsumer(Map<String, Object> overrides) {
        Map<String, Object> consumer = settings();
        consumer.remove(ConsumerConfig.GROUP_ID_CONFIG);
        consumer.putIfAbsent(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 50);
        consumer.putAll(overrides);

        consumer.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        consumer.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        consumer.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        consumer.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
        return make("cannot make a consumer", () -> new BoundedConsumer(consumer));
    }

    /** Waits for Kafka's answer, and turns its refusal into {@code failure} and the cause. */
    public static <T> T await(String failure, Future<T> answer) {
        try {
            return answer.get();
        } catch (ExecutionException e) {
            throw new ClusterException(failure, e.getCause() == null ? e : e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ClusterException(failure, e);
        }
    }

    /** Makes a client or calls one, and turns Kafka's exception into {@code failure} and the cause. */
    public static <T> T make(String failure, Supplier<T> client) {
        try {
            return client.get();
        } catch (KafkaException e) {
            throw new ClusterException(failure, e);
        }
    }

    @Override
    public void close() {
        admin.close(Duration.ofSeconds(2));
    }
}
