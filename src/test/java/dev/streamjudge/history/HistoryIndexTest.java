package dev.streamjudge.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.history.HistoryIndex.HistoryPage;
import dev.streamjudge.history.HistoryQuery.PagePlace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryIndexTest {
    private static final List<VerdictCode> CODES = List.of(VerdictCode.AC, VerdictCode.WA, VerdictCode.JE);

    @AutoClose
    private final TestHistory history = new TestHistory();

    private static Origin at(int partition, long offset) {
        return new Origin("submissions", partition, offset);
    }

    private static Verdict verdict(
            String author, String problem, VerdictCode code, long millis, Origin origin, String run) {
        Judgement judgement = new Judgement(code, "", List.of(), null, null, "v", new Judgement.Settings(1, "public"));
        return new Verdict(
                "id",
                problem,
                Instant.ofEpochMilli(millis),
                judgement,
                new Details(author, null, null, null, null),
                origin,
                run);
    }

    private Outcome withId() {
        return OutcomeJson.read(history.index().withId("id").orElseThrow().json());
    }

    @Test
    void everyFilterPagesThroughExactlyWhatASortedListHas() {
        Random random = new Random(16);
        Map<Origin, Verdict> latest = new HashMap<>();
        for (int number = 0; number < 400; number++) {
            Origin origin = at(random.nextInt(3), random.nextInt(100));
            Verdict verdict = verdict(
                    random.nextInt(3) == 0 ? null : "김'" + random.nextInt(2),
                    "p" + random.nextInt(2),
                    CODES.get(random.nextInt(CODES.size())),
                    random.nextInt(30),
                    origin,
                    latest.containsKey(origin) ? "again" : null);
            latest.put(origin, verdict);
            history.add(verdict);
        }
        for (String author : Arrays.asList(null, "김'0", "nobody")) {
            for (String problem : Arrays.asList(null, "p1")) {
                for (VerdictCode code : Arrays.asList(null, VerdictCode.WA)) {
                    assertThat(all(author, problem, code))
                            .isEqualTo(latest.values().stream()
                                    .filter(one -> author == null
                                            || author.equals(one.details().author()))
                                    .filter(one -> problem == null || problem.equals(one.problem()))
                                    .filter(one -> code == null || code == one.code())
                                    .sorted(Comparator.comparing(Verdict::judgedAt)
                                            .thenComparing(one -> one.origin().partition())
                                            .thenComparing(one -> one.origin().offset())
                                            .reversed())
                                    .toList());
                }
            }
        }
    }

    private List<Outcome> all(String author, String problem, VerdictCode code) {
        List<Outcome> found = new ArrayList<>();
        for (PagePlace before = PagePlace.AFTER_ALL; before != null; ) {
            HistoryPage page = history.index()
                    .search(new HistoryQuery(author, Stream.ofNullable(problem).toList(), code, before, 7, 1500));
            page.verdicts().forEach(json -> found.add(OutcomeJson.read(json)));
            before = page.next() == null
                    ? null
                    : PagePlace.parse(page.next().text()).orElseThrow();
        }
        return found;
    }

    @Test
    void theOutcomeThatCountsDoesNotDependOnTheOrderOfThePartitions() {
        Verdict newest = verdict(null, "p", VerdictCode.AC, 30, at(0, 0), "second");
        history.add(newest, 2);
        history.add(verdict(null, "p", VerdictCode.WA, 20, at(0, 0), "first"), 1);
        history.add(verdict(null, "p", VerdictCode.JE, 40, at(0, 0), null), 0);
        history.add(new Rejection("id", Rejection.Reason.OTHER, "", at(0, 0), ""), 2);

        assertThat(withId()).isEqualTo(newest);
    }

    @Test
    void anIdStandsForItsLatestSubmissionWhateverIsReplayedOrGradedLate() {
        history.add(verdict(null, "p", VerdictCode.WA, 1, at(1, 9), null));
        Verdict latest = verdict(null, "p", VerdictCode.AC, 2, at(0, 5), null);
        history.add(latest);
        history.add(verdict(null, "p", VerdictCode.WA, 3, at(0, 4), null));
        history.add(verdict(null, "p", VerdictCode.JE, 4, at(1, 9), "again"));

        assertThat(withId()).isEqualTo(latest);
    }

    @Test
    void aFileThatIsNoIndexIsReplaced(@TempDir Path folder) throws Exception {
        HistoryIndex index = new HistoryIndex(Files.writeString(folder.resolve("index"), "no database".repeat(100)));

        try (IndexWriter writer = index.openWriter()) {
            assertThat(writer.bookmarks()).isEmpty();
            assertThat(index.withId("id")).isEmpty();
        }
    }
}
