package dev.streamjudge.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Judges;
import dev.streamjudge.SideBySide;
import dev.streamjudge.Sum;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.language.Languages;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@SideBySide
@Tag("slow")
class QuirksTest {
    private static final Judge JUDGE = Judges.shared(JudgeSettings.DEFAULT);
    private static final Judge PLAIN = Judges.of(
            Judges.problems(),
            JudgeSettings.DEFAULT,
            new Toolchains(Languages.builtIn(), Sandbox.bubblewrap(), false),
            Judges.HEAP,
            JudgementCache.NONE);

    @ParameterizedTest
    @MethodSource("dev.streamjudge.judge.Fixture#quirks")
    void getsTheVerdictOfItsFolder(Fixture program) throws IOException {
        program.assertVerdict(JUDGE);
    }

    /** One program for each thing that a fast path could change; {@code -Dplain=true} tries every fixture. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "AC/guard_and_untouched_array.cpp",
                "RTE/division_by_zero.cpp",
                "CE/no_main.c",
                "AC/package_and_hangul_class.java",
                "RTE/index.java",
                "CE/types.java",
                "RTE/number_format.kt",
                "AC/size_of_standard_input.py",
                "AC/flushed_only_at_exit.py",
                "AC/deep_recursion.py",
                "RTE/in_a_thread.py",
                "RTE/recursion_limit_is_not_raised.py",
                "CE/syntax.py"
            })
    void theFastPathsChangeNoJudgement(String name) throws IOException {
        Fixture program = new Fixture(Sum.ID, Path.of("src/test/resources/quirks", name));
        assertThat(program.assertVerdict(PLAIN))
                .usingRecursiveComparison()
                .ignoringFields("execution.timeMs", "execution.memoryKb")
                .isEqualTo(program.assertVerdict(JUDGE));
    }

    /** Each source goes on from one that has put the right output into {@code answer}. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AC  | import sys; sys.stdout.buffer.write(answer.encode())
            AC  | import sys; sys.kept = open(1, "w"); sys.kept.write(answer)
            AC  | import sys; sys.stdout = open(1, "w"); print(answer)
            AC  | import sys; print(answer); sys.stdout.close()
            AC  | import atexit; atexit.register(print, answer)
            AC  | import ctypes; ctypes.CDLL(None).puts(answer.encode())
            AC  | import threading; threading.Timer(0.02, print, [answer]).start()
            AC  | last = type("Last", (), {"__slots__": (), "__del__": lambda self, say=print: say(answer)})()
            RTE | print(answer); exit(3)
            RTE | print(answer); raise SystemExit("done")
            RTE | print(answer); input()
            RTE | import os; print(answer); os.close(1)
            RTE | import sys; print(answer); sys.excepthook = lambda *error: None; 1 / 0
            """)
    void aForkedPythonEndsAsAFreshOneDoes(VerdictCode code, String ending) {
        String source = "input()\nanswer = str(sum(map(int, input().split())))\n" + ending + "\n";
        for (Judge judge : List.of(PLAIN, JUDGE)) {
            assertThat(judge.judge(Judges.program("p", Sum.ID, "cpython", source))
                            .code())
                    .isEqualTo(code);
        }
    }

    @Test
    void everyVerdictOfAProgramIsCovered() throws IOException {
        assertThat(Fixture.quirks().stream().map(Fixture::promised))
                .containsAll(EnumSet.complementOf(EnumSet.of(VerdictCode.INVALID, VerdictCode.JE)));
    }
}
