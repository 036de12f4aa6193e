package dev.streamjudge.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.Judgement.Failure;
import org.junit.jupiter.api.Test;

class FailureLinesTest {
    private static int firstDifference(String expected, String actual) {
        return FailureLines.of(Failure.of("test", "", expected, actual)).firstDifference();
    }

    @Test
    void findsTheFirstLineThatDiffersAsTheJudgeCompares() {
        assertThat(firstDifference("a\nb\n", "a \r\nB\r\n")).isEqualTo(1);
        assertThat(firstDifference("a\nb\n", "a\n")).isEqualTo(1);
        assertThat(firstDifference("a\n", "a\r\n\r\n")).isEqualTo(-1);
    }

    @Test
    void doesNotTakeTheCutForADifference() {
        assertThat(firstDifference("12345\n".repeat(1000), "12345\r\n".repeat(1000) + "6"))
                .isEqualTo(-1);
        assertThat(firstDifference("12345\n".repeat(1000), "12345\n6\n")).isEqualTo(1);
    }
}
