package dev.streamjudge.pack.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.problem.BrokenProblemException;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YamlMapTest {
    private static YamlMap read(String text) {
        return YamlMap.read(name -> Optional.of(text), "a.yaml");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a: 0512        | 0512
            a: true        | true
            a: "x: #가"     | x: #가
            a: ""          | ''
            a: "x" # "y"   | x
            a: null        |
            a: 1/  2       | 1 2
            a: "x/b: y"    | x b: y
            """)
    void aValueIsWhatWasTyped(String lines, String value) {
        assertThat(read(lines.replace('/', '\n')).text("a")).isEqualTo(Optional.ofNullable(value));
    }

    @ParameterizedTest
    @CsvSource({"a: 1|b: 70|, 2", "a: 1||b: 70, 3", "|b: 70, 2", "'#|b:\u00A070', 2"})
    void aFaultNamesItsLine(String lines, int line) {
        assertThatThrownBy(() -> read(lines.replace('|', '\n')).whole("b", 1, 9))
                .hasMessageStartingWith("a.yaml, line " + line + ": b is \"70\"");
    }

    @Test
    void noTagMakesAnObject() {
        assertThatThrownBy(() -> read("a: !!java.io.File [x]").text("a")).isInstanceOf(BrokenProblemException.class);
    }
}
