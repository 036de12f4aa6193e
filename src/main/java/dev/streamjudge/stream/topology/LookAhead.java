package dev.streamjudge.stream.topology;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Origin;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.streams.processor.api.Record;

/**
 * Grades the programs that wait behind a slow lane's busy threads, before those threads come to them. Only the thread
 * that reads a record writes its verdict. The defaults are for a lane that does not look ahead.
 */
public interface LookAhead {
    LookAhead NONE = new LookAhead() {};

    record EarlyJudgement(Judgement judgement, Duration took) {}

    /**
     * Hears that this thread is busy with a record, and returns its judgement if that was begun early. It then gives up
     * the thread's slot, and waits for the judgement.
     *
     * @param positions the next offset that this thread will read, in each of its partitions
     */
    default Optional<EarlyJudgement> begin(
            Record<byte[], byte[]> record, Origin place, Map<TopicPartition, Long> positions) {
        return Optional.empty();
    }

    /** Hears that this thread has finished its record. */
    default void end() {}
}
