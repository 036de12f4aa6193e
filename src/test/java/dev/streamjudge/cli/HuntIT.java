package dev.streamjudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.SideBySide;
import dev.streamjudge.pack.Folders;
import dev.streamjudge.pack.derived.Validated;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SideBySide
class HuntIT {
    /** Wrong only for 6 numbers, which neither the problem's own tests nor the derived ones have. */
    private static final String RARELY_WRONG = "n = int(input())\nprint(len(set(input().split())) + (n == 6))\n";

    @Test
    void aFindIsSavedAndThenFailsEverybodyWithThatMistake(@TempDir Path root) throws IOException {
        Validated.distinct(new Folders(root));
        Files.writeString(root.resolve("rare.py"), RARELY_WRONG);
        Files.writeString(root.resolve("right.py"), Validated.RIGHT);
        Files.writeString(root.resolve("doubted.py"), Validated.WRONG_ON_LARGE_VALUES);
        try (Cli cli = new Cli(root).with("STREAMJUDGE_PROBLEMS", "problems")) {
            Cli.Run missed = cli.run("hunt", "right.py", "--problem", "distinct", "--seconds", 2);
            Cli.Run found = cli.run(
                    "hunt", "rare.py", "--problem", "distinct", "--seconds", 100, "--seed", 1, "--save", "problems");
            Cli.Run graded =
                    cli.run("grade", "rare.py", "right.py", "doubted.py", "--problem", "distinct", "--format", "jsonl");

            assertThat(missed.status()).as(missed.err()).isZero();
            assertThat(missed.out()).startsWith("Nothing broke it: ");
            assertThat(missed.err()).contains("of the time limit");
            assertThat(found.status()).as(found.err()).isOne();
            assertThat(found.out()).startsWith("WA  rare.py").contains("input     6\n");
            assertThat(found.err()).contains("it is now a test of distinct");
            assertThat(graded.verdicts()).containsExactly("WA", "AC", "AC");
            assertThat(graded.rows().get(2).at("/doubt/failure/input").asText()).startsWith("2\n");
            assertThat(graded.err()).contains("1 in doubt");
        }
    }

    @Test
    void whatCannotBeHuntedIsNamed(@TempDir Path root) throws IOException {
        new Folders(root).write("plain", "1.in", "1 2\n", "1.out", "3\n");
        Files.writeString(root.resolve("sum.py"), Folders.SUM);
        Files.writeString(root.resolve("broken.c"), "int main( {");
        try (Cli cli = new Cli(root).with("STREAMJUDGE_PROBLEMS", "problems")) {
            List<Cli.Run> runs = List.of(
                    cli.run("hunt", "sum.py", "--problem", "plain"), cli.run("hunt", "broken.c", "--problem", "9081"));

            assertThat(runs).extracting(Cli.Run::status).containsOnly(2);
            assertThat(runs.get(0).err()).contains("no other input can be made");
            assertThat(runs.get(1).err()).contains("broken.c does not compile");
        }
    }
}
