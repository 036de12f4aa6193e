package dev.streamjudge.web;

import static dev.streamjudge.event.VerdictCode.AC;
import static dev.streamjudge.event.VerdictCode.WA;
import static dev.streamjudge.web.Outcomes.at;
import static dev.streamjudge.web.Outcomes.rejection;
import static dev.streamjudge.web.Outcomes.replayed;
import static dev.streamjudge.web.Outcomes.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.web.Lookup.Open;
import dev.streamjudge.web.Lookup.Settled;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class VerdictViewTest {
    private final VerdictView view = new VerdictView(3, 10_000);

    @Test
    void aReplayReplacesTheVerdictOfItsOrigin() {
        view.add(verdict("a", AC, at(0, 0)));
        view.add(verdict("b", AC, at(0, 1)));
        view.add(replayed("a", WA, at(0, 0)));

        assertThat(find("a")).isEqualTo(replayed("a", WA, at(0, 0)));
        assertThat(find("b")).isEqualTo(verdict("b", AC, at(0, 1)));
    }

    @Test
    void aReplayCountsEvenIfItIsReadBeforeWhatItReplaces() {
        view.add(replayed("a", WA, at(0, 0)));
        view.add(verdict("a", AC, at(0, 0)));

        assertThat(find("a")).isEqualTo(replayed("a", WA, at(0, 0)));
    }

    @Test
    void anOlderSubmissionDoesNotTakeTheIdBack() {
        view.add(verdict("a", AC, at(0, 5)));
        view.add(verdict("a", WA, at(0, 4)));
        view.add(replayed("a", WA, at(1, 9)));

        assertThat(find("a")).isEqualTo(verdict("a", AC, at(0, 5)));
    }

    @Test
    void anIdThatIsPostedAgainIsPendingUntilItsOwnVerdictComes() {
        view.add(verdict("a", WA, at(0, 0)));
        post("a", at(1, 0));
        CompletableFuture<Lookup> waiter = view.await("a");
        view.add(verdict("a", WA, at(2, 7)));

        assertThat(find("a")).isEqualTo(Open.PENDING);
        assertThat(waiter).isNotDone();

        view.add(verdict("a", AC, at(1, 0)));
        view.add(verdict("a", WA, at(2, 8)));

        assertThat(find("a")).isEqualTo(verdict("a", AC, at(1, 0)));
        assertThat(waiter).isCompletedWithValue(view.find("a"));
    }

    @Test
    void aLaterRecordOfThePartitionTakesOverAPostedId() {
        post("a", at(0, 0));
        view.add(verdict("a", WA, at(0, 0)));
        view.add(verdict("a", AC, at(0, 1)));

        assertThat(find("a")).isEqualTo(verdict("a", AC, at(0, 1)));
    }

    @Test
    void ofTwoPostsThatOverlapTheLaterRecordCounts() {
        post("a", at(0, 1));
        post("a", at(0, 0));
        view.add(verdict("a", WA, at(0, 0)));

        assertThat(find("a")).isEqualTo(Open.PENDING);
    }

    @Test
    void anOutcomeMayComeBeforeItsOriginIsKnown() {
        post("a", at(1, 0));
        CompletableFuture<Lookup> waiter = view.await("a");
        try (VerdictView.Posting posting = view.post(List.of("a"))) {
            view.add(verdict("a", AC, at(0, 0)));
            posting.stored(List.of(at(0, 0)));
        }

        assertThat(find("a")).isEqualTo(verdict("a", AC, at(0, 0)));
        assertThat(waiter).isCompletedWithValue(view.find("a"));
    }

    @Test
    void anOutcomeThatCameAndWentIsNotPendingForGood() {
        try (VerdictView.Posting posting = view.post(List.of("a"))) {
            view.add(verdict("a", AC, at(0, 0)));
            addOthers(3);
            posting.stored(List.of(at(0, 0)));
        }

        assertThat(find("a")).isEqualTo(Open.UNKNOWN);
    }

    @Test
    void aForgottenVerdictDoesNotUncoverAnOlderOne() {
        post("a", at(0, 0));
        view.add(verdict("a", AC, at(0, 0)));
        view.add(verdict("a", WA, at(1, 0)));
        addOthers(2);

        assertThat(find("a")).isEqualTo(Open.UNKNOWN);
    }

    @Test
    void forgetsTheOldestBeyondItsCount() {
        addOthers(4);

        assertThat(find("other0")).isEqualTo(Open.UNKNOWN);
        assertThat(List.of("other1", "other2", "other3")).allMatch(id -> view.find(id) instanceof Settled);
    }

    @Test
    void forgetsTheOldestBeyondItsBytes() {
        view.add(verdict("a".repeat(2000), AC, at(0, 0)));
        view.add(verdict("b".repeat(2000), AC, at(0, 1)));

        assertThat(view.has(at(0, 0))).isFalse();
        assertThat(view.has(at(0, 1))).isTrue();
    }

    @Test
    void boundsTheIdsThatNeverGetAnOutcome() {
        String padding = "x".repeat(1000);
        for (int i = 0; i < 10_000; i++) {
            post(i + padding, at(0, i));
        }

        assertThat(find(0 + padding)).isEqualTo(Open.UNKNOWN);
        assertThat(find(9999 + padding)).isEqualTo(Open.PENDING);
    }

    @Test
    void findsARejectionUnlessAVerdictHasTakenItsPlace() {
        view.add(rejection("a", at(0, 0)));
        view.add(rejection(null, at(0, 1)));

        assertThat(find("a")).isEqualTo(rejection("a", at(0, 0)));

        view.add(replayed("a", WA, at(0, 0)));
        view.add(rejection("a", at(0, 0)));
        assertThat(find("a")).isEqualTo(replayed("a", WA, at(0, 0)));
    }

    private Object find(String id) {
        Lookup lookup = view.find(id);
        return lookup instanceof Settled settled ? OutcomeJson.read(settled.json()) : lookup;
    }

    private void post(String id, Origin origin) {
        try (VerdictView.Posting posting = view.post(List.of(id))) {
            posting.stored(List.of(origin));
        }
    }

    private void addOthers(int count) {
        for (int i = 0; i < count; i++) {
            view.add(verdict("other" + i, AC, at(9, i)));
        }
    }
}
