package dev.streamjudge.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.Judges;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.pack.files.YamlMap;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Problems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemFoldersTest {
    private Folders folders;

    @BeforeEach
    void open(@TempDir Path root) {
        folders = new Folders(root);
    }

    private List<String> idsIn(String path) throws IOException {
        return folders.reader().find(folders.problems().resolve(path)).stream()
                .map(Problem::id)
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "copy, boj-1260 koi-2020-1",
        "copy/testcase, boj-1260 koi-2020-1",
        "copy/testcase/koi, koi-2020-1",
        "copy/testcase/boj/1260, boj-1260"
    })
    void aCollectionHasTheSameIdsFromEveryDepth(String path, String ids) throws IOException {
        folders.generatorFolder("copy/testcase/boj/1260")
                .generatorFolder("copy/testcase/koi/2020/1")
                .generatorFolder("copy/tests/fixture");
        folders.write("copy", "third_party/testlib/testlib.h", "");
        assertThat(idsIn(path)).isEqualTo(YamlMap.split(ids));
    }

    @Test
    void aPackageIsNamedByItsFolderAndAGeneratorFolderByItsPath() throws IOException {
        folders.icpcPackage("contest/hello")
                .generatorFolder("week1/sum")
                .generatorFolder(".git/x")
                .write("", "correct_answers.csv", "");
        Files.createSymbolicLink(folders.problems().resolve("contest/up"), folders.problems());
        assertThat(idsIn("")).containsExactly("hello", "week1-sum");
    }

    @Test
    void aFolderWithoutProblemsIsAnError() throws IOException {
        folders.write("empty", "notes.txt", "");
        assertThatThrownBy(() -> idsIn("empty")).hasMessageContaining("holds no problem");
        assertThatThrownBy(() -> idsIn("absent")).hasMessageContaining("no such folder");
    }

    @Test
    void aBuiltInProblemWins() throws IOException {
        Problems problems = folders.generatorFolder("boj/9081").read(Judges.TOOLCHAINS);
        assertThat(problems.find("9081").orElseThrow().source()).isEqualTo("built-in");
        assertThat(problems.hidden()).extracting(Problem::id).containsExactly("boj-9081");
    }

    @Test
    void neitherOfTwoProblemsWithOneIdIsJudged() throws IOException {
        folders.icpcPackage("2023/a").icpcPackage("2024/a");
        Folders.assertBlamesProblem(folders.python("a", Folders.SUM), "both 2023/a and 2024/a have the id a");
    }

    @Test
    void admittingAndListingPrepareNothingAndAnswersTakeTheSlowLane() throws Exception {
        Judge judge = folders.generatorFolder("sum", "metadata.yaml", "title: 007\ntimeLimitMs: 1500\n")
                .judge(Feedback.PUBLIC);
        Problem problem = judge.problems().find("sum").orElseThrow();

        assertThat(judge.admit(Judges.answer("a", "SUM", "1 2", "3")).needsSandbox())
                .isTrue();
        assertThat(judge.admit(Judges.answer("a", "boj-9081", "", "")).needsSandbox())
                .isFalse();
        assertThat(problem.description().title()).isEqualTo("007");
        assertThat(problem.limits()).isEqualTo(new Limits(1500, 256));
        assertThat(folders.cache()).doesNotExist();
    }

    @Test
    void anEditTakesEffectAtOnceAndChangesTheVersion() throws IOException {
        Judge judge = folders.icpcPackage("sum").judge(Feedback.PUBLIC);
        Submission program = Judges.program("p", "sum", "cpython", Folders.SUM);
        Verdict before =
                new Verdict("p", "sum", Instant.EPOCH, judge.judge(program), Details.NONE, Judges.ORIGIN, null);
        Files.setLastModifiedTime(folders.problems().resolve("sum/problem.yaml"), FileTime.fromMillis(0));
        assertThat(Judges.hasCurrentTests(judge, before)).isTrue();

        folders.write("sum", "data/sample/1.ans", "40\n");
        Judgement after = judge.judge(program);

        assertThat(List.of(before.judgement().code(), after.code())).containsExactly(VerdictCode.AC, VerdictCode.WA);
        assertThat(after.testsVersion()).isNotEqualTo(before.judgement().testsVersion());
        assertThat(Judges.hasCurrentTests(judge, before)).isFalse();
    }

    @Test
    void aLinkMayLeadAnywhereInsideAProblemAndNowhereElse() throws IOException {
        Path secret = folders.icpcPackage("sum", "data/secret/2.ans", "3\n")
                .problems()
                .resolve("sum/data/secret");
        Files.createSymbolicLink(secret.resolve("2.in"), Path.of("../sample/1.in"));
        assertThat(folders.python("sum", Folders.SUM).message()).isEqualTo("passed all 3 tests");

        Files.createSymbolicLink(
                secret.resolve("3.in"), Files.writeString(folders.root().resolve("private"), "1 1"));
        Folders.assertBlamesProblem(folders.python("sum", Folders.SUM), "data/secret/3.in is a link to nothing inside");
    }
}
