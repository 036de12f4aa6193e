package dev.streamjudge.stream.topology;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.streams.Topology;

/** One Kafka Streams application of an installation. {@link Lanes} lists them. */
public interface Lane {
    /** Returns its name in {@code /health}, in metrics and in its application id. */
    String name();

    /** Returns the id of its consumer group, with which its transactional ids start too. */
    default String applicationId(Topics topics) {
        return topics.prefix() + "streamjudge-" + name();
    }

    Topology topology(Topics topics, GradingContext context);

    List<String> sourceTopics(Topics topics);

    /** Returns the Kafka Streams settings that its guarantees need, beyond those of every lane. */
    Map<String, Object> requiredSettings();

    /** Returns its stream threads in a grader that runs this many programs at once. */
    int threads(int programsAtOnce);

    /** Returns how long a thread may commit nothing, while records wait, before the lane counts as stuck. */
    Duration stuckAfter();
}
