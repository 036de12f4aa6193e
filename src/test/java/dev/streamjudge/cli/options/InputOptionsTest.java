package dev.streamjudge.cli.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class InputOptionsTest {
    private static CommandLine.ParseResult parse(String encoding) {
        return new CommandLine(new InputOptions()).parseArgs("--encoding", encoding, "a.csv");
    }

    @ParameterizedTest
    @CsvSource({
        "CP949,x-windows-949",
        "euc-kr,x-windows-949",
        "cp1252,windows-1252",
        "CP437,IBM437",
        "shift-jis,Shift_JIS"
    })
    void anEncodingMeansWhatItDoesOnWindows(String name, String charset) {
        assertThat(parse(name).<Object>matchedOptionValue("--encoding", null)).hasToString(charset);
    }

    @ParameterizedTest
    @ValueSource(strings = {"klingon", "not a name"})
    void anUnknownEncodingIsAUsageErrorThatNamesIt(String name) {
        assertThatExceptionOfType(CommandLine.ParameterException.class)
                .isThrownBy(() -> parse(name))
                .withMessageContainingAll("--encoding", "'" + name + "' is not a known encoding");
    }
}
