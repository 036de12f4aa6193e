package dev.streamjudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.SideBySide;
import dev.streamjudge.pack.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SideBySide
class LanguagesIT {
    private static final String SUM = "read a b; echo $((a + b))\n";

    private Path root;
    private Cli cli;

    @BeforeEach
    void open(@TempDir Path root) {
        this.root = root;
        cli = new Cli(root).with("XDG_CACHE_HOME", root.resolve("cache").toString());
    }

    @AfterEach
    void close() {
        cli.close();
    }

    @Test
    void anAddedLanguageIsGradedAndMayBeThatOfAProblemsPrograms() throws IOException {
        Files.writeString(
                root.resolve("mine.yaml"), "dash: {file: Main.dash, run: [dash, $source], self-test: echo 42}");
        Files.writeString(Files.createDirectory(root.resolve("class")).resolve("kim.dash"), SUM);
        new Folders(root).write("sum", "correct.dash", SUM, "a.in", "1 2\n");
        cli.with("STREAMJUDGE_PROBLEMS", "problems");

        assertThat(cli.run("grade", "class", "--problem", "sum", "--languages", "mine.yaml", "--format", "jsonl")
                        .verdicts())
                .containsExactly("AC");
        assertThat(cli.run("problems", "--languages", "mine.yaml", "check").out())
                .contains("correct.dash: AC");
    }

    @ParameterizedTest
    @ValueSource(strings = {"grade -", "serve", "replay", "doctor", "problems check"})
    void aBadEntryStopsTheCommand(String command) throws IOException {
        Files.writeString(root.resolve("bad.yaml"), "java:\n  time: twice\n");

        Cli.Run run = cli.run((Object[]) (command + " --languages bad.yaml").split(" ", -1));

        assertThat(run.err()).contains("bad.yaml, line 2: time is \"twice\"");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void gradingAnswersDoesNotLoadTheLanguages() throws IOException {
        Files.writeString(root.resolve("a.jsonl"), "{\"problem\":\"9081\",\"input\":\"1 AB\",\"output\":\"BA\"}\n");
        Path log = root.resolve("classes.log");

        Cli.Run run = cli.withJavaOption("-Xlog:class+load:file=" + log).run("grade", "a.jsonl", "--format", "jsonl");

        assertThat(run.verdicts()).containsExactly("AC");
        assertThat(Files.readAllLines(log))
                .anyMatch(line -> line.contains("dev.streamjudge.language.Languages "))
                .noneMatch(line -> line.contains("dev.streamjudge.language.LanguageFile "));
    }
}
