package dev.streamjudge.stream.webhook;

import dev.streamjudge.io.Repeater;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.cluster.AssignmentCheck;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.Offsets;
import java.net.http.HttpClient;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Posts every outcome to a webhook at least once, from a thread of its own. It reads the outcomes in a consumer group, so
 * graders share the work, and an offset is committed only after the receiver has taken all before it.
 */
public final class WebhookRelay implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WebhookRelay.class);
    private static final int QUEUED_PER_PARTITION = 16;
    private static final Duration WAIT_FOR_ANSWERS = Duration.ofMillis(50);
    private static final Duration COMMIT_EVERY = Duration.ofMillis(200);
    private static final Duration COMMIT_TIMEOUT = Duration.ofSeconds(2);

    private final Webhook webhook;
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Consumer<byte[], byte[]> consumer;
    private final Map<TopicPartition, DeliveryQueue> queues = new HashMap<>();
    private final Semaphore answers = new Semaphore(0);
    private final CompletableFuture<ClusterException> failure = new CompletableFuture<>();
    private final Thread thread;
    private Map<TopicPartition, OffsetAndMetadata> committed = Map.of();
    private Instant nextCommit = Instant.MIN;
    private volatile List<String> warnings = List.of();
    private volatile boolean closed;

    public WebhookRelay(Cluster cluster, Webhook webhook, String workerName) {
        this.webhook = webhook;
        consumer = cluster.newFollower(Map.of(
                // It pauses partitions, and one that it resumes is read only once the fetch of the others has ended.
                ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG,
                (int) Cluster.FOLLOWER_WAIT.toMillis(),
                ConsumerConfig.GROUP_ID_CONFIG,
                cluster.topics().webhookGroup(),
                ConsumerConfig.GROUP_INSTANCE_ID_CONFIG,
                workerName,
                ConsumerConfig.GROUP_PROTOCOL_CONFIG,
                "classic",
                ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG,
                20_000,
                ConsumerConfig.FETCH_MAX_BYTES_CONFIG,
                1 << 20));
        thread = Repeater.daemons("post-outcomes").newThread(() -> run(cluster));
        thread.start();
    }

    /**
     * Has a webhook that is new to this cluster begin with the next outcome. Call it before any lane starts.
     *
     * @return whether it is new
     */
    public static boolean settleStart(Cluster cluster) {
        String group = cluster.topics().webhookGroup();
        if (!Offsets.committed(cluster, group).isEmpty()) {
            return false;
        }
        Offsets.setFirst(
                cluster,
                group,
                Offsets.endsOfTopics(cluster, cluster.topics().outcomes(), IsolationLevel.READ_COMMITTED));
        return true;
    }

    public List<String> warnings() {
        return warnings;
    }

    /** Completes if it stops by itself. */
    public CompletableFuture<ClusterException> failure() {
        return failure;
    }

    private void run(Cluster cluster) {
        try {
            consumer.subscribe(cluster.topics().outcomes(), new Rebalancing());
            AssignmentCheck assignment = new AssignmentCheck(cluster.admin(), consumer);
            while (!closed) {
                assignment.advance();
                step();
            }
        } catch (RuntimeException | InterruptedException e) {
            failure.complete(ClusterException.of(
                    "the webhook stopped, in the group " + cluster.topics().webhookGroup(), e));
        } finally {
            consumer.close(CloseOptions.groupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP)
                    .withTimeout(COMMIT_TIMEOUT));
        }
    }

    private void step() throws InterruptedException {
        boolean awaitsAnswer = queues.values().stream().anyMatch(DeliveryQueue::awaitsAnswer);
        if (awaitsAnswer && answers.tryAcquire(WAIT_FOR_ANSWERS.toMillis(), TimeUnit.MILLISECONDS)) {
            answers.drainPermits();
        }
        for (ConsumerRecord<byte[], byte[]> record : consumer.poll(awaitsAnswer ? Duration.ZERO : COMMIT_EVERY)) {
            queues.computeIfAbsent(
                            new TopicPartition(record.topic(), record.partition()),
                            partition -> new DeliveryQueue(webhook, http, answers::release))
                    .add(ScannedRecord.of(record));
        }
        queues.forEach((partition, queue) -> {
            queue.advance();
            if (queue.size() < QUEUED_PER_PARTITION) {
                consumer.resume(List.of(partition));
            } else {
                consumer.pause(List.of(partition));
            }
        });
        if (Instant.now().isAfter(nextCommit)) {
            commit();
            warnings = queues.values().stream()
                    .flatMap(queue -> queue.trouble().stream())
                    .distinct()
                    .map(cause -> "outcomes wait for the webhook, and are posted again: " + cause)
                    .toList();
        }
    }

    private void commit() {
        Map<TopicPartition, OffsetAndMetadata> taken = new HashMap<>();
        queues.forEach((partition, queue) ->
                queue.next().ifPresent(next -> taken.put(partition, new OffsetAndMetadata(next))));
        try {
            if (!taken.equals(committed)) {
                consumer.commitSync(taken, COMMIT_TIMEOUT);
                committed = taken;
            }
        } catch (KafkaException e) {
            LOG.debug("Could not commit, so some outcomes may be posted again", e);
        }
        nextCommit = Instant.now().plus(COMMIT_EVERY);
    }

    private final class Rebalancing implements ConsumerRebalanceListener {
        @Override
        public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
            commit();
            queues.keySet().removeAll(partitions);
        }

        @Override
        public void onPartitionsAssigned(Collection<TopicPartition> partitions) {}
    }

    @Override
    public void close() {
        closed = true;
        Repeater.awaitEnd(thread, COMMIT_TIMEOUT.multipliedBy(2));
    }
}
