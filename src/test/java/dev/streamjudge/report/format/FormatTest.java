package dev.streamjudge.report.format;

import static dev.streamjudge.event.VerdictCode.AC;
import static dev.streamjudge.event.VerdictCode.WA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.report.Columns;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.Sample;
import dev.streamjudge.report.terminal.Terminal;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatTest {
    private static final Terminal SCREEN = new Terminal(true, false, 80);
    private static final String CONTROLS = "a\033[2J\u009B1m\u202Eb\007\rc";

    private static List<CSVRecord> csv(List<Row> rows) throws IOException {
        CSVFormat withHeader = CSVFormat.DEFAULT.builder().setHeader().get();
        return CSVParser.parse(Sample.print(Format.CSV, Terminal.PLAIN, rows), withHeader)
                .getRecords();
    }

    @Test
    void jsonLinesAreVerdictsOrStandIns() throws IOException {
        Row.Graded graded = Sample.of("a", AC).by("김").row();
        Row skipped = new Row.Skipped("s", "boj-1", new Details("kim", null, "1.py", "[1.0]", null), "unknown", "why");
        assertThat(Sample.print(Format.JSONL, Terminal.PLAIN, List.of(graded, skipped, Sample.rejected("r", "bad"))))
                .isEqualTo(new String(OutcomeJson.write(graded.verdict()), StandardCharsets.UTF_8) + """

                        {"schema":1,"id":"s","problem":"boj-1","verdict":"SKIPPED","message":"why","author":"kim","path":"1.py","metadata":[1.0]}
                        {"schema":1,"id":"r","verdict":"REJECTED","message":"bad"}
                        """);
    }

    @Test
    void aReplayAddsPreviousAndChangedToEveryRow() throws IOException {
        List<Row> rows = List.of(
                Sample.rejected("r", "bad"),
                Sample.of("a", AC).was("맞았습니다!!", null).row(),
                Sample.of("b", WA).was("\"half\"", null).row(),
                Sample.of("c", WA).was(null, null).row());
        assertThat(Sample.print(Format.JSONL, Terminal.PLAIN, rows)
                        .lines()
                        .map(line -> line.substring(line.indexOf(",\"previous"))))
                .containsExactly(
                        ",\"previous\":null,\"changed\":false,\"publish\":false}",
                        ",\"previous\":\"AC\",\"changed\":false,\"publish\":false}",
                        ",\"previous\":\"\\\"half\\\"\",\"changed\":false,\"publish\":false}",
                        ",\"previous\":null,\"changed\":true,\"publish\":false}");
        assertThat(csv(rows))
                .map(row -> row.get("previous") + "/" + row.get("changed"))
                .containsExactly("/false", "AC/false", "\"half\"/false", "/true");
    }

    @Test
    void csvKeepsCommasQuotesAndLines() throws IOException {
        Row row = Sample.of("p", WA)
                .by("김, \"K\"")
                .program("")
                .notes("one", "two")
                .failing("t1", "", "", "")
                .row();
        assertThat(csv(List.of(row)).get(0).toMap())
                .containsEntry("author", "김, \"K\"")
                .containsEntry("notes", "one\ntwo")
                .containsEntry("passed", "3")
                .containsEntry("test", "t1")
                .doesNotContainKey("previous");
    }

    @Test
    void csvWithoutRowsStillHasItsHeader() throws IOException {
        assertThat(Sample.print(Format.CSV, Terminal.PLAIN, List.of()))
                .startsWith("id,problem,verdict,")
                .hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", "  =1", "\n=1", "＝1"})
    void noCsvCellIsAFormula(String formula) throws IOException {
        assertThat(csv(Sample.filledWith(formula)).stream().flatMap(CSVRecord::stream))
                .contains("'" + formula)
                .doesNotContain(formula);
    }

    @ParameterizedTest
    @EnumSource
    void noControlCharacterReachesAScreen(Format format) throws IOException {
        for (List<Row> rows : List.of(
                Sample.filledWith(CONTROLS),
                List.<Row>of(
                        Sample.of("a", WA).program("").was(CONTROLS, CONTROLS).row()))) {
            assertThat(Sample.print(format, SCREEN, rows))
                    .contains("\\u009B")
                    .doesNotContain("\033", "\u009B", "\u202E", "\007", "\r");
        }
    }

    @Test
    void jsonOnAScreenHasTheSameValues() throws IOException {
        String line = Sample.print(
                Format.JSONL, SCREEN, List.of(Sample.of(CONTROLS, AC).row()));
        assertThat(new ObjectMapper().readTree(line).get("id").asText()).isEqualTo(CONTROLS);
    }

    @ParameterizedTest
    @EnumSource
    void aClosedPipeIsAnError(Format format) throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        assertThatIOException()
                .isThrownBy(() -> Sample.write(
                        format.open(closed, Terminal.PLAIN, new Columns(false, () -> false)),
                        List.of(Sample.of("a", AC).row())));
    }
}
