package dev.streamjudge.batch.replay;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.io.Resources;
import dev.streamjudge.report.Report;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.client.VerdictPublisher;
import dev.streamjudge.stream.cluster.Cluster;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * Grades history again, and compares.
 *
 * @param run the name that marks its verdicts
 * @param apply whether to publish the changes
 * @param borderlineToo whether those include the ones that may be noise
 */
public record ReplayJob(Selection selection, String run, boolean apply, boolean borderlineToo, Regrader regrader) {
    /**
     * What a replay found.
     *
     * @param due the verdicts that were published, or would be
     * @param heldBack the borderline changes that are not among those
     * @param pending the submissions that the live graders have not reached
     * @param stillRejected the records that have no verdict and cannot be graded; they have no rows
     */
    public record Summary(long selected, long due, long heldBack, long pending, long stillRejected) {}

    /** Adds a row for each selected submission to the report, and leaves finishing that to the caller. */
    public Summary run(
            Cluster cluster, Resources resources, Report report, LongConsumer progress, Consumer<String> warnings)
            throws IOException {
        TopicScan scan =
                resources.add(() -> new TopicScan(cluster, cluster.topics().submissions()));
        VerdictPublisher publisher = apply ? resources.add(() -> new VerdictPublisher(cluster)) : null;
        LiveOutcomes live = LiveOutcomes.read(cluster);
        if (apply) {
            requireOneHistory(cluster, live);
        }
        OptionWarnings options = new OptionWarnings(live, warnings);
        Today today = regrader.today(live, selection, options);
        SelectedHistory history = new SelectedHistory(
                scan,
                live,
                selection,
                regrader,
                (origin, outcome) -> !selection.staleOnly() || isStale(origin, live, today));
        Comparer comparison = new Comparer(this, history, live, today, options, publisher, report);
        if (history.hasNext()) {
            regrader.grade(history, comparison, progress);
            comparison.finish();
        }
        return comparison.summary();
    }

    /** A dry run finds a mismatch when it gets there, but by then an apply would have published false changes. */
    private void requireOneHistory(Cluster cluster, LiveOutcomes live) {
        try (TopicScan scan = new TopicScan(cluster, cluster.topics().submissions())) {
            new SelectedHistory(scan, live, selection, regrader, (origin, outcome) -> false).hasNext();
        }
    }

    private static boolean isStale(Origin origin, LiveOutcomes live, Today today) {
        return live.of(origin) instanceof LiveOutcome.Judged judged
                && (judged.code() == VerdictCode.JE
                        || judged.conditions().feedback().compareTo(live.feedbackFor(origin)) < 0
                        || !today.isCurrent(judged.conditions()));
    }
}
