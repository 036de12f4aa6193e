package dev.streamjudge.judge;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.runner.TestOutcome;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A judgement before the version of the tests and the settings are added to it.
 *
 * @param outcomes of the tests that a program was run on
 */
record Assessment(
        VerdictCode code,
        String message,
        List<String> notes,
        Judgement.@Nullable Failure failure,
        Judgement.@Nullable Execution execution,
        List<TestOutcome> outcomes) {

    Assessment(VerdictCode code, String message) {
        this(code, message, List.of(), null, null, List.of());
    }

    Assessment withNote(String note) {
        return withNotes(List.of(note));
    }

    Assessment withNotes(List<String> more) {
        if (more.isEmpty()) {
            return this;
        }
        List<String> all = Stream.concat(notes.stream(), more.stream()).toList();
        return new Assessment(code, message, all, failure, execution, outcomes);
    }

    int passed() {
        return execution == null ? 0 : execution.passed();
    }
}
