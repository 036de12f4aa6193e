package dev.streamjudge.stream.topology;

import static org.apache.kafka.streams.StreamsConfig.mainConsumerPrefix;
import static org.apache.kafka.streams.StreamsConfig.producerPrefix;

import dev.streamjudge.judge.JudgeSettings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.streams.Topology;

/**
 * A lane that grades in the sandbox, from a work topic of its own.
 *
 * @param topic its work topic, without the prefix
 * @param yieldsFor how long one of its programs lets those of the live lane go first
 */
public record SlowLane(String name, String topic, Duration yieldsFor) implements Lane {
    /**
     * During a rebalance a thread cannot commit, and the rebalance waits for the longest program that is running. So a
     * transaction may span two deadlines. Brokers allow 15 minutes at most.
     */
    public static final Duration TRANSACTION_TIMEOUT =
            JudgeSettings.MAX_DEADLINE.multipliedBy(2).plusMinutes(2);

    /** A thread may wait for two programs of another lane before it runs its own. */
    private static final int POLL_INTERVAL_MS =
            (int) TRANSACTION_TIMEOUT.plus(JudgeSettings.MAX_DEADLINE).toMillis();

    @Override
    public Topology topology(Topics topics, GradingContext context) {
        return Topologies.slowLane(this, topics, context);
    }

    @Override
    public List<String> sourceTopics(Topics topics) {
        return List.of(topics.work(this));
    }

    @Override
    public Map<String, Object> requiredSettings() {
        int timeoutMs = (int) TRANSACTION_TIMEOUT.toMillis();
        return Map.ofEntries(
                // A thread checks whether to commit only after it has processed all the records of a poll.
                Map.entry(mainConsumerPrefix(ConsumerConfig.MAX_POLL_RECORDS_CONFIG), 1),
                Map.entry(mainConsumerPrefix(ConsumerConfig.MAX_POLL_INTERVAL_MS_CONFIG), POLL_INTERVAL_MS),
                Map.entry(mainConsumerPrefix(ConsumerConfig.CONNECTIONS_MAX_IDLE_MS_CONFIG), 2L * POLL_INTERVAL_MS),
                Map.entry(producerPrefix(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG), timeoutMs));
    }

    @Override
    public int threads(int programsAtOnce) {
        return programsAtOnce;
    }

    @Override
    public Duration stuckAfter() {
        return Duration.ofMillis(POLL_INTERVAL_MS);
    }
}
