package dev.streamjudge.report.course;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.intake.item.SkipReason;
import org.junit.jupiter.api.Test;

class AuthorWorkTest {
    @Test
    void knowsTheWordsForFilesThatAreNoProgram() {
        assertThat(AuthorWork.NEVER_A_PROGRAM)
                .containsExactlyInAnyOrder(
                        SkipReason.NOT_A_PROGRAM.words(), SkipReason.EMPTY.words(), SkipReason.CLUTTER.words());
    }
}
