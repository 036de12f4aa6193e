package dev.streamjudge.stream.topology;

import dev.streamjudge.stream.topology.CrashGuard.GuardedRun;
import dev.streamjudge.stream.topology.JudgeProcessor.GuardedWork;
import java.util.Optional;
import org.apache.kafka.streams.processor.api.Record;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads a record of a work topic, and gives it a transaction of its own. */
final class ReadWorkProcessor extends LaneProcessor<byte[], byte[], String, GuardedWork> {
    private static final Logger LOG = LoggerFactory.getLogger(ReadWorkProcessor.class);

    @Override
    public void process(Record<byte[], byte[]> record) {
        // Without this commit, the next program would run inside this one's transaction, which could time out.
        context().commit();
        try (GuardedRun run = guard().begin()) {
            Optional<WorkRecord> work = run.isUnreadable() ? WorkRecord.unread(record) : WorkRecord.read(record);
            if (work.isPresent()) {
                String problem = work.get().submission().problem();
                context().forward(new Record<>(problem, new GuardedWork(work.get(), run), record.timestamp()));
            } else {
                if (!WorkRecord.isSkipNote(record.headers())) {
                    LOG.warn("Passing over a record that no grader wrote, at {}", place());
                }
                run.survived();
            }
        }
    }
}
