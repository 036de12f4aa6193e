package dev.streamjudge.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.report.format.Format;
import dev.streamjudge.report.terminal.Terminal;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DoubtsShownTest {
    private static final Row.Graded DOUBTED = Sample.of("slow.py", VerdictCode.AC)
            .program("print()")
            .doubted("too <b>slow</b>", "200000 77\n")
            .row();
    private static final List<Row> ROWS =
            List.of(Sample.of("quick.py", VerdictCode.AC).program("print()").row(), DOUBTED);

    @ParameterizedTest
    @EnumSource(Format.class)
    void everyFormatShowsTheDoubtWithItsInput(Format format) throws IOException {
        assertThat(Sample.print(format, Terminal.PLAIN, ROWS))
                .contains("TLE", "too <b>slow</b>", "derived/large-random", "200000 77");
    }

    @Test
    void aDoubtIsCountedAndStaysAccepted() throws IOException {
        assertThat(Sample.print(Format.TABLE, Terminal.PLAIN, ROWS))
                .contains("Accepted, but in doubt (1)")
                .endsWith("2 graded: 2 AC; 1 in doubt\n");
    }

    @Test
    void anEventKeepsItsDoubt() {
        assertThat(OutcomeJson.read(OutcomeJson.write(DOUBTED.verdict()))).isEqualTo(DOUBTED.verdict());
    }
}
