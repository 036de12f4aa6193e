package dev.streamjudge.judge;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Score;
import java.util.List;

/** Takes the tests out of a judgement that was made with more feedback than its readers may have. */
public final class Redaction {
    private Redaction() {}

    /** A judgement does not say whether its test is secret, so below its own level it shows no test at all. */
    public static Judgement showingAtMost(Feedback allowed, Judgement judgement) {
        if (Feedback.ofVerdict(judgement.settings().feedback()).compareTo(allowed) <= 0) {
            return judgement;
        }
        Judgement.Doubt doubt = judgement.doubt();
        String message = Explanation.withoutDetail(judgement.code()).orElse(judgement.message());
        return new Judgement(
                judgement.code(),
                message,
                judgement.failure() == null && doubt == null && judgement.fault() != Judgement.Fault.PROBLEM
                        ? judgement.notes()
                        : List.of(),
                null,
                judgement.execution(),
                judgement.testsVersion(),
                new Judgement.Settings(judgement.settings().timeFactor(), allowed.toString()),
                judgement.fault(),
                judgement.score() == null ? null : withHiddenTests(judgement.score()),
                judgement.custom(),
                doubt == null
                        ? null
                        : new Judgement.Doubt(
                                doubt.verdict(),
                                Explanation.withoutDetail(doubt.verdict()).orElse(doubt.message()),
                                null));
    }

    private static Score withHiddenTests(Score score) {
        return new Score(
                score.score(),
                score.maxScore(),
                score.lowerIsBetter(),
                score.groups(),
                score.tests().stream().map(Score.TestResult::hidden).toList());
    }
}
