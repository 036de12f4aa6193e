package dev.streamjudge.batch.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.Sum;
import dev.streamjudge.TestBroker;
import dev.streamjudge.batch.history.Publishing;
import dev.streamjudge.batch.history.Undo;
import dev.streamjudge.catalog.boj9081.GuessTheWord;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.pack.Folders;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.ProblemIds;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.problem.version.DerivedUse;
import dev.streamjudge.problem.version.Fingerprint;
import dev.streamjudge.problem.version.TestsVersions;
import dev.streamjudge.report.RecordedWords;
import dev.streamjudge.report.data.JsonLinesReport;
import dev.streamjudge.stream.client.VerdictPublisher;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.record.SubmitterHeaders;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What can go wrong around an apply. The submissions are answers, which need no sandbox. */
@Tag("slow")
class SafeReplayTest {
    private static final Problems WEAK = new Problems(List.of(new Sum()));
    private static final Problems STRONG = new Problems(List.of(Sum.withStrongerTests()));

    @AutoClose
    private final Cluster live = TestBroker.newCluster(Map.of());

    private final List<String> said = new ArrayList<>();

    /** Writes a history without a grader: right answers that got {@code WA}. */
    private static List<Origin> misjudge(Cluster cluster, String... ids) {
        List<Origin> origins = Events.send(
                cluster,
                Stream.of(ids).map(id -> Judges.answer(id, Sum.ID, "1 1", "1")).toList());
        IntStream.range(0, ids.length).forEach(n -> give(cluster, ids[n], origins.get(n), VerdictCode.WA, null));
        return origins;
    }

    private static void give(Cluster cluster, String id, Origin origin, VerdictCode code, String run) {
        Judgement judgement = new Judgement(code, "", List.of(), null, null, "old", JudgeSettings.DEFAULT.published());
        try (VerdictPublisher publisher = new VerdictPublisher(cluster)) {
            publisher.add(
                    new Verdict(id, Sum.ID, Instant.now(), judgement, Details.NONE, origin, run),
                    SubmitterHeaders.NONE);
            publisher.flush();
        }
    }

    private String replay(String run, boolean apply, boolean stale, Problems problems, JudgeSettings settings)
            throws IOException {
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        Selection all = new Selection(
                Instant.MIN,
                Instant.MAX,
                Set.of(),
                Set.of(),
                List.of(),
                Set.of(),
                stale,
                Baseline.VERDICTS,
                new RecordedWords(List.of()));
        try (Resources resources = new Resources()) {
            new ReplayJob(all, run, apply, false, new LocalRegrader(Judges.own(problems, settings), 1, resources))
                    .run(live, resources, new JsonLinesReport(rows, false, true), done -> {}, said::add);
        }
        return rows.toString(UTF_8);
    }

    private Publishing applyFrom(Cluster cluster, byte[] review, boolean borderline) throws IOException {
        return new ReviewApplier(cluster, borderline, this::hear)
                .apply("review", new ByteArrayInputStream(review), false, said::add);
    }

    private Publishing undo(String run) {
        return new Undo(live, run, "undo-" + run, this::hear).apply();
    }

    private void hear(Origin origin, String id, String why) {
        said.add(id + ": " + why);
    }

    private Map<String, Verdict> standing() {
        return Events.verdicts(live).stream()
                .collect(Collectors.toMap(Verdict::id, Function.identity(), (first, later) -> later, TreeMap::new));
    }

    private String codes() {
        return standing().values().stream()
                .map(verdict -> verdict.id() + verdict.code())
                .collect(Collectors.joining(" "));
    }

    @Test
    void aReviewIsAppliedAsItWasLeftAndOnlyWhereItStillHolds() throws IOException {
        List<Origin> origins = misjudge(live, "a", "deleted", "overtaken", "unsure");
        String rows = replay("review", false, false, STRONG, JudgeSettings.DEFAULT)
                .lines()
                .filter(row -> !row.contains("\"deleted\""))
                .map(row -> row.contains("\"unsure\"")
                        ? row.replace("\"publish\":true", "\"publish\":false")
                                .replace("\"borderline\":false", "\"borderline\":true")
                        : row)
                .collect(Collectors.joining("\r\n\r\n"));
        byte[] review = rows.getBytes(StandardCharsets.UTF_16);
        give(live, "overtaken", origins.get(2), VerdictCode.PE, "other");
        said.clear();

        assertThatThrownBy(() ->
                        applyFrom(live, rows.substring(0, rows.length() - 9).getBytes(UTF_8), false))
                .hasMessageContaining("review:5: this is not JSON");
        assertThat(codes()).isEqualTo("aWA deletedWA overtakenPE unsureWA");

        assertThat(applyFrom(live, review, false)).isEqualTo(new Publishing(Set.of("review"), 1, 0, 1, 1));
        assertThat(codes()).isEqualTo("aAC deletedWA overtakenPE unsureWA");
        assertThat(said).last().asString().startsWith("overtaken: it has had another verdict since");
        assertThat(standing().get("a").replaces().verdict()).isEqualTo(VerdictCode.WA);
        assertThat(applyFrom(live, review, true)).isEqualTo(new Publishing(Set.of("review"), 1, 1, 0, 1));

        try (Cluster other = TestBroker.newCluster(Map.of())) {
            misjudge(other, "a");
            assertThat(applyFrom(other, review, true).published()).isZero();
            assertThat(said).last().asString().endsWith("another history");
        }
    }

    @Test
    void runsAreUndoneFromTheLastAndEachOnlyOnce() {
        List<Origin> origins = misjudge(live, "a", "b");
        give(live, "a", origins.get(0), VerdictCode.AC, "first");
        give(live, "b", origins.get(1), VerdictCode.AC, "first");
        give(live, "b", origins.get(1), VerdictCode.PE, "second");
        give(
                live,
                "c",
                Events.send(live, List.of(Judges.answer("c", Sum.ID, "", ""))).get(0),
                VerdictCode.AC,
                "first");

        assertThat(undo("first")).isEqualTo(new Publishing(Set.of("undo-first"), 1, 0, 0, 2));
        assertThat(codes()).isEqualTo("aWA bPE cAC");
        assertThat(said)
                .satisfiesExactly(
                        b -> assertThat(b).endsWith("now PE by run second"),
                        c -> assertThat(c).contains("a rejection before"));

        undo("second");
        assertThat(undo("first")).isEqualTo(new Publishing(Set.of("undo-first"), 1, 1, 0, 1));
        assertThat(codes()).isEqualTo("aWA bWA cAC");
        assertThat(standing().get("b").replaces())
                .isEqualTo(new Verdict.Replaces(VerdictCode.AC, "the replay first was undone"));

        give(live, "a", origins.get(0), VerdictCode.AC, "third");
        assertThat(undo("first").published()).isZero();
        assertThatThrownBy(() -> undo("frist")).hasMessageContainingAll("frist", "undo-first");
    }

    @Test
    void feedbackThatAReplayHasHiddenComesBackUpToTheLiveLevel() throws IOException {
        Origin origin = Events.send(live, List.of(Judges.answer("a", Sum.ID, "1 1", "2")))
                .get(0);
        give(live, "a", origin, VerdictCode.AC, null);

        replay("mistake", true, false, WEAK, JudgeSettings.DEFAULT.withFeedback(Feedback.NONE));
        assertThat(said).contains("this replay has --feedback none, and the newest live verdict has public");
        assertThat(standing().get("a").judgement().failure()).isNull();

        replay("mended", true, false, WEAK, JudgeSettings.DEFAULT);
        assertThat(standing().get("a").judgement().failure().expected()).isEqualTo("1\n");
        assertThat(replay("more", true, true, WEAK, JudgeSettings.DEFAULT.withFeedback(Feedback.FULL)))
                .isEmpty();
    }

    @Test
    void topicsWhoseOffsetsHaveMovedAreRefusedBeforeAnythingIsPublished() {
        misjudge(live, "a");
        give(
                live,
                "erased",
                Events.send(live, List.of(Judges.answer("b", Sum.ID, "1 1", "1")))
                        .get(0),
                VerdictCode.WA,
                null);

        assertThatThrownBy(() -> replay("run", true, false, WEAK, JudgeSettings.DEFAULT))
                .hasMessageContainingAll("\"b\"", "differ in their ids");
        assertThat(codes()).isEqualTo("aWA erasedWA");
    }

    @Test
    void aProblemThatIsMissingNamesTheOptionsAndOneThatIsRenamedKeepsItsHistory() throws IOException {
        misjudge(live, "a");
        List<Problem> other = List.of(new GuessTheWord());

        assertThat(replay("forgot", true, false, new Problems(other), JudgeSettings.DEFAULT))
                .contains("it had a verdict", "--problems")
                .doesNotContain("nearest");

        replay(
                "renamed",
                true,
                true,
                new Problems(other, ProblemIds.renames(List.of("SUM=old", "old=9081"))),
                JudgeSettings.DEFAULT);
        assertThat(Events.verdicts(live))
                .filteredOn(verdict -> verdict.run() != null)
                .singleElement()
                .satisfies(verdict -> {
                    assertThat(verdict.problem()).isEqualTo("boj-9081");
                    assertThat(verdict.replaces().why()).startsWith("the problem was renamed from sum");
                });
        assertThatThrownBy(() -> ProblemIds.renames(List.of("a=b", "b=a"))).hasMessageContaining("circle");
    }

    @Test
    void onlyTestsThatComeFromASeedAreStaleUnderAnother(@TempDir Path root) throws IOException {
        Folders folders = new Folders(root).icpcPackage("fixed").generatorFolder("generated");
        TestsVersions usual = new TestsVersions(0, DerivedUse.DOUBT);
        TestsVersions seeded = new TestsVersions(7, DerivedUse.DOUBT);
        Fingerprint fixed = folders.problem("fixed").fingerprint();
        Fingerprint generated = folders.problem("generated").fingerprint();

        assertThat(seeded.of(fixed)).isEqualTo(usual.of(fixed));
        assertThat(seeded.isCurrent(generated, usual.of(generated))).isFalse();
        assertThat(seeded.optionsBehind(generated, usual.of(generated))).contains("--test-seed");
    }
}
