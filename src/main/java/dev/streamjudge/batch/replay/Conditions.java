package dev.streamjudge.batch.replay;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.judge.Feedback;
import org.jspecify.annotations.Nullable;

/**
 * What a verdict says of how it came about. Many verdicts share these.
 *
 * @param language null for an answer and for some judging errors, like {@code toolchain}
 */
record Conditions(
        String problem,
        String testsVersion,
        @Nullable String language,
        @Nullable String toolchain,
        Judgement.Settings settings) {
    static Conditions of(Verdict verdict) {
        Judgement judgement = verdict.judgement();
        Judgement.Execution run = judgement.execution();
        return new Conditions(
                verdict.problem(),
                judgement.testsVersion(),
                run == null ? null : run.language(),
                run == null ? null : run.toolchain(),
                judgement.settings());
    }

    Feedback feedback() {
        return Feedback.ofVerdict(settings.feedback());
    }

    /** An answer has no time limit. */
    boolean hasOtherTimeFactor(Judgement.Settings now) {
        return language != null && settings.timeFactor() != now.timeFactor();
    }
}
