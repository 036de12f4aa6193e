package dev.streamjudge.stream.lane;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.Sum;
import dev.streamjudge.TestBroker;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Submission;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.Offsets;
import dev.streamjudge.stream.lane.StartingPoint.From;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.stream.topology.Lanes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class StartingPointTest {
    private static final List<Submission> PAIR = List.of(
            Judges.answer("answer", Sum.ID, "1 1", "1"), Judges.program("program", Sum.ID, "python", Sum.RIGHT_PYTHON));

    private final Cluster cluster = TestBroker.newCluster(Map.of());
    private final StartingPoint start = new StartingPoint(cluster);

    @AfterEach
    void close() {
        cluster.close();
    }

    private void gradeUntil(int outcomes, boolean programsToo) {
        try (Grader grader = new Grader(
                cluster, Judges.own(Judges.problems(), JudgeSettings.DEFAULT), "one", 1, GradingListener.NONE)) {
            if (programsToo) {
                assertThat(grader.start(cluster.topics().slowLanes())).isEmpty();
            }
            Events.await(cluster, outcomes);
        }
    }

    private void loseOffsets() {
        List<String> groups =
                List.of(Lanes.FAST.applicationId(cluster.topics()), Lanes.SLOW.applicationId(cluster.topics()));
        Cluster.await(
                "cannot delete", cluster.admin().deleteConsumerGroups(groups).all());
    }

    @Test
    void lostOffsetsAreRefusedUntilTheOperatorChoosesAndUngradedLosesAndDoublesNothing() {
        start.settle(null);
        List<Origin> sent = new ArrayList<>(Events.send(cluster, PAIR));
        gradeUntil(2, true);
        // This program is left on the work topic, and the next pair on the submissions topic.
        sent.addAll(Events.send(cluster, List.of(PAIR.get(1), PAIR.get(0))));
        gradeUntil(3, false);
        sent.addAll(Events.send(cluster, PAIR));
        start.settle(null);
        loseOffsets();

        assertThatThrownBy(() -> start.settle(null)).hasMessageContaining("--start-from");
        start.settle(From.UNGRADED);
        start.settle(From.EARLIEST);
        gradeUntil(6, true);

        assertThat(Events.outcomes(cluster)).extracting(Outcome::origin).containsExactlyInAnyOrderElementsOf(sent);
    }

    @Test
    void aSlowLaneThatAloneLostItsOffsetsIsRefusedAndThenGoesOnWhereItStopped() {
        List<Origin> sent = new ArrayList<>(Events.send(cluster, PAIR));
        gradeUntil(2, true);
        String slow = Lanes.SLOW.applicationId(cluster.topics());
        Cluster.await(
                "cannot delete",
                cluster.admin().deleteConsumerGroups(List.of(slow)).all());

        assertThatThrownBy(() -> start.settle(null)).hasMessageContaining(slow);
        start.settle(From.UNGRADED);

        assertThat(Offsets.committed(cluster, slow).values()).containsExactly(1L);
        assertThat(Events.outcomes(cluster)).extracting(Outcome::origin).containsExactlyInAnyOrderElementsOf(sent);
    }

    @Test
    void latestPassesOverWhatIsThere() {
        Events.send(cluster, PAIR.subList(0, 1));
        start.settle(From.LATEST);
        List<Origin> later = Events.send(cluster, PAIR.subList(0, 1));
        gradeUntil(1, false);
        assertThat(Events.outcomes(cluster)).extracting(Outcome::origin).isEqualTo(later);
    }
}
