package dev.streamjudge.stream.topology;

import dev.streamjudge.event.Origin;
import java.util.Objects;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.jspecify.annotations.Nullable;

/** A step of a lane, with the worker that runs it and a guard for its partition. */
abstract class LaneProcessor<K, V, L, W> extends ContextualProcessor<K, V, L, W> {
    private @Nullable LaneWorker worker;
    private @Nullable CrashGuard guard;

    @Override
    public final void init(ProcessorContext<L, W> context) {
        super.init(context);
        worker = LaneWorker.of(context);
        guard = new CrashGuard(context, worker);
    }

    final LaneWorker worker() {
        return Objects.requireNonNull(worker);
    }

    final CrashGuard guard() {
        return Objects.requireNonNull(guard);
    }

    /** Returns where the current record was read. */
    final Origin place() {
        RecordMetadata place = context().recordMetadata().orElseThrow();
        return new Origin(place.topic(), place.partition(), place.offset());
    }
}
