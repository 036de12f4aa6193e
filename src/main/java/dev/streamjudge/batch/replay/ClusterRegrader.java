package dev.streamjudge.batch.replay;

import dev.streamjudge.batch.ClusterGraders;
import dev.streamjudge.batch.GradeJob;
import dev.streamjudge.batch.JobRun;
import dev.streamjudge.batch.JobSource;
import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Submission;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.Row;
import dev.streamjudge.stream.client.OutcomeReader;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.OptionalTopics;
import dev.streamjudge.stream.record.WorkRecord;
import dev.streamjudge.stream.topology.OptionalTopic;
import java.io.IOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Has the cluster's graders do a replay, as bulk work and with their own settings. They answer on the topic of replays. */
public final class ClusterRegrader extends Regrader implements JobRun {
    private final Cluster cluster;
    private final Consumer<String> notices;

    public ClusterRegrader(Judge judge, Cluster cluster, Consumer<String> notices) {
        super(judge);
        this.cluster = cluster;
        this.notices = notices;
        if (OptionalTopics.stateOf(cluster, OptionalTopic.REPLAYS) != OptionalTopics.TopicState.USABLE) {
            throw new ClusterException("the topic " + cluster.topics().nameOf(OptionalTopic.REPLAYS)
                    + " does not exist or may not be read; a `streamjudge serve` of this release creates it");
        }
    }

    /** The bulk lane sees no record's own key, and gives {@code JE} for what it does not know. */
    @Override
    void admit(Submission submission, @Nullable String key, LiveOutcome live) throws BadSubmissionException {
        if (live instanceof LiveOutcome.Ungradable rejected && rejected.reason() == Rejection.Reason.KEY_MISMATCH) {
            throw new BadSubmissionException(rejected.reason(), submission.id(), "its key names another problem");
        } else if (live instanceof LiveOutcome.Judged judged && judged.killedGraders()) {
            throw new BadSubmissionException(
                    Rejection.Reason.OTHER,
                    submission.id(),
                    "graders have died on it, so only a replay without --on-cluster grades it");
        }
    }

    /** Only the graders know their conditions. To tell what is stale, they are given one submission of each kind first. */
    @Override
    Today today(LiveOutcomes live, Selection selection, OptionWarnings warnings) throws IOException {
        Set<Conditions> current = new HashSet<>();
        if (selection.staleOnly()) {
            Set<Conditions> tried = new HashSet<>();
            try (TopicScan scan = new TopicScan(cluster, cluster.topics().submissions())) {
                SelectedHistory samples = new SelectedHistory(
                        scan,
                        live,
                        selection,
                        this,
                        (origin, outcome) ->
                                outcome instanceof LiveOutcome.Judged judged && tried.add(judged.conditions()));
                grade(samples, new Sampling(samples, current), done -> {});
            }
        }
        Today here = new Today.OfJudge(judge());
        return new Today() {
            @Override
            public boolean isCurrent(Conditions old) {
                return current.contains(old);
            }

            @Override
            public boolean hasSameTests(Conditions old) {
                return here.hasSameTests(old);
            }
        };
    }

    private record Sampling(SelectedHistory samples, Set<Conditions> current) implements Report {
        @Override
        public void add(Row row) {
            LiveOutcome live = samples.nextPast().live();
            if (row instanceof Row.Graded graded && live instanceof LiveOutcome.Judged judged) {
                Conditions old = judged.conditions();
                Conditions now = Conditions.of(graded.verdict());
                if (old.testsVersion().equals(now.testsVersion())
                        && Objects.equals(old.toolchain(), now.toolchain())
                        && !old.hasOtherTimeFactor(now.settings())) {
                    current.add(old);
                }
            }
        }

        @Override
        public void finish() {}
    }

    @Override
    void grade(JobSource source, Report report, LongConsumer progress) throws IOException {
        new GradeJob(cluster, new ClusterGraders(cluster, notices, true), this).run(source, report, progress);
    }

    @Override
    public Map<String, String> headers(Submission submission) {
        return Map.of(WorkRecord.REPLAY, judge().isQuick(submission) ? WorkRecord.QUICK : "");
    }

    @Override
    public SubmissionSender openSender(Cluster same) {
        return SubmissionSender.toBulkLane(cluster);
    }

    @Override
    public OutcomeReader openOutcomes(Cluster same) {
        return OutcomeReader.ofReplays(cluster);
    }
}
