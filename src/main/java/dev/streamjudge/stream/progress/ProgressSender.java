package dev.streamjudge.stream.progress;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.io.Repeater;
import dev.streamjudge.judge.GradingProgress;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.stream.topology.OptionalTopic;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends progress at a bounded rate, from a thread of its own. A lane only leaves it here, and never waits. */
public final class ProgressSender implements GradingListener, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ProgressSender.class);
    private static final Duration PERIOD = Duration.ofMillis(200);
    private static final int EVENTS_PER_PERIOD = 40;
    private static final int MAX_WAITING = 200;

    /** An import queues thousands at once, which must leave room for the programs that are running. */
    private static final int MAX_WAITING_FOR_BULK_QUEUED = EVENTS_PER_PERIOD / 2;

    private record StageOf(Origin origin, GradingProgress.Stage stage) {}

    private final Map<StageOf, ProgressEvent> waiting = new LinkedHashMap<>();
    private final String topic;
    private final Producer<byte[], byte[]> producer;
    private final Repeater repeater;

    public ProgressSender(Cluster cluster) {
        topic = cluster.topics().nameOf(OptionalTopic.PROGRESS);
        producer = cluster.newProducer(Map.of(
                ProducerConfig.MAX_BLOCK_MS_CONFIG, 1_000,
                ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG, 4_000,
                ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, 9_000));
        repeater = new Repeater("send-progress", PERIOD, this::send);
    }

    @Override
    public synchronized void progressed(Submission submission, Origin origin, GradingProgress progress) {
        StageOf key = new StageOf(origin, progress.stage());
        boolean bulkQueued = progress.stage() == GradingProgress.Stage.QUEUED && submission.isBulk();
        if (waiting.containsKey(key) || waiting.size() < (bulkQueued ? MAX_WAITING_FOR_BULK_QUEUED : MAX_WAITING)) {
            waiting.put(key, ProgressEvent.of(submission, origin, progress));
            notifyAll();
        }
    }

    private synchronized List<ProgressEvent> takeOldest() throws InterruptedException {
        while (waiting.isEmpty()) {
            wait();
        }
        List<StageOf> oldest =
                waiting.keySet().stream().limit(EVENTS_PER_PERIOD).toList();
        return oldest.stream().map(waiting::remove).toList();
    }

    private void send() {
        try {
            for (ProgressEvent event : takeOldest()) {
                var unused = producer.send(
                        new ProducerRecord<>(topic, event.problem().getBytes(UTF_8), event.write()));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (KafkaException e) {
            LOG.debug("Could not send progress", e);
        }
    }

    @Override
    public void close() {
        repeater.close();
        producer.close(Duration.ZERO);
    }
}
