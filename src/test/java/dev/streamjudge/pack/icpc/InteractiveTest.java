package dev.streamjudge.pack.icpc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.SideBySide;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.pack.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@SideBySide
class InteractiveTest {
    private static final String INTERACTOR = """
            import sys, time
            secret = int(open(sys.argv[1]).read())
            for turn in range(8):
                guess = sys.stdin.readline().strip()
                if guess == 'think':
                    time.sleep(2.5)
                    guess = '0'
                if guess == 'break':
                    sys.exit(7)
                if not guess.isdigit():
                    sys.exit(43)
                print('=' if int(guess) == secret else '<' if secret < int(guess) else '>', flush=True)
                if int(guess) == secret:
                    sys.exit(42)
            sys.exit(43)
            """;
    private static final String SEARCH = """
            low, high = 1, 100
            while True:
                print((low + high) // 2, flush=True)
                answer = input()
                if answer == '=': break
                low, high = (low, (low + high) // 2 - 1) if answer == '<' else ((low + high) // 2 + 1, high)
            """;

    @TempDir
    static Path root;

    private static Folders folders;

    @BeforeAll
    static void writeProblem() throws IOException {
        folders = new Folders(root)
                .write(
                        "guess",
                        "problem.yaml",
                        Folders.NEWER + "type: interactive\nlimits: {time_limit: 1}\n",
                        "output_validator/judge.py",
                        INTERACTOR,
                        "data/sample/1.in",
                        "37\n",
                        "data/sample/1.ans",
                        "");
    }

    static Stream<Arguments> programs() {
        return Stream.of(
                Arguments.of(SEARCH, "AC", "passed all"),
                Arguments.of("print('think', flush=True); input()\n" + SEARCH, "AC", "passed all"),
                Arguments.of(SEARCH + "print('more' * 100000)", "AC", "passed all"),
                Arguments.of(SEARCH + "exit(1)", "RTE", "exit status 1"),
                Arguments.of("while True: print(1, flush=True); input()", "WA", "rejects"),
                Arguments.of("import os\nprint('nonsense', flush=True); os._exit(1)", "WA", "rejects"),
                Arguments.of("print('nonsense', flush=True)\nwhile True: pass", "WA", "rejects"),
                Arguments.of("print(1, flush=True); 1 / 0", "RTE", "ZeroDivisionError"),
                Arguments.of("pass", "WA", "rejects"),
                Arguments.of("while True: pass", "TLE", "CPU time"),
                Arguments.of("import sys\nprint(1); sys.stdin.readline()", "TLE", "flush the output"),
                Arguments.of("print('break', flush=True); input()", "JE", "exit status 7"));
    }

    @ParameterizedTest(name = "{1}: {2}")
    @MethodSource("programs")
    void whoeverFailsFirstDecides(String source, VerdictCode code, String words) throws IOException {
        Judgement judgement = folders.python("guess", source);

        assertThat(judgement.code()).as(judgement.toString()).isEqualTo(code);
        assertThat(judgement.message()).contains(words);
    }

    @Test
    void aFailureShowsTheEndOfTheExchangeOnlyWhereTestsAreShown() throws IOException {
        String source = "print(50, flush=True); input(); print('what', flush=True); input()";

        assertThat(folders.python("guess", source).failure().exchange()).isEqualTo("> 50\n< <\n> what\n");
        assertThat(Folders.python(folders.judge(Feedback.NONE), "guess", source).failure())
                .isNull();
    }

    @Test
    void theProgramFindsNeitherTheTestNorTheInteractor() throws IOException {
        String source = """
                import glob, os
                seen = glob.glob('/program/**/*', recursive=True) + glob.glob('/program/.data/*') + glob.glob('/tmp/*') + os.listdir('/meeting')
                print(*sorted(seen), len(glob.glob('/proc/[0-9]*')), flush=True)
                """;

        assertThat(folders.python("guess", source).failure().exchange())
                .startsWith("> /program/Main.py")
                .endsWith(" 2\n")
                .doesNotContain("input", "judge.py", "socket");
    }

    @Test
    void aDomjudgeExportWithScriptsAndNoTimeLimitIsTimedOnItsSolution() throws IOException {
        folders.write(
                "exported",
                "domjudge-problem.ini",
                "special_run='guess_run'\n",
                "problem.yaml",
                "validation: custom interactive\n",
                "data/secret/1.in",
                "7\n",
                "submissions/accepted/search.py",
                SEARCH,
                "output_validators/guess_run/judge.py",
                INTERACTOR,
                "output_validators/guess_run/run",
                "#!/bin/sh\npython3 judge.py \"$@\"\n");

        assertThat(folders.python("exported", SEARCH).code()).isEqualTo(VerdictCode.AC);
        assertThat(folders.python("exported", "input()").code()).isEqualTo(VerdictCode.TLE);
        Folders.assertBlamesProblem(folders.answer("exported", "7", "7"), "takes only programs");
    }
}
