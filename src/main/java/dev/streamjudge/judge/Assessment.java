package dev.streamjudge.judge;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Score;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.runner.SuiteResult;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A judgement before the version of the tests and the settings are added to it.
 *
 * @param result of the tests that a program was run on
 */
record Assessment(
        VerdictCode code,
        String message,
        List<String> notes,
        Judgement.@Nullable Failure failure,
        Judgement.@Nullable Execution execution,
        @Nullable Score score,
        @Nullable SuiteResult result,
        Judgement.@Nullable Doubt doubt) {

    Assessment(
            VerdictCode code,
            String message,
            List<String> notes,
            Judgement.@Nullable Failure failure,
            Judgement.@Nullable Execution execution,
            @Nullable Score score,
            @Nullable SuiteResult result) {
        this(code, message, notes, failure, execution, score, result, null);
    }

    Assessment(VerdictCode code, String message) {
        this(code, message, List.of(), null, null, null, null);
    }

    Assessment withNote(String note) {
        return withNotes(List.of(note));
    }

    Assessment withNotes(List<String> more) {
        if (more.isEmpty()) {
            return this;
        }
        List<String> all = Stream.concat(notes.stream(), more.stream()).toList();
        return new Assessment(code, message, all, failure, execution, score, result, doubt);
    }

    /** Turns a failure on a derived test into an accepted program's doubt. */
    Assessment asDoubt(String praise) {
        return new Assessment(
                VerdictCode.AC,
                praise,
                notes,
                null,
                execution,
                score,
                result,
                new Judgement.Doubt(code, message, failure));
    }

    Judgement toJudgement(String testsVersion, JudgeSettings settings, Judgement.@Nullable CustomRun custom) {
        return new Judgement(
                code,
                message,
                notes,
                failure,
                execution,
                testsVersion,
                settings.published(),
                null,
                score,
                custom,
                doubt);
    }
}
