package dev.streamjudge.pack.icpc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.pack.files.YamlMap;
import dev.streamjudge.problem.BrokenProblemException;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DefaultValidatorTest {
    private static Optional<String> difference(String flags, String answer, String output) {
        return DefaultValidator.of(YamlMap.split(flags), false)
                .difference(
                        answer.translateEscapes().getBytes(ISO_8859_1),
                        output.translateEscapes().getBytes(ISO_8859_1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | ''                             | a b\\n      | \\n A\\t\\13\\f\\r\\nB
            true  | ''                             | ''          | \\n
            false | ''                             | a b         | a
            false | ''                             | a           | a b
            false | ''                             | ab          | a b
            false | ''                             | 1           | 1.0
            false | ''                             | \\311       | \\351
            false | ''                             | \\376       | \\377
            false | ''                             | a b         | a\\240b
            false | ''                             | a           | a\\0
            false | case_sensitive                 | yes         | YES
            true  | case_sensitive                 | a b         | a\\nb
            true  | space_change_sensitive         | a b\\n      | A B\\n
            false | space_change_sensitive         | a b\\n      | a  b\\n
            false | space_change_sensitive         | a\\n        | a
            false | space_change_sensitive         | a\\n        | \\sa\\n
            true  | float_absolute_tolerance 0.5   | 10          | 10.5
            false | float_absolute_tolerance 0.5   | 1000        | 1001
            true  | float_relative_tolerance 0.5   | -10         | -15
            false | float_relative_tolerance 0.5   | 10          | 20
            false | float_relative_tolerance 0.5   | 0           | 0.001
            true  | float_tolerance 1e-2           | 0 1000      | .009 1009.
            true  | float_tolerance 0              | 0.0314 0    | +3.14000000E-2 -0
            true  | float_tolerance 1e-2           | Case 1      | case 1.001
            false | float_tolerance 1e-2           | 1           | nan
            false | float_tolerance 1e-2           | 1           | 1d
            false | float_tolerance 1e-2           | 1           | 0x1p0
            false | float_tolerance 1e-2           | 1           | ''
            false | float_tolerance 1e-2           | 1e999       | 5
            true  | float_tolerance 1e-2           | inf         | INF
            true  | float_absolute_tolerance 1 float_relative_tolerance .1 | 0 100 | 1 110
            """)
    void comparesAsItsFlagsSay(boolean accepted, String flags, String answer, String output) {
        assertThat(difference(flags, answer, output).isEmpty()).isEqualTo(accepted);
    }

    @Test
    void saysWhereTheOutputGoesWrong() {
        assertThat(difference("", "1\n2\n", "1\n3\n")).contains("line 2: expected \"2\", found \"3\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "float_tolerance",
                "float_tolerance 0,1",
                "float_tolerance -1",
                "ignore_case",
                "float_tolerance 1 float_relative_tolerance 1"
            })
    void refusesFlagsThatItCannotFollow(String flags) {
        assertThatThrownBy(() -> difference(flags, "", ""))
                .isInstanceOf(BrokenProblemException.class)
                .hasMessageContaining("flag");
    }
}
