package dev.streamjudge.stream.topology;

import static org.apache.kafka.streams.StreamsConfig.producerPrefix;

import dev.streamjudge.event.Submission;
import dev.streamjudge.judge.Judge;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.streams.Topology;

/**
 * The lane that reads every submission and writes every outcome. It does nothing slow itself.
 *
 * @param slowLanes where it sends what needs the sandbox; the last must take every submission
 */
public record FastLane(List<SlowLane> slowLanes) implements Lane {
    /** How long readers of the verdicts can be held up by a grader that dies and does not come back. */
    public static final Duration TRANSACTION_TIMEOUT = Duration.ofSeconds(20);

    private static final int CORES_PER_THREAD = 4;

    /** Returns the lane that grades a submission, if that needs the sandbox. */
    public SlowLane slowLaneFor(Submission submission) {
        return slowLanes.stream()
                .filter(lane -> lane.takes().test(submission))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public String name() {
        return "fast";
    }

    @Override
    public Topology topology(Topics topics, Judge judge, GradingListener listener) {
        return Topologies.fastLane(this, topics, judge, listener);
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
