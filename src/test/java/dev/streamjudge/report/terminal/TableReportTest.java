package dev.streamjudge.report.terminal;

import static dev.streamjudge.event.VerdictCode.AC;
import static dev.streamjudge.event.VerdictCode.CE;
import static dev.streamjudge.event.VerdictCode.WA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.report.Row;
import dev.streamjudge.report.Sample;
import dev.streamjudge.report.format.Format;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TableReportTest {
    private static String table(List<Row> rows) throws IOException {
        return Sample.print(Format.TABLE, Terminal.PLAIN, rows);
    }

    @Test
    void listsFewRowsThenTotalsFailuresRejectionsAndSkips() throws IOException {
        assertThat(table(List.of(
                        Sample.of("a1", AC).by("김철수").problem("boj-14713").row(),
                        Sample.of("p1", WA)
                                .by("lee")
                                .program("print(1)")
                                .failing("small-3", "1\nAB\n", "BA\n", "")
                                .row(),
                        Sample.rejected("bad", "x.jsonl, line 3: not JSON"),
                        Sample.skipped("s1", "another site"))))
                .isEqualTo("""
                        submission  author  problem    verdict   language  tests   time  message
                        a1          김철수  boj-14713  AC
                        p1          lee     boj-9081   WA        python     3/20  41 ms  a message
                        bad                            REJECTED                          x.jsonl, line 3: not JSON
                        s1                             SKIPPED                           s1 is not ours

                        problem    AC  WA  total
                        boj-9081    -   1      1
                        boj-14713   1   -      1
                        total       1   1      2

                        Not accepted (1)
                        WA  p1  boj-9081  lee
                          a message
                          test      small-3
                          input     1
                                    AB
                          expected  BA
                          actual    (nothing)

                        Rejected (1)
                        bad: x.jsonl, line 3: not JSON

                        Skipped (1)
                        1  another site (such as s1 is not ours)

                        2 graded: 1 AC, 1 WA; 1 rejected; 1 skipped
                        """);
    }

    @Test
    void showsAReplaysMatrixAndOnlyItsChanges() throws IOException {
        assertThat(table(List.of(
                        Sample.of("same", WA).was("WA", null).row(),
                        Sample.of("caught", WA)
                                .program("")
                                .was("AC", "the tests changed")
                                .row(),
                        Sample.of("new", AC).was(null, null).row())))
                .endsWith("""
                        old \\ new  AC  WA  total
                        AC          -   1      1
                        WA          -   1      1
                        (none)      1   -      1
                        total       1   2      3

                        Changed (2)
                        AC -> WA  caught  boj-9081
                          a message
                          the tests changed

                        (none) -> AC  new  boj-9081
                          a message
                          there was no verdict before

                        3 graded: 1 AC, 2 WA; 2 changed
                        """);
    }

    @Test
    void staysShortHoweverManyRowsThereAre() throws IOException {
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            rows.add(Sample.of("w" + i, WA).row());
            rows.add(Sample.rejected("r" + i, "r" + i + " is not JSON"));
            rows.add(Sample.skipped("s" + i, i % 4 == 0 ? "unknown problem" : "another site"));
        }
        assertThat(table(rows))
                .startsWith("problem")
                .hasLineCount(115)
                .contains("... and 1,975 more. --format jsonl")
                .contains(
                        "1,500  another site (such as s1 is not ours)\n  500  unknown problem (such as s0 is not ours)\n");
    }

    @Test
    void listsAFewGradedRowsAmongManySkips() throws IOException {
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < 500; i++) {
            rows.add(Sample.skipped("s" + i, "another site"));
        }
        rows.add(Sample.of("mine", AC).row());
        assertThat(table(rows))
                .startsWith("submission  problem   verdict\nmine        boj-9081  AC\n\n")
                .doesNotContain("Not accepted", "SKIPPED");
    }

    @Test
    void showsLongOutputsWhereTheyDiffer() throws IOException {
        String start = "same\n".repeat(30);
        assertThat(table(List.of(Sample.of("w", WA)
                        .failing("t", "1\n".repeat(20), start + "right\n", start + "wrong\n")
                        .row())))
                .contains("(12 more lines)", "expected  (from line 29)", "right", "wrong");
    }

    @Test
    void showsTheCompilersLinesAsLines() throws IOException {
        assertThat(table(List.of(Sample.of("c", CE)
                        .notes("a.c:1: error\r\n  int x\n      ^")
                        .row())))
                .contains("  notes     a.c:1: error\n              int x\n                  ^\n");
    }

    @Test
    void fitsTheListToAScreenAndColoursItOnlyIfAllowed() throws IOException {
        List<Row> rows = List.of(Sample.of("w", WA)
                .by("student-01")
                .program("")
                .path("백준/".repeat(30) + "a.py")
                .message("long ".repeat(50))
                .row());
        String plain = Sample.print(Format.TABLE, new Terminal(true, false, 80), rows);
        assertThat(plain.lines().limit(2)).allMatch(line -> CellWidth.of(line) <= 80);
        assertThat(plain).doesNotContain("\033");
        String coloured = Sample.print(Format.TABLE, new Terminal(true, true, 80), rows);
        assertThat(coloured).contains("\033[31mWA\033[0m");
        assertThat(coloured.replaceAll("\033\\[\\d+m", "")).isEqualTo(plain);
    }

    @Test
    void saysSoWhenThereAreNoRows() throws IOException {
        assertThat(table(List.of())).isEqualTo("Nothing graded\n");
    }
}
