package dev.streamjudge.problem.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputsTest {
    private static Comparison compare(String actual) {
        return Outputs.compare("Yes 1\n2\n", actual, difference -> Optional.of("because"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Yes 1\n2", "Yes 1\r\n2\r\n", "Yes 1 \t\n2  \n\n \n"})
    void ignoresLineEndsAndTrailingBlanks(String actual) {
        assertThat(compare(actual)).isInstanceOf(Comparison.Same.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {" Yes 1\n2", "\nYes 1\n2", "Yes  1\n2", "Yes 1 2", "Yes 1\n\n2"})
    void theRightTokensInAnotherLayoutAreThat(String actual) {
        assertThat(compare(actual)).isInstanceOf(Comparison.OtherLayout.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "yes 1\n2", "Yes 1\n2.0", "Yes 1", "Yes 1\n2\n3", "Yes1\n2", "Yes 1\n2\0"})
    void anythingElseIsWrong(String actual) {
        assertThat(compare(actual)).isInstanceOf(Comparison.Different.class);
    }

    @Test
    void saysWhereAndWhy() {
        assertThat(((Comparison.Mismatch) compare("Yes 1\n3\n")).message())
                .isEqualTo("line 2: expected \"2\", found \"3\"; because");
    }
}
