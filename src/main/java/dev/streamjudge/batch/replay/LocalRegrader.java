package dev.streamjudge.batch.replay;

import dev.streamjudge.batch.GradeJob;
import dev.streamjudge.batch.JobSource;
import dev.streamjudge.batch.OwnGrader;
import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Submission;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.report.Report;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.record.RecordKeys;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Grades in this process. The records are copied to a temporary broker and go through the usual topologies there, so the
 * live cluster is only read, and not even {@code kill -9} leaves a topic or a group on it.
 */
public final class LocalRegrader extends Regrader {
    private static final Topics OWN_TOPICS = new Topics("replay-");

    private final int threads;
    private final Resources resources;

    public LocalRegrader(Judge judge, int threads, Resources resources) {
        super(judge);
        this.threads = threads;
        this.resources = resources;
    }

    @Override
    void admit(Submission submission, @Nullable String key, LiveOutcome live) throws BadSubmissionException {
        RecordKeys.admit(judge(), submission, key);
    }

    @Override
    Today today(LiveOutcomes live, Selection selection, OptionWarnings warnings) {
        Today today = new Today.OfJudge(judge());
        warnings.check(judge(), today);
        return today;
    }

    @Override
    void grade(JobSource source, Report report, LongConsumer progress) throws IOException {
        Cluster own = new ClusterLocation.Temporary(OWN_TOPICS).open(resources, threads);
        OwnGrader grader = resources.add(() -> new OwnGrader(own, judge(), threads));
        new GradeJob(own, grader).run(source, report, progress);
    }
}
