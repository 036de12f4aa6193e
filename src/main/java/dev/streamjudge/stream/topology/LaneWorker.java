package dev.streamjudge.stream.topology;

import dev.streamjudge.stream.record.TopicRule;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.streams.processor.api.ProcessingContext;

/**
 * What a lane's steps need of the Kafka clients that run them. It is called on the stream threads. The defaults are for
 * a topology that somebody runs with other clients.
 */
public interface LaneWorker {
    /** The Kafka Streams setting that holds the worker. */
    String SETTING = "streamjudge.worker";

    /**
     * Names the record of a partition that was begun last.
     *
     * @param deaths how many graders have died on that record, if the note's writer never takes it back
     */
    record CrashNote(long offset, int deaths) {}

    static LaneWorker of(ProcessingContext context) {
        return context.appConfigs().get(SETTING) instanceof LaneWorker worker ? worker : new LaneWorker() {};
    }

    default TopicRule ruleOf(String topic) {
        return TopicRule.ours(topic);
    }

    /** Returns the note that an earlier grader left. The next commit of a partition removes its note. */
    default Optional<CrashNote> readNote(TopicPartition partition) {
        return Optional.empty();
    }

    /**
     * Leaves a note for whoever gets the partition next, and returns whether it was stored.
     *
     * @param firstOffset the first record that this thread was given from the partition
     */
    default boolean writeNote(TopicPartition partition, long firstOffset, CrashNote note) {
        return false;
    }

    /** Hears that a record was processed, and asks for a commit when one is due. */
    default void processed(ProcessingContext context) {}

    /** Returns a {@link System#nanoTime} that is not before the current record was polled. */
    default long polledAt() {
        return System.nanoTime();
    }

    /** Returns the next offset that this thread will poll, in each of its partitions for which that is known. */
    default Map<TopicPartition, Long> positions() {
        return Map.of();
    }

    /** Has this thread run an action once it has no record left, or stops. It replaces one that has not run yet. */
    default void whenIdle(Runnable action) {
        action.run();
    }
}
