package dev.streamjudge.stream.topology;

import dev.streamjudge.event.BadSubmissionException;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Record;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads a record of the work topic, and gives it a transaction of its own. */
final class ReadWorkProcessor extends ContextualProcessor<byte[], byte[], String, WorkRecord> {
    private static final Logger LOG = LoggerFactory.getLogger(ReadWorkProcessor.class);

    @Override
    public void process(Record<byte[], byte[]> record) {
        // Or else the next program's run would count against this one's open transaction.
        context().commit();
        WorkRecord admitted;
        try {
            admitted = WorkRecord.fromWork(record);
        } catch (BadSubmissionException | IllegalArgumentException e) {
            LOG.warn(
                    "Passing over a record that no grader wrote, at {}",
                    context().recordMetadata());
            return;
        }
        context().forward(new Record<>(admitted.submission().problem(), admitted, record.timestamp()));
    }
}
