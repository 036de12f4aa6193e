package dev.streamjudge.pack.polygon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.SideBySide;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.pack.Folders;
import dev.streamjudge.pack.export.IcpcExport;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.report.Labels;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SideBySide
class PolygonTest {
    private static final String GROUPS = """
            <groups>
              <group name="easy" points-policy="complete-group"/>
              <group name="hard" points-policy="each-test"/>
              <group name="last" points="20" points-policy="complete-group"><dependencies><dependency group="hard"/></dependencies></group>
            </groups>
            """;
    private static final String GROUPED = """
            <test sample="true" group="easy" points="30.0"/><test group="hard" points="25"/><test group="hard" points="25"/><test group="last"/>
            """;
    private static final String PLAIN = "<test sample=\"true\"/><test/><test/><test/>";
    private static final String CHECKER = "<checker><source path=\"files/check.py\"/></checker>";

    private Folders folders;

    @BeforeEach
    void open(@TempDir Path root) throws IOException {
        folders = new Folders(root)
                .write(
                        "sum",
                        "tests/01",
                        "1 2\r\n",
                        "tests/01.a",
                        "3\r\n",
                        "tests/02",
                        "500 1\r\n",
                        "tests/02.a",
                        "501\r\n",
                        "tests/03",
                        "2 2\r\n",
                        "tests/03.a",
                        "4\r\n",
                        "tests/04",
                        "3 3\r\n",
                        "tests/04.a",
                        "6\r\n");
    }

    private void describe(String judging, String tests, String groups, String assets) throws IOException {
        folders.write("sum", "problem.xml", "\uFEFF" + """
                <?xml version="1.0" encoding="utf-8" standalone="no"?>
                <problem>
                  <names><name language="russian" value="Сумма"/><name language="english" value="Sum"/></names>
                  <judging %s><testset name="tests">
                    <time-limit>1500</time-limit><memory-limit>134217728</memory-limit>
                    <input-path-pattern>tests/%%02d</input-path-pattern><answer-path-pattern>tests/%%02d.a</answer-path-pattern>
                    <tests>%s</tests>%s
                  </testset></judging>
                  <assets>%s</assets>
                </problem>
                """.formatted(judging, tests, groups, assets));
    }

    @Test
    void withoutACheckerTokensAreComparedAndOnlySamplesAreShown() throws IOException {
        describe(
                "",
                PLAIN,
                "",
                "<solutions><solution tag=\"main\"><source path=\"solutions/a.py\"/></solution></solutions>");
        folders.write("sum", "solutions/a.py", Folders.SUM);

        assertThat(folders.problem("sum").description().title()).isEqualTo("Sum");
        assertThat(folders.problem("sum").limits())
                .extracting(Limits::timeMs, Limits::memoryMb, Limits::extraTime)
                .containsExactly(1500, 128, false);
        assertThat(folders.python("sum", "print('\\n ', sum(map(int, input().split())))"))
                .extracting(Judgement::code, Judgement::score)
                .containsExactly(VerdictCode.AC, null);
        assertThat(folders.python("sum", Folders.SMALL_SUM))
                .extracting(Judgement::code, Judgement::failure)
                .containsExactly(VerdictCode.WA, null);
        assertThat(folders.answer("sum", "20 22", "42").code()).isEqualTo(VerdictCode.AC);
    }

    @Test
    void groupsAndTheirDependenciesGiveTheSameScoreBeforeAndAfterAnExport() throws IOException {
        describe("", GROUPED, GROUPS, "");
        IcpcExport.write(folders.problem("sum"), 0, folders.problems().resolve("exported"));

        for (String id : List.of("sum", "exported")) {
            assertThat(Labels.score(folders.python(id, Folders.SMALL_SUM).score()))
                    .isEqualTo("55/100");
            assertThat(Labels.score(folders.python(id, Folders.SUM).score())).isEqualTo("100/100");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'', 10, WA, 30",
        "treat-points-from-checker-as-percent=\"true\", 50, WA, 40",
        "treat-points-from-checker-as-percent=\"true\", 100, AC, 100"
    })
    void aCheckerGivesPartialPoints(String judging, int given, VerdictCode code, double score) throws IOException {
        describe(judging, GROUPED, GROUPS, CHECKER);
        folders.write(
                "sum",
                "files/check.py",
                "import sys\nprint('points', open(sys.argv[2]).read(), file=sys.stderr)\nsys.exit(7)");

        Judgement judgement = folders.python("sum", "print(" + given + ")");

        assertThat(judgement.code()).isEqualTo(code);
        assertThat(judgement.score().score()).isEqualTo(score);
    }

    @Test
    void theCheckerReadsWhatTheInteractorLoggedAlsoAfterAnExport() throws IOException {
        describe("", PLAIN, "", CHECKER + "<interactor><source path=\"files/ask.py\"/></interactor>");
        folders.write(
                "sum",
                "files/ask.py",
                "import sys\nprint(open(sys.argv[1]).read(), flush=True)\nopen(sys.argv[2], 'w').write(input())",
                "files/check.py",
                "import sys\nsys.exit(open(sys.argv[2]).read().split() != open(sys.argv[3]).read().split())");
        IcpcExport.write(folders.problem("sum"), 0, folders.problems().resolve("exported"));

        for (String id : List.of("sum", "exported")) {
            assertThat(folders.python(id, Folders.SUM).code()).isEqualTo(VerdictCode.AC);
            assertThat(folders.python(id, Folders.SMALL_SUM).code()).isEqualTo(VerdictCode.WA);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run-count="2" | <test/>                                | multi-pass
            ''            | <test/><test/><test/><test/><test/>    | tests/05 is missing
            ''            | <test group="last" points="1"/>        | depends on "hard", which has no tests
            ''            | <test points="1,5"/>                   | points is "1,5"
            ''            | <test>                                 | problem.xml, line
            """)
    void whatCannotBeGradedIsNamedInTheListing(String judging, String tests, String fault) throws IOException {
        describe(judging, tests, GROUPS, "");

        assertThat(folders.problem("sum").evidentFault()).get().asString().contains(fault);
    }
}
