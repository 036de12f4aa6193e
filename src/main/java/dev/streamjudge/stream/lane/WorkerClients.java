package dev.streamjudge.stream.lane;

import dev.streamjudge.stream.cluster.BoundedConsumer;
import dev.streamjudge.stream.cluster.TopicRules;
import dev.streamjudge.stream.record.TopicRule;
import dev.streamjudge.stream.topology.LaneWorker;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.streams.KafkaClientSupplier;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.jspecify.annotations.Nullable;

/** Makes the Kafka clients of one worker's lane, and lets the lane's steps use them. */
final class WorkerClients implements KafkaClientSupplier, LaneWorker {
    private final String applicationId;
    private final String workerName;
    private final Duration commitInterval;
    private final CountDownLatch notReady;
    private volatile @Nullable Admin admin;
    private volatile @Nullable TopicRules rules;

    WorkerClients(String applicationId, String workerName, int threads, Duration commitInterval) {
        notReady = new CountDownLatch(threads);
        this.applicationId = applicationId;
        this.workerName = workerName;
        this.commitInterval = commitInterval;
    }

    /** Kafka Streams asks for this client first, and closes it last. */
    @Override
    public Admin getAdmin(Map<String, Object> settings) {
        Admin made = Admin.create(settings);
        admin = made;
        rules = new TopicRules(made);
        return made;
    }

    /**
     * Gives a thread's producer the same transactional id at every start. A stateless application draws new ones each
     * time. Nothing would then fence the transaction of a worker that was killed, and readers would wait behind it until
     * it timed out.
     */
    @Override
    public Producer<byte[], byte[]> getProducer(Map<String, Object> settings) {
        String drawn = String.valueOf(settings.get(ProducerConfig.TRANSACTIONAL_ID_CONFIG));
        String threadSuffix = drawn.substring(drawn.lastIndexOf('-'));
        Map<String, Object> stable = new HashMap<>(settings);
        stable.put(ProducerConfig.TRANSACTIONAL_ID_CONFIG, applicationId + "-" + workerName + threadSuffix);
        return new LaneProducer(stable, Objects.requireNonNull(rules));
    }

    @Override
    public Consumer<byte[], byte[]> getConsumer(Map<String, Object> settings) {
        return new LaneConsumer(settings, commitInterval, Objects.requireNonNull(admin), new ThreadStart(notReady));
    }

    @Override
    public Consumer<byte[], byte[]> getRestoreConsumer(Map<String, Object> settings) {
        return new BoundedConsumer(settings);
    }

    @Override
    public Consumer<byte[], byte[]> getGlobalConsumer(Map<String, Object> settings) {
        return new BoundedConsumer(settings);
    }

    @Override
    public TopicRule ruleOf(String topic) {
        return Objects.requireNonNull(rules).of(topic);
    }

    @Override
    public Optional<CrashNote> readNote(TopicPartition partition) {
        return LaneConsumer.ofThisThread().notes().read(partition);
    }

    @Override
    public boolean writeNote(TopicPartition partition, long firstOffset, CrashNote note) {
        return LaneConsumer.ofThisThread().notes().write(partition, firstOffset, note);
    }

    @Override
    public void processed(ProcessingContext context) {
        LaneConsumer.ofThisThread().pace().processed(context);
    }

    @Override
    public long polledAt() {
        return LaneConsumer.ofThisThread().polledAt();
    }

    @Override
    public Map<TopicPartition, Long> positions() {
        return LaneConsumer.ofThisThread().positions();
    }

    @Override
    public void whenIdle(Runnable action) {
        LaneConsumer.ofThisThread().whenIdle(action);
    }
}
