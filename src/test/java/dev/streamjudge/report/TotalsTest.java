package dev.streamjudge.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.VerdictCode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TotalsTest {
    private final Totals totals = new Totals();

    @ParameterizedTest
    @EnumSource
    void ofTheVerdictsOnlyAJudgingErrorIsAFault(VerdictCode code) {
        totals.add(Sample.of("a", code).row());
        assertThat(totals.hasFaults()).isEqualTo(code == VerdictCode.JE);
    }

    @Test
    void aRejectionIsAFaultAndASkipIsNot() {
        totals.add(Sample.skipped("s", "another site"));
        assertThat(totals.hasFaults()).isFalse();
        totals.add(Sample.rejected("r", "not JSON"));
        assertThat(totals.hasFaults()).isTrue();
        assertThat(totals.summary()).isEqualTo("Nothing graded; 1 rejected; 1 skipped");
    }

    @Test
    void countsEveryRowUnderABoundedNumberOfNames() {
        for (int i = 0; i < 1000; i++) {
            totals.add(Sample.skipped("s", "reason " + i));
            totals.add(Sample.of("a", VerdictCode.AC).was(i + " points", null).row());
        }
        assertThat(totals.rows()).isEqualTo(2000);
        assertThat(totals.skips().commonestFirst()).hasSize(Tally.MAX_NAMES + 1).startsWith(Tally.OTHER);
        assertThat(totals.byPrevious().headings(Statuses.ORDER)).hasSize(Tally.MAX_NAMES + 1);
    }

    @ParameterizedTest
    @CsvSource({
        "Accepted, AC",
        "ok, AC",
        "맞았습니다!!, AC",
        "WRONG_ANSWER, WA",
        "런타임 에러 (IndexError), RTE",
        "Runtime Error, RTE",
        "시간 초과, TLE",
        "맞았습니다!! (3/20), 맞았습니다!! (3/20)",
        "50점, 50점",
        "Passed, AC",
        "Wrong answer on test 3, WA",
        "Time limit exceeded on pretest 12, TLE",
        "Runtime error on test case #2, RTE",
        "✅ Accepted, AC",
        "not accepted, FAILED",
        "test 3, test 3"
    })
    void readsOtherJudgesWords(String word, String code) {
        assertThat(new Row.Previous(word, null, true).verdict()).isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource({
        "Failed, AC, true",
        "Failed, TLE, false",
        "PARTIAL, AC, true",
        "PARTIAL, WA, false",
        "50점, AC, false",
        "green, WA, true",
        "Green!, AC, false",
        "✔, AC, false",
        "✘, AC, true"
    })
    void onlyAWordThatIsUnderstoodCanBeAChange(String word, String code, boolean changed) {
        RecordedWords words = new RecordedWords(List.of("green=passed", "✔=AC", "✘=FAILED"));

        assertThat(new Row.Previous(words.read(word), null, true).differsFrom(code, null))
                .isEqualTo(changed);
        assertThat(words.warning().isPresent()).isEqualTo(word.equals("50점"));
    }
}
