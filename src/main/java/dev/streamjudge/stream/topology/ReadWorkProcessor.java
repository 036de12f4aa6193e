package dev.streamjudge.stream.topology;

import java.util.Optional;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Record;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads a record of a work topic, and gives it a transaction of its own. */
final class ReadWorkProcessor extends ContextualProcessor<byte[], byte[], String, WorkRecord> {
    private static final Logger LOG = LoggerFactory.getLogger(ReadWorkProcessor.class);

    @Override
    public void process(Record<byte[], byte[]> record) {
        // Without this commit, the next program would run inside this one's transaction, which could time out.
        context().commit();
        Optional<WorkRecord> work = WorkRecord.read(record);
        if (work.isPresent()) {
            context().forward(new Record<>(work.get().submission().problem(), work.get(), record.timestamp()));
        } else {
            LOG.warn(
                    "Passing over a record that no grader wrote, at {}",
                    context().recordMetadata());
        }
    }
}
