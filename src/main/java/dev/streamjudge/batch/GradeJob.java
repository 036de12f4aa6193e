package dev.streamjudge.batch;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.io.Repeater;
import dev.streamjudge.io.Resources;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.Row;
import dev.streamjudge.stream.client.OutcomeReader;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.cluster.Cluster;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;

/** Sends submissions through the topics, and reports one row for each, in input order and in bounded memory. */
public final class GradeJob {
    private static final Duration POLL = Duration.ofMillis(20);

    private final Cluster cluster;
    private final Graders graders;
    private final JobRun run;
    private final PendingRows pending = new PendingRows();
    private final AtomicLong settled = new AtomicLong();

    public GradeJob(Cluster cluster, Graders graders) {
        this(cluster, graders, JobRun.UNNAMED);
    }

    public GradeJob(Cluster cluster, Graders graders, JobRun run) {
        this.run = run;
        this.cluster = cluster;
        this.graders = graders;
    }

    /**
     * Runs to the end of the source. It adds rows to the report, and leaves finishing that to the caller.
     *
     * @param progress is told, often, how many items have their outcome
     */
    public void run(JobSource source, Report report, LongConsumer progress) throws IOException {
        try (OutcomeReader outcomes = run.openOutcomes(cluster);
                SubmissionSender sender = run.openSender(cluster)) {
            FutureTask<Boolean> sending = new FutureTask<>(() -> send(source, sender));
            // A daemon, as it may be waiting for standard input, which nothing interrupts.
            Thread thread = Repeater.daemons("send-submissions").newThread(sending);
            thread.start();
            try {
                receive(outcomes, sender, sending, report, progress);
            } finally {
                thread.interrupt();
            }
        }
    }

    private boolean send(JobSource source, SubmissionSender sender) throws IOException, InterruptedException {
        for (Outgoing outgoing = source.next(); outgoing != null; outgoing = source.next()) {
            Optional<Row> unsent = outgoing instanceof Outgoing.Sendable record
                    ? graders.prepareFor(record.submission())
                    : Optional.of(((Outgoing.Unsendable) outgoing).row());
            if (unsent.isPresent()) {
                pending.add(unsent.get());
                settled.incrementAndGet();
            } else if (outgoing instanceof Outgoing.Sendable record) {
                Optional<Origin> sentBefore = run.claim(record.submission());
                if (sentBefore.isPresent()) {
                    pending.addSent(record, sentBefore.get());
                } else {
                    sender.send(record.key(), record.value(), run.headers(record.submission()), pending.add(record));
                }
            }
        }
        return true;
    }

    private void receive(
            OutcomeReader outcomes,
            SubmissionSender sender,
            FutureTask<Boolean> sending,
            Report report,
            LongConsumer progress)
            throws IOException {
        long lastProgress = System.nanoTime();
        while (!sending.isDone() || !pending.isEmpty()) {
            if (match(outcomes.poll(POLL), sender) > 0 || pending.isEmpty()) {
                lastProgress = System.nanoTime();
            }
            if (Resources.isShuttingDown()) {
                throw new CancellationException();
            }
            for (Row row = pending.take(run); row != null; row = pending.take(run)) {
                report.add(row);
            }
            report.flush();
            progress.accept(settled.get());
            graders.checkProgress(Duration.ofNanos(System.nanoTime() - lastProgress));
            if (sending.isDone()) {
                rethrowFailure(sending, pending.isEmpty());
            }
        }
        rethrowFailure(sending, true);
    }

    private int match(List<Outcome> outcomes, SubmissionSender sender) throws IOException {
        int matched = 0;
        List<Outcome> unknown = new ArrayList<>();
        for (Outcome outcome : outcomes) {
            if (outcome instanceof Verdict verdict && verdict.run() != null) {
                continue;
            }
            if (pending.match(outcome) || run.keep(outcome)) {
                matched++;
            } else {
                unknown.add(outcome);
            }
        }
        if (!unknown.isEmpty()) {
            // An outcome can overtake its record's receipt. What is still unknown after this is somebody else's.
            sender.flush();
            matched += (int) unknown.stream().filter(pending::match).count();
        }
        settled.addAndGet(matched);
        return matched;
    }

    /** A file that cannot be read to its end is reported only after the rows before it, so that those are not lost. */
    private static void rethrowFailure(FutureTask<Boolean> sending, boolean allReported) throws IOException {
        try {
            sending.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (!(e.getCause() instanceof IOException unreadable)) {
                throw e.getCause() instanceof RuntimeException failure
                        ? failure
                        : new IllegalStateException(e.getCause());
            }
            if (allReported) {
                throw unreadable;
            }
        }
    }
}
