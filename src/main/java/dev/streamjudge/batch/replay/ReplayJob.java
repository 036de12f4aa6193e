package dev.streamjudge.batch.replay;

import dev.streamjudge.batch.GradeJob;
import dev.streamjudge.batch.OwnGrader;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.Row;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.client.VerdictPublisher;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.util.function.LongConsumer;

/**
 * Grades history again. The selected records are copied to a temporary broker and go through the usual topologies
 * there, so the live cluster is only read, and not even {@code kill -9} leaves a topic or a group on it.
 *
 * @param run the name that marks its verdicts
 * @param apply whether to publish the changes
 */
public record ReplayJob(Selection selection, Baseline baseline, String run, boolean apply, Judge judge, int threads) {
    private static final Topics OWN_TOPICS = new Topics("replay-");

    /**
     * What a replay found.
     *
     * @param due the verdicts that were published, or would be
     * @param pending the submissions that the live graders have not reached
     * @param stillRejected the records that have no verdict and cannot be graded; they have no rows
     */
    public record Summary(long selected, long due, long pending, long stillRejected) {}

    /** Adds a row for each selected submission to the report, and leaves finishing that to the caller. */
    public Summary run(Cluster live, Resources resources, Report report, LongConsumer progress) throws IOException {
        TopicScan scan = resources.add(() -> new TopicScan(live, live.topics().submissions()));
        VerdictPublisher publisher = apply ? resources.add(() -> new VerdictPublisher(live)) : null;
        LiveOutcomes liveOutcomes = LiveOutcomes.read(live, selection.staleOnly() ? judge::isCurrent : verdict -> true);
        SelectedHistory history = new SelectedHistory(scan, liveOutcomes, selection, baseline, judge);
        Amendments amendments = new Amendments(publisher, selection.staleOnly(), liveOutcomes.liveFeedback());
        ComparingReport comparing = new ComparingReport(history, amendments, run, report);
        if (history.hasNext()) {
            Cluster own = new ClusterLocation.Temporary(OWN_TOPICS).open(resources, threads);
            OwnGrader grader = resources.add(() -> new OwnGrader(own, judge, threads));
            new GradeJob(own, grader).run(history, comparing, progress);
            comparing.finish();
        }
        return new Summary(comparing.rows, amendments.due(), amendments.pending(), history.stillRejected());
    }

    /** Gives each row back its place in the live topic, and its old verdict. */
    private static final class ComparingReport implements Report {
        private final SelectedHistory history;
        private final Amendments amendments;
        private final String run;
        private final Report report;
        private long rows;

        ComparingReport(SelectedHistory history, Amendments amendments, String run, Report report) {
            this.history = history;
            this.amendments = amendments;
            this.run = run;
            this.report = report;
        }

        @Override
        public void add(Row row) throws IOException {
            SelectedHistory.Past past = history.nextPast();
            rows++;
            if (!(row instanceof Row.Graded graded)) {
                report.add(row);
                return;
            }
            Verdict copy = graded.verdict();
            Verdict verdict = new Verdict(
                    copy.id(), copy.problem(), copy.judgedAt(), copy.judgement(), copy.details(), past.origin(), run);
            amendments.consider(verdict, past.live());
            report.add(new Row.Graded(graded.content(), verdict, past.shown()));
        }

        @Override
        public void flush() throws IOException {
            amendments.publishIfOverdue();
            report.flush();
        }

        @Override
        public void finish() {
            amendments.publish();
        }
    }
}
