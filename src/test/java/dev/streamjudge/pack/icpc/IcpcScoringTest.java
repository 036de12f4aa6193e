package dev.streamjudge.pack.icpc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.SideBySide;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Score;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.judge.ProblemCheck;
import dev.streamjudge.pack.Folders;
import dev.streamjudge.problem.audit.CheckResult;
import dev.streamjudge.report.Labels;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SideBySide
class IcpcScoringTest {
    /** Gives the points that the program prints. */
    private static final String PAYS = "import sys\nopen(sys.argv[3] + '%s', 'w').write(input())\nsys.exit(42)\n";

    private Folders folders;

    @BeforeEach
    void open(@TempDir Path root) throws IOException {
        folders = new Folders(root)
                .write(
                        "sum",
                        ".timelimit",
                        "2\n",
                        "data/sample/1.in",
                        "200 2\n",
                        "data/sample/1.ans",
                        "202\n",
                        "data/secret/a/1.in",
                        "1 2\n",
                        "data/secret/a/1.ans",
                        "3\n",
                        "data/secret/a/2.in",
                        "2 2\n",
                        "data/secret/a/2.ans",
                        "4\n",
                        "data/secret/b/1.in",
                        "500 1\n",
                        "data/secret/b/1.ans",
                        "501\n",
                        "data/secret/b/2.in",
                        "3 3\n",
                        "data/secret/b/2.ans",
                        "6\n");
    }

    private void legacy(String root, String secret, String b) throws IOException {
        folders.write(
                "sum",
                "problem.yaml",
                "type: Scoring\n",
                "data/testdata.yaml",
                root,
                "data/secret/testdata.yaml",
                secret,
                "data/secret/a/testdata.yaml",
                "on_reject: break\ngrader_flags: min\naccept_score: 30\n",
                "data/secret/b/testdata.yaml",
                b);
    }

    private static String describe(Judgement judgement) {
        Score score = judgement.score();
        return judgement.code() + " " + Labels.score(score)
                + score.groups().stream()
                        .map(group -> " " + group.name() + "=" + group.verdict() + Labels.points(group.score()))
                        .collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            accept_if_any_accepted | {on_reject: break, grader_flags: min, accept_score: 70}        | WA 30/100 sample=WA0 secret/a=AC30 secret/b=WA0
            always_accept          | {grader_flags: sum always_accept, accept_score: 35}            | WA 65/100 sample=WA0 secret/a=AC30 secret/b=WA35
            always_accept          | {grader_flags: avg, accept_score: 70, reject_score: 10}        | WA 70/100 sample=WA0 secret/a=AC30 secret/b=WA40
            first_error            | {grader_flags: min, accept_score: 70}                          | WA 0/100 sample=WA0 secret/a=AC30 secret/b=WA0
            first_error            | {grader_flags: max accept_if_any_accepted, accept_score: 70}   | AC 100/100 sample=WA0 secret/a=AC30 secret/b=WA70
            """)
    void legacyGroupsAddUpAsTheirFlagsSay(String secretFlags, String b, String expected) throws IOException {
        legacy("on_reject: continue\ngrader_flags: ignore_sample\n", "grader_flags: " + secretFlags, b);

        assertThat(describe(folders.python("sum", Folders.SMALL_SUM))).isEqualTo(expected);
    }

    @Test
    void allTestsRunsWhatABreakLeavesOutAndChangesNoScore() throws IOException {
        legacy(
                "on_reject: continue\ngrader_flags: ignore_sample\n",
                "grader_flags: always_accept",
                "{on_reject: break, grader_flags: sum, accept_score: 35}");

        Score usual = folders.python("sum", Folders.SMALL_SUM).score();
        Score all = Folders.python(folders.judge(JudgeSettings.DEFAULT.withAllTests(true)), "sum", Folders.SMALL_SUM)
                .score();

        assertThat(usual.tests()).map(Score.TestResult::name).containsExactly("sample/1", "2", "3", "4");
        assertThat(all.tests())
                .hasSize(5)
                .last()
                .extracting(Score.TestResult::group)
                .isEqualTo("secret/b");
        assertThat(all.score()).isEqualTo(usual.score()).isEqualTo(30);
    }

    @Test
    void aValidatorAndACustomGraderGiveThePointsAndFewerMayBeBetter() throws IOException {
        folders.write(
                "sum",
                "problem.yaml",
                "type: scoring\nvalidation: custom score\ngrading: {objective: min}\n",
                "output_validators/pay.py",
                PAYS.formatted("score.txt"),
                "data/secret/testdata.yaml",
                "grading: custom\ngrader_flags: '10'\n",
                "graders/most.py",
                "import sys\nprint('AC', max(float(line.split()[1]) for line in sys.stdin) + int(sys.argv[1]))");

        Judgement judgement = folders.python("sum", "print(1.5)");

        assertThat(describe(judgement)).isEqualTo("AC 23 sample=AC1.5 secret/a=AC11.5 secret/b=AC11.5");
        assertThat(judgement.score().lowerIsBetter()).isTrue();
        Folders.assertBlamesProblem(folders.python("sum", "print('nan')"), "score.txt that is not a number");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {max_score: 30}                        | {max_score: 70}                         | WA 30/100 sample=WA0 secret/a=AC30 secret/b=WA0
            {max_score: 30}                        | {max_score: 70, score_aggregation: sum} | WA 65/100 sample=WA0 secret/a=AC30 secret/b=WA35
            {max_score: 30, require_pass: sample}  | {max_score: 70, score_aggregation: min} | WA 0/100 sample=WA0 secret/a=WA0 secret/b=WA0
            """)
    void newerGroupsAddUpAsTheirAggregationSays(String a, String b, String expected) throws IOException {
        folders.write(
                "sum",
                "problem.yaml",
                Folders.NEWER + "type: scoring\n",
                "data/secret/a/test_group.yaml",
                a,
                "data/secret/b/test_group.yaml",
                b);

        assertThat(describe(folders.python("sum", Folders.SMALL_SUM))).isEqualTo(expected);
    }

    @Test
    void aMultiplierScalesEachTestsShareAndMayNotPassOne() throws IOException {
        folders.write(
                "sum",
                "problem.yaml",
                Folders.NEWER + "type: scoring\n",
                "output_validator/pay.py",
                PAYS.formatted("score_multiplier.txt"));

        assertThat(describe(folders.python("sum", "print(0.5)"))).isEqualTo("AC 50/100 sample=AC0 secret=AC50");
        Folders.assertBlamesProblem(folders.python("sum", "print(2)"), "above the test's highest");
    }

    @Test
    void theCheckHoldsSolutionsToTheirPromisedScores() throws IOException {
        folders.write(
                "sum",
                "problem.yaml",
                Folders.NEWER + "type: scoring\n",
                "data/secret/a/test_group.yaml",
                "max_score: 30",
                "data/secret/b/test_group.yaml",
                "max_score: 70",
                "submissions/partially_accepted/some.py",
                Folders.SMALL_SUM,
                "submissions/rejected/right.py",
                Folders.SMALL_SUM,
                "submissions/rejected/wrong.py",
                Folders.SMALL_SUM,
                "submissions/submissions.yaml",
                "rejected/right.py: {score: [20, 30], secret/b: {score: 0}}\nrejected/wrong.py: {score: 70}\n");
        List<CheckResult> results = new ArrayList<>();

        new ProblemCheck(folders.judge(Feedback.FULL)).check(folders.problem("sum"), results::add);

        assertThat(results)
                .filteredOn(result -> result.subject().startsWith("rejected/"))
                .map(result -> result.level() + " " + result.text().replaceFirst(",.*", ""))
                .containsExactly("OK 30 points", "FAILED promised 70 points");
        assertThat(results)
                .filteredOn(result -> result.subject().startsWith("partially"))
                .singleElement()
                .matches(result -> result.level().name().equals("OK"));
    }

    @Test
    void aProgramThatIsSlowEverywhereKeepsItsPointsWhenTimeRunsOut() throws IOException {
        folders.write("sum", "problem.yaml", "name: Sum", ".timelimit", "1");
        Judge hurried =
                folders.judge(new JudgeSettings(1, 0, Feedback.PUBLIC, Duration.ofSeconds(12)).withAllTests(true));
        for (int i = 3; i < 20; i++) {
            folders.write("sum", "data/secret/b/" + i + ".in", "1 1\n", "data/secret/b/" + i + ".ans", "2\n");
        }

        Judgement judgement =
                Folders.python(hurried, "sum", "import time\nif input() == '200 2': print(202)\nelse: time.sleep(9)");

        assertThat(judgement.code()).isEqualTo(VerdictCode.TLE);
        assertThat(judgement.score().score()).isPositive();
        assertThat(judgement.notes()).anyMatch(note -> note.contains("count as failed"));
    }
}
