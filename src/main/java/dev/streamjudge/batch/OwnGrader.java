package dev.streamjudge.batch;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Submission;
import dev.streamjudge.judge.AdmittedSubmission;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.language.Language;
import dev.streamjudge.report.Row;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.lane.Grader;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.stream.topology.Lanes;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A grader in this process, for one job. Its slow lane starts with its first program. */
public final class OwnGrader implements Graders, AutoCloseable {
    private static final Duration LONGEST_SILENCE = JudgeSettings.MAX_DEADLINE.multipliedBy(3);

    private final Judge judge;
    private final Grader grader;
    private @Nullable String sandboxObstacle;

    public OwnGrader(Cluster cluster, Judge judge, int threads) {
        this.judge = judge;
        this.grader = new Grader(cluster, judge, "local", threads, GradingListener.NONE);
    }

    @Override
    public Optional<Row> prepareFor(Submission submission) {
        AdmittedSubmission admitted;
        try {
            admitted = judge.admit(submission);
        } catch (BadSubmissionException e) {
            // The fast lane rejects it for the same reason, and that gives it its row.
            return Optional.empty();
        }
        if (!admitted.needsSandbox()) {
            return Optional.empty();
        }
        Submission known = admitted.submission();
        Language language = admitted.language();
        if (language != null && judge.toolchains().find(language).isEmpty()) {
            return Optional.of(
                    skip(known, Row.Skipped.NO_TOOLCHAIN_FOR + language.title(), language.describeMissing()));
        }
        if (sandboxObstacle == null) {
            sandboxObstacle = grader.start(List.of(Lanes.SLOW)).orElse(null);
        }
        return Optional.ofNullable(sandboxObstacle).map(obstacle -> skip(known, Row.Skipped.NO_SANDBOX, obstacle));
    }

    private static Row skip(Submission submission, String reason, String message) {
        return new Row.Skipped(submission.id(), submission.problem(), submission.details(), reason, message);
    }

    @Override
    public void checkProgress(Duration silence) {
        if (grader.failure().isDone()) {
            throw grader.failure().join();
        }
        if (silence.compareTo(LONGEST_SILENCE) > 0) {
            throw new ClusterException("grading is stuck: no verdict for " + silence.toMinutes() + " minutes");
        }
    }

    @Override
    public void close() {
        grader.close();
    }
}
