package dev.streamjudge.problem.code;

import static dev.streamjudge.catalog.ProblemAssertions.solve;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.Sum;
import dev.streamjudge.problem.InvalidInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputReaderTest {
    private final Sum sum = new Sum();

    @ParameterizedTest
    @ValueSource(strings = {"2\n1 2\n", "\uFEFF2\r\n1 2\r\n", "  2\n\n1\t 2", "2\r1\r2\r\r"})
    void forgivesLayout(String input) throws InvalidInputException {
        assertThat(solve(sum, input)).isEqualTo("3\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0                      | line 1: n is 0, allowed 1..1000
            2/1 101                | line 2: a[2] is 101, allowed 1..100
            1//-1                  | line 3: a[1] is -1, allowed 1..100
            1/4294967297           | line 2: a[1] is 4294967297, allowed 1..100
            1/18446744073709551617 | line 2: a[1] is 18446744073709551617, allowed 1..100
            1/1.5                  | line 2: a[1] is "1.5", allowed a whole number 1..100
            2/1                    | line 2: the input ends before a[2], allowed 1..100
            1/1/x                  | line 3: "x" is left over after the end of the input
            """)
    void namesLineValueAndBounds(String lines, String message) {
        assertThatThrownBy(() -> solve(sum, lines.replace("/", "\r\n")))
                .isInstanceOf(InvalidInputException.class)
                .hasMessage(message);
    }
}
