package dev.streamjudge.stream.topology;

import static org.apache.kafka.streams.StreamsConfig.producerPrefix;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.streams.Topology;

/** The lane that reads every submission and writes every outcome. It does nothing slow itself. */
public record FastLane() implements Lane {
    /** How long readers of the verdicts can be held up by a grader that dies and does not come back. */
    public static final Duration TRANSACTION_TIMEOUT = Duration.ofSeconds(20);

    private static final int CORES_PER_THREAD = 4;

    @Override
    public String name() {
        return "fast";
    }

    @Override
    public Topology topology(Topics topics, GradingContext context) {
        return Topologies.fastLane(topics, context);
    }

    @Override
    public List<String> sourceTopics(Topics topics) {
        return List.of(topics.submissions(), topics.results());
    }

    @Override
    public Map<String, Object> requiredSettings() {
        return Map.of(producerPrefix(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG), (int) TRANSACTION_TIMEOUT.toMillis());
    }

    @Override
    public int threads(int programsAtOnce) {
        return Math.max(1, programsAtOnce / CORES_PER_THREAD);
    }

    @Override
    public Duration stuckAfter() {
        return TRANSACTION_TIMEOUT.multipliedBy(2);
    }
}
