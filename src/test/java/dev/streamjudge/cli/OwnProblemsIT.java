package dev.streamjudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.SideBySide;
import dev.streamjudge.pack.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SideBySide
class OwnProblemsIT {
    private Folders folders;
    private Cli cli;

    @BeforeEach
    void open(@TempDir Path root) throws IOException {
        folders = new Folders(root).generatorFolder("sum").generatorFolder("broken", "sample_1.out", "4\n");
        cli = new Cli(root).with("XDG_CACHE_HOME", folders.cache().toString());
    }

    @AfterEach
    void close() {
        cli.close();
    }

    @Test
    void gradeSkipsABrokenProblemAndJudgesTheOthersOfEveryFolder() throws IOException {
        assertThat(cli.run("export", "9081", "more/words").status()).isZero();
        Cli.Run run = cli.with("STREAMJUDGE_PROBLEMS", "problems:more").pipe("""
                {"problem":"sum","input":"2 2","output":"4"}
                {"problem":"broken","input":"2 2","output":"4"}
                {"problem":"words","language":"python","source":"print('?')"}
                """, "grade", "-", "--format", "jsonl");

        assertThat(run.verdicts()).containsExactly("AC", "SKIPPED", "WA");
        assertThat(run.rows().get(1).get("message").asText()).contains("gives a wrong answer on sample_1.in");
        assertThat(run.status()).isZero();
    }

    @Test
    void testsThatTogetherExceedTheHeapAreJudged() throws IOException {
        byte[] large = new byte[24 << 20];
        Arrays.fill(large, (byte) 'x');
        large[large.length - 1] = '\n';
        folders.icpcPackage("count", "data/sample/1.ans", "4", "data/secret/big/deep/1.ans", "10");
        for (int i = 0; i < 9; i++) {
            folders.write("count", "data/secret/" + i + ".in", large)
                    .write("count", "data/secret/" + i + ".ans", "" + large.length);
        }
        String program =
                "{\"problem\":\"count\",\"language\":\"python\",\"source\":\"import os; print(os.fstat(0).st_size)\"}\n";

        Cli.Run run = cli.with("JAVA_OPTS", "-Xmx200m")
                .pipe(program.repeat(6), "grade", "-", "--problems", "problems", "--threads", 6, "--format", "jsonl");

        assertThat(run.verdicts()).as(run.err()).hasSize(6).containsOnly("AC");
    }

    @Test
    void problemsListsDescribesAndChecks() throws IOException {
        folders.generatorFolder("boj/9081");
        cli.with("STREAMJUDGE_PROBLEMS", "problems");

        assertThat(cli.run("problems").out())
                .contains(
                        "[built-in]",
                        "[generator folder " + folders.problems().toRealPath() + "/sum]",
                        "as boj-9081 is built-in");
        assertThat(cli.run("problems", "sum").out()).contains("Example input\n    1 2\n");
        assertThat(cli.run("problems", "check", "sum").status()).isZero();
        assertThat(cli.run("problems", "check", "problems/broken").status()).isOne();
        assertThat(cli.pipe("20 22", "solve", "sum").out()).isEqualTo("42\n");
        assertThat(cli.run("generate", "sum", "--seed", 5).out()).matches("\\d+ \\d\n");
    }
}
