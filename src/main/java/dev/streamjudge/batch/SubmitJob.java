package dev.streamjudge.batch;

import dev.streamjudge.event.Origin;
import dev.streamjudge.report.Report;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Produces submissions, and waits for the broker but not for verdicts. */
public final class SubmitJob {
    private SubmitJob() {}

    /**
     * Returns how many the broker has taken, which is all that could be sent.
     *
     * @param unsent is given the row of each item that is not a submission
     */
    public static long run(Cluster cluster, JobSource source, Report unsent) throws IOException {
        AtomicLong stored = new AtomicLong();
        AtomicReference<@Nullable ClusterException> firstFailure = new AtomicReference<>();
        SubmissionSender.Receipt receipt = new SubmissionSender.Receipt() {
            @Override
            public void stored(Origin origin) {
                stored.incrementAndGet();
            }

            @Override
            public void failed(ClusterException failure) {
                firstFailure.compareAndSet(null, failure);
            }
        };
        try (SubmissionSender sender = new SubmissionSender(cluster)) {
            try {
                for (Outgoing next = source.next(); next != null && firstFailure.get() == null; next = source.next()) {
                    if (next instanceof Outgoing.Sendable record) {
                        sender.send(record.key(), record.value(), Map.of(), receipt);
                    } else {
                        unsent.add(((Outgoing.Unsendable) next).row());
                    }
                }
            } finally {
                sender.flush();
            }
        }
        ClusterException failure = firstFailure.get();
        if (failure != null) {
            throw new ClusterException(failure.getMessage() + "; " + stored + " submissions were stored");
        }
        return stored.get();
    }
}
