package dev.streamjudge.stream.copy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.Sum;
import dev.streamjudge.TestBroker;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.site.HttpSite;
import dev.streamjudge.stream.audit.Audit;
import dev.streamjudge.stream.audit.Standing;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.CopyMark;
import dev.streamjudge.stream.lane.Grader;
import dev.streamjudge.stream.lane.StartingPoint;
import dev.streamjudge.stream.topology.GradingListener;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class HistoryCopyTest {
    private static final String METADATA = "{\"origin\":{\"offset\":1.50},\"é\":\"😀\"}";

    @AutoClose
    private final Cluster source = TestBroker.newCluster(Map.of());

    @AutoClose
    private final Cluster target = source.beside(TestBroker.newTopics());

    private final List<String> warnings = new ArrayList<>();

    private void send(String... authors) {
        Events.send(
                source,
                Stream.of(authors)
                        .map(author -> new Submission(
                                author,
                                author.equals("bad") ? "nowhere" : Sum.ID,
                                new Submission.Answer("1 1", "1"),
                                new Details(author, null, null, METADATA, null)))
                        .toList());
    }

    private static void grade(Cluster cluster, int outcomes) {
        new StartingPoint(cluster).settle(null);
        try (Grader grader = new Grader(
                cluster, Judges.own(Judges.problems(), JudgeSettings.DEFAULT), "one", 1, GradingListener.NONE)) {
            Events.await(cluster, outcomes);
            assertThat(grader.failure()).isNotDone();
        }
    }

    private HistoryCopy.CopySummary copy(String... without) throws IOException {
        return new HistoryCopy(source, target, List.of(without), warnings::add).run();
    }

    private Map<Standing, Long> audit() {
        return new Audit(target, finding -> {}, warnings::add)
                .run(Audit.Remedy.NONE)
                .counts();
    }

    @Test
    void aCopyCarriesOnAsTheSourceGrowsAndLeavesWhatWaitsToTheTarget() throws IOException {
        send("kim", "lee", "bad", "kim", "Kim");
        grade(source, 5);
        send("park");
        assertThat(copy("kim")).isEqualTo(new HistoryCopy.CopySummary(4, 2, 1, 0, 0, 1, 2, 0));
        assertThat(warnings).singleElement().asString().endsWith("not left out: Kim");

        grade(source, 6);
        send("choi");
        assertThat(copy("kim")).isEqualTo(new HistoryCopy.CopySummary(5, 3, 1, 0, 7, 1, 2, 0));
        assertThat(audit()).isEqualTo(Map.of(Standing.ONE_OUTCOME, 4L, Standing.WAITING, 1L));

        grade(target, 5);
        assertThat(audit()).isEqualTo(Map.of(Standing.ONE_OUTCOME, 5L));
        Map<Origin, String> ids = new HashMap<>();
        try (TopicScan scan = new TopicScan(target, target.topics().submissions())) {
            scan.forEach(record -> ids.put(record.origin(), record.submittedId()));
        }
        assertThat(Events.verdicts(target)).hasSize(4).allSatisfy(verdict -> {
            assertThat(ids).containsEntry(verdict.origin(), verdict.id());
            assertThat(HttpSite.parse(verdict.details().metadata())).isEqualTo(HttpSite.parse(METADATA));
        });
    }

    @Test
    void anUnreadableRecordGoesWithTheNameThatItQuotes() throws IOException {
        try (SubmissionSender sender = new SubmissionSender(source)) {
            sender.send(null, "{broken \"\\uae40\"".getBytes(UTF_8), Map.of()).join();
            sender.send(null, "{broken".getBytes(UTF_8), Map.of()).join();
        }

        assertThat(copy("김")).isEqualTo(new HistoryCopy.CopySummary(1, 0, 0, 0, 0, 1, 1, 0));
    }

    @Test
    void whatWouldMixTwoHistoriesOrEraseNobodyIsRefused() throws IOException {
        send("kim", "lee");
        grade(source, 2);
        assertThatThrownBy(() -> copy("kmi")).hasMessageContaining("no submission has the author \"kmi\"");
        assertThatThrownBy(() -> new HistoryCopy(source, source, List.of(), warnings::add).run())
                .hasMessageContaining("the source itself");

        copy();
        assertThatThrownBy(() -> copy("kim")).hasMessageContaining("another history");
        assertThat(audit()).isEqualTo(Map.of(Standing.ONE_OUTCOME, 2L));

        CopyMark.set(target);
        assertThatThrownBy(() -> new StartingPoint(target).settle(null)).hasMessageContaining("not finished");
    }
}
