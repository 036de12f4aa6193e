package dev.streamjudge.judge;

import static dev.streamjudge.pack.Folders.SMALL_SUM;
import static dev.streamjudge.pack.Folders.SUM;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.pack.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProblemCheckTest {
    private static final String WRONG_THEN_CRASHES = "print(4 if input() == '1 2' else 1 / 0)";

    private Folders folders;

    @BeforeEach
    void open(@TempDir Path root) {
        folders = new Folders(root);
    }

    private List<String> check(String id) throws IOException {
        Judge judge = folders.judge(Feedback.FULL);
        List<String> lines = new ArrayList<>();
        new ProblemCheck(judge)
                .check(
                        judge.problems().find(id).orElseThrow(),
                        remark -> lines.add(remark.level() + " " + remark.subject() + ": " + remark.text()));
        return lines;
    }

    private static void assertHas(List<String> lines, String... starts) {
        for (String start : starts) {
            assertThat(lines).as(start).anyMatch(line -> line.startsWith(start));
        }
        assertThat(lines).filteredOn(line -> line.startsWith("FAILED")).hasSize((int)
                Stream.of(starts).filter(start -> start.startsWith("FAILED")).count());
    }

    @Test
    void aGeneratorFolderMustRepeatAndKeepThePromisesOfItsNames() throws IOException {
        folders.generatorFolder(
                        "sum",
                        "validator.py",
                        Folders.VALIDATOR,
                        "generator_clock.py",
                        "import time\nprint(int(time.time()), 1)",
                        "generator_fixed.py",
                        "print(1, 1)")
                .write(
                        "sum",
                        "correct_small.py",
                        SMALL_SUM,
                        "rejected_small.py",
                        SMALL_SUM,
                        "rejected_right.py",
                        SUM,
                        "rejected_typo.py",
                        "print(");
        assertHas(
                check("sum"),
                "OK generator.py: repeats",
                "FAILED generator_clock.py: does not repeat",
                "NOTE generator_fixed.py: repeats, but gives one input",
                "NOTE tests: this suite has no large test",
                "OK correct.py: AC",
                "FAILED correct_small.py: promised AC, got WA on generator.py#",
                "OK rejected_small.py: WA",
                "FAILED rejected_right.py: promised WA or TLE or RTE, got AC",
                "FAILED rejected_typo.py: CE");
    }

    @Test
    void aLegacyPackageMustKeepThePromisesOfItsFolders() throws IOException {
        folders.icpcPackage(
                        "sum",
                        "input_validators/small.py",
                        "import sys\nexit(42 if len(input()) <= int(sys.argv[1]) else 43)",
                        "data/testdata.yaml",
                        "input_validator_flags: 3")
                .write(
                        "sum/submissions",
                        "accepted/sum.py",
                        SUM,
                        "accepted/small.py",
                        SMALL_SUM,
                        "accepted/sum.hs",
                        "",
                        "drafts/a.py",
                        "")
                .write(
                        "sum/submissions",
                        "wrong_answer/small.py",
                        SMALL_SUM,
                        "wrong_answer/right.py",
                        SUM,
                        "run_time_error/late.py",
                        WRONG_THEN_CRASHES)
                .write("sum/submissions", "time_limit_exceeded/wrong.py", SMALL_SUM);
        assertHas(
                check("sum"),
                "FAILED data/secret/big/deep/1.in: is invalid",
                "OK accepted/sum.py: AC",
                "FAILED accepted/small.py: promised AC, got WA on secret/big/deep/1",
                "SKIPPED accepted/sum.hs",
                "SKIPPED drafts/a.py",
                "OK wrong_answer/small.py: WA",
                "FAILED wrong_answer/right.py: promised WA, got AC",
                "OK run_time_error/late.py: RTE on secret/big/deep/1",
                "FAILED time_limit_exceeded/wrong.py: promised TLE, got WA");
    }

    @Test
    void aNewerPackageHasStricterFoldersAndRulesOfItsOwn() throws IOException {
        String rules = "'mixed/{small,zero}.py':\n  sample: {permitted: [AC]}\n  secret/b*: {required: [WA]}\n";
        folders.icpcPackage(
                        "sum",
                        "problem.yaml",
                        Folders.NEWER,
                        "input_validators/v.py",
                        Folders.VALIDATOR + "sys.exit(42)")
                .write(
                        "sum/submissions",
                        "submissions.yaml",
                        rules,
                        "mixed/small.py",
                        SMALL_SUM,
                        "mixed/zero.py",
                        "print(0)",
                        "run_time_error/late.py",
                        WRONG_THEN_CRASHES)
                .write(
                        "sum/data",
                        "invalid_input/1.in",
                        "1\n",
                        "invalid_output/1.in",
                        "1 1\n",
                        "invalid_output/1.ans",
                        "2\n",
                        "invalid_output/1.out",
                        "2");
        assertHas(
                check("sum"),
                "OK input_validators/v.py: accepts every input",
                "OK data/invalid_input: 1 rejected",
                "FAILED data/invalid_output/1: is not rejected",
                "OK mixed/small.py",
                "FAILED mixed/zero.py: promised AC, got WA on sample/1",
                "FAILED run_time_error/late.py: promised RTE, got WA");
    }

    @Test
    void aProblemThatCannotBePreparedFailsWithTheEvidence() throws IOException {
        folders.generatorFolder("sum", "sample_1.out", "4\n");
        assertThat(check("sum"))
                .singleElement()
                .asString()
                .startsWith("FAILED problem")
                .endsWith("expected \"4\", found \"3\"");
    }

    @Test
    void aBuiltInProblemCanBeCheckedToo() throws IOException {
        folders.generatorFolder("sum");
        assertHas(check("boj-9081"), "OK tests", "OK generators: repeat");
    }
}
