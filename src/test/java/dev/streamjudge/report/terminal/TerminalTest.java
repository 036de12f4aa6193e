package dev.streamjudge.report.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.report.SafeText;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalTest {
    private static Terminal screen(Map<String, String> environment) {
        return Terminal.of("/dev/pts/3", environment, () -> OptionalInt.of(132));
    }

    @Test
    void aScreenHasColourUnlessTheEnvironmentSaysNo() {
        assertThat(screen(Map.of("NO_COLOR", "", "COLUMNS", "0"))).isEqualTo(new Terminal(true, true, 132));
        assertThat(screen(Map.of("NO_COLOR", "1", "COLUMNS", "72"))).isEqualTo(new Terminal(true, false, 72));
        assertThat(screen(Map.of("TERM", "dumb"))).isEqualTo(Terminal.PLAIN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pipe:[123]", "/dev/null", "/home/kim/dev/tty1"})
    void allElseIsPlain(String device) {
        assertThat(Terminal.of(device, Map.of(), OptionalInt::empty)).isEqualTo(Terminal.PLAIN);
    }

    @Test
    void spellsOutControlsAndKeepsAllElse() {
        assertThat(SafeText.line("한\033[0m\n\t\177\u0085\u2066😀\\"))
                .isEqualTo("한\\u001B[0m\\n\\t\\u007F\\u0085\\u2066😀\\");
    }

    @ParameterizedTest
    @CsvSource({"abc, 3", "한글, 4", "\u1112\u1161\u11AB, 2", "e\u0301, 1", "ＡＢ, 4", "😀, 2"})
    void measuresTextInCells(String text, int cells) {
        assertThat(CellWidth.of(text)).isEqualTo(cells);
    }

    @Test
    void cutsBetweenCharacters() {
        assertThat(CellWidth.cut("😀😀😀😀", 6)).isEqualTo("😀...");
        assertThat(CellWidth.cutStart("가나다라😀", 8)).isEqualTo("...라😀");
        assertThat(CellWidth.cut("가나다", 6)).isEqualTo("가나다");
    }
}
