package dev.streamjudge.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.Sum;
import dev.streamjudge.TestBroker;
import dev.streamjudge.catalog.Catalog;
import dev.streamjudge.catalog.OfficialSamples;
import dev.streamjudge.event.Submission;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.report.Row;
import dev.streamjudge.stream.cluster.Cluster;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class GradeJobTest {
    private static List<Row> grade(List<Submission> submissions, Judge judge) throws IOException {
        Iterator<Submission> next = submissions.iterator();
        Rows rows = new Rows();
        try (Cluster cluster = TestBroker.newCluster(Map.of());
                OwnGrader grader = new OwnGrader(cluster, judge, 2)) {
            JobSource source =
                    () -> next.hasNext() ? Outgoing.of(new Item.Ready(next.next()), judge.problems(), "bulk") : null;
            new GradeJob(cluster, grader).run(source, rows, done -> {});
        }
        return rows.all;
    }

    @Test
    void everyOfficialSampleIsAccepted() throws IOException {
        List<Submission> samples = new ArrayList<>();
        for (BuiltInProblem<?> problem : Catalog.problems()) {
            OfficialSamples.of(problem)
                    .forEach(test ->
                            samples.add(Judges.answer(test.name(), problem.id(), test.input(), test.expected())));
        }
        assertThat(grade(samples, Judges.own(Judges.problems(), JudgeSettings.DEFAULT)))
                .hasSameSizeAs(samples)
                .allMatch(row -> row.status().equals("AC"));
    }

    @Test
    void rowsComeInInputOrderEvenWithOneIdForAll() throws IOException {
        List<Submission> mixed = List.of(
                Judges.program("same", Sum.ID, "c", "int main() { return 1; }"),
                Judges.answer("same", Sum.ID, "1 1", "2"),
                Judges.answer("same", "boj-1", "", ""),
                Judges.program("same", Sum.ID, "cobol", ""),
                Judges.answer("same", Sum.ID, "\1".repeat(2 << 20), ""),
                Judges.answer("same", "9081", "1 AB", "BA"));
        assertThat(grade(mixed, Judges.own(Judges.problems(), JudgeSettings.DEFAULT)))
                .extracting(Row::status)
                .containsExactly("RTE", "WA", "SKIPPED", "SKIPPED", "REJECTED", "AC");
    }

    @Test
    void aClusterWithoutGradersIsSaidToHaveNone() {
        List<String> notices = new ArrayList<>();
        try (Cluster cluster = TestBroker.newCluster(Map.of())) {
            ClusterGraders graders = new ClusterGraders(cluster, notices::add);
            Events.until("a notice", () -> {
                graders.checkProgress(Duration.ofMinutes(1));
                return !notices.isEmpty();
            });
        }
        assertThat(notices).singleElement().asString().startsWith("no grader is running");
    }
}
