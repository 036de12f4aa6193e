package dev.streamjudge.stream.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Events;
import dev.streamjudge.TestBroker;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.lane.Grader;
import dev.streamjudge.stream.lane.StartingPoint;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.Topics;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class TrimmerTest {
    @AutoClose
    private final Cluster cluster = TestBroker.newCluster(Map.of());

    private long recordsOn(String topic) {
        AtomicLong count = new AtomicLong();
        try (TopicScan scan = new TopicScan(cluster, topic)) {
            scan.forEach(record -> count.addAndGet(Skips.noteIn(record).isPresent() ? 0 : 1));
        }
        return count.get();
    }

    @Test
    void itDeletesWhatIsDoneAndKeepsWaitingWorkAndNotes() {
        Topics topics = cluster.topics();
        String work = topics.work(Lanes.SLOW);
        List<OffsetSpan> notes = List.of(new OffsetSpan(new TopicPartition(topics.submissions(), 1), 100, 200));
        Skips.write(cluster, notes);
        Grading.sendEachKind(cluster, "a");
        Grading.sendEachKind(cluster, "b");
        Grading.gradeAll(cluster);
        Grading.sendEachKind(cluster, "waiting");
        try (Grader fastOnly = Grading.start(cluster)) {
            Grading.awaitIdle(cluster, fastOnly.failure(), List.of(Lanes.FAST));
        }
        assertThat(recordsOn(work)).isEqualTo(3);

        try (Trimmer trimmer = new Trimmer(cluster, Duration.ofMillis(50))) {
            Events.until("trimming", () -> recordsOn(work) == 1 && recordsOn(topics.results()) == 0);
            assertThat(trimmer.warnings()).isEmpty();
        }
        assertThat(Skips.read(cluster, Map.of())).isEqualTo(notes);

        List<String> groups =
                topics.lanes().stream().map(lane -> lane.applicationId(topics)).toList();
        Cluster.await("", cluster.admin().deleteConsumerGroups(groups).all());
        new StartingPoint(cluster).settle(StartingPoint.From.UNGRADED);
        Grading.gradeAll(cluster);
        assertThat(Events.outcomes(cluster)).map(Grading::idOf).hasSize(9).doesNotHaveDuplicates();
    }
}
