package dev.streamjudge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Judges;
import dev.streamjudge.event.Details;
import dev.streamjudge.intake.item.SkipReason;
import dev.streamjudge.pack.Folders;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.report.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CollectionHintTest {
    private static List<String> hintFor(Problems known, String... unknown) {
        List<String> said = new ArrayList<>();
        CollectionHint hint = new CollectionHint(known, said::add);
        for (String problem : unknown) {
            hint.add(new Row.Skipped("a.py", problem, Details.NONE, SkipReason.UNKNOWN_PROBLEM.words(), ""));
        }
        hint.finish();
        return said;
    }

    @Test
    void countsTheFilesAndGivesTwoCommands() {
        assertThat(hintFor(Judges.problems(), "boj-1000", "1000", "boj-1260", "homework"))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("3 files are for 2 BOJ problems that this judge lacks"),
                        line -> assertThat(line).contains("git clone"),
                        line -> assertThat(line).contains("STREAMJUDGE_PROBLEMS"));
    }

    @Test
    void isSilentWhereTheCollectionIsThereOrWouldNotHelp(@TempDir Path root) throws IOException {
        Problems withCollection =
                new Folders(root).generatorFolder("testcase/boj/1001").read(Judges.TOOLCHAINS);

        assertThat(hintFor(withCollection, "boj-1000")).isEmpty();
        assertThat(hintFor(Judges.problems(), "homework")).isEmpty();
    }
}
