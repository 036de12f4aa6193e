package dev.streamjudge.batch;

import dev.streamjudge.catalog.Catalog;
import dev.streamjudge.event.Submission;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.report.Row;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.LaneGroups;
import dev.streamjudge.stream.cluster.OptionalTopics;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.OptionalTopic;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/** The graders that serve a cluster. They may have a long queue, so a job waits for as long as any is there. */
public final class ClusterGraders implements Graders {
    private static final Duration LOOK_EVERY = Duration.ofSeconds(2);

    /** The job gives up after this many checks find no grader. That leaves time for one to start or restart. */
    private static final int PATIENCE = 10;

    private final Problems builtIn = new Problems(Catalog.problems());
    private final Cluster cluster;
    private final boolean forReplay;
    private final Consumer<String> notices;
    private volatile boolean needsSandbox;
    private long lastLookNanos = System.nanoTime();
    private int failedChecks;
    private boolean saidThatItCannotLook;

    public ClusterGraders(Cluster cluster, Consumer<String> notices) {
        this(cluster, notices, false);
    }

    /** A replay needs the bulk lane alone. */
    public ClusterGraders(Cluster cluster, Consumer<String> notices, boolean forReplay) {
        this.forReplay = forReplay;
        this.cluster = cluster;
        this.notices = notices;
    }

    @Override
    public Optional<Row> prepareFor(Submission submission) {
        if (submission.content() instanceof Submission.Program
                || builtIn.find(submission.problem()).isEmpty()) {
            needsSandbox = true;
        }
        return Optional.empty();
    }

    @Override
    public void checkProgress(Duration silence) {
        if (silence.compareTo(LOOK_EVERY) < 0 || System.nanoTime() - lastLookNanos < LOOK_EVERY.toNanos()) {
            return;
        }
        lastLookNanos = System.nanoTime();
        Optional<String> absence;
        try {
            absence = absence();
        } catch (ClusterException e) {
            if (!e.isDenial()) {
                throw e;
            }
            if (!saidThatItCannotLook && silence.compareTo(LOOK_EVERY.multipliedBy(PATIENCE)) > 0) {
                saidThatItCannotLook = true;
                notices.accept("still waiting; without Describe on the lanes' consumer groups, this principal cannot"
                        + " see whether a grader is running");
            }
            return;
        }
        failedChecks = absence.isPresent() ? failedChecks + 1 : 0;
        // The last verdicts of a replay show a moment after the lane has passed their records.
        if (failedChecks == 1 && !forReplay) {
            notices.accept(absence.get() + "; waiting "
                    + LOOK_EVERY.multipliedBy(PATIENCE).toSeconds() + " s for one");
        } else if (failedChecks > PATIENCE) {
            throw new ClusterException(absence.get()
                    + (forReplay
                            ? ""
                            : "; what was sent stays on " + cluster.topics().submissions()
                                    + ", and `streamjudge serve` will grade it"));
        }
    }

    private Optional<String> absence() {
        if (forReplay) {
            return !LaneGroups.hasMembers(cluster, Lanes.BULK)
                    ? Optional.of("no grader with a bulk lane is running on this cluster")
                    : LaneGroups.hasWaiting(cluster, Lanes.BULK)
                            ? Optional.empty()
                            : Optional.of("the graders have passed over some of this replay, as one may not write to "
                                    + cluster.topics().nameOf(OptionalTopic.REPLAYS));
        }
        if (!LaneGroups.hasMembers(cluster, Lanes.FAST)) {
            return Optional.of("no grader is running on this cluster");
        }
        if (needsSandbox && !LaneGroups.hasMembers(cluster, Lanes.SLOW)) {
            return Optional.of("no grader that can run programs is running on this cluster");
        }
        // A grader of an earlier release and a Java application have the slow lane alone.
        boolean stranded = needsSandbox
                && OptionalTopics.stateOf(cluster, OptionalTopic.WORK_BULK) == OptionalTopics.TopicState.USABLE
                && !LaneGroups.hasMembers(cluster, Lanes.BULK)
                && LaneGroups.hasWaiting(cluster, Lanes.BULK);
        return stranded ? Optional.of("no grader with a bulk lane is running on this cluster") : Optional.empty();
    }
}
