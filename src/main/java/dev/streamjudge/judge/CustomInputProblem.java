package dev.streamjudge.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Data;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.audit.CheckResult;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.problem.version.Fingerprint;
import dev.streamjudge.runner.SuiteResult;
import dev.streamjudge.runner.TestRun;
import dev.streamjudge.sandbox.Measurement;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A problem with one test, on an input that a program's author gave. */
final class CustomInputProblem implements PreparedProblem {
    private static final String NAME = "custom input";
    private static final int UNCHECKED_OUTPUT_BYTES = 8 << 20;

    private final PreparedProblem problem;
    private final @Nullable TestCase solved;
    private final TestCase test;

    private CustomInputProblem(PreparedProblem problem, byte[] input, @Nullable TestCase solved) {
        this.problem = problem;
        this.solved = solved;
        this.test = solved == null
                ? new TestCase(NAME, new Data.Binary(input), new Data.Text(""), false)
                : new TestCase(NAME, solved.inputData(), solved.expectedData(), false);
    }

    static CustomInputProblem of(PreparedProblem problem, String input, Feedback feedback)
            throws InvalidInputException {
        // A text box leaves off the last line break, on which programs count.
        byte[] bytes = (input.isEmpty() || input.endsWith("\n") ? input : input + "\n").getBytes(UTF_8);
        try {
            TestCase solved = problem.testFor(bytes);
            return new CustomInputProblem(problem, bytes, feedback.shows(solved.secret()) ? solved : null);
        } catch (BrokenProblemException e) {
            // It has no solver. Any other fault shows again when its limits are asked for.
            return new CustomInputProblem(problem, bytes, null);
        }
    }

    /** Words an assessment for one input, and adds what the program printed. */
    Judgement toJudgement(Assessment assessment, String testsVersion, JudgeSettings settings) {
        String accepted =
                solved != null ? "the output is right for this input" : "it ran to its end; its output was not checked";
        Assessment worded = new Assessment(
                assessment.code(),
                assessment.code() == VerdictCode.AC ? accepted : assessment.message(),
                assessment.notes(),
                solved == null ? null : assessment.failure(),
                assessment.execution(),
                null,
                null);
        SuiteResult result = assessment.result();
        return worded.toJudgement(
                testsVersion, settings, result == null ? Judgement.CustomRun.NOT_RUN : printedIn(result.decisive()));
    }

    private static Judgement.CustomRun printedIn(TestRun run) {
        Measurement measured = run.measured();
        return Judgement.CustomRun.of(run.output(), measured.errors(), measured.mayBeCut());
    }

    @Override
    public Fingerprint fingerprint() {
        return problem.fingerprint();
    }

    @Override
    public Limits limits() {
        Limits limits = problem.limits();
        return solved != null || limits.outputBytes() != Limits.DERIVED
                ? limits
                : limits.withOutputBytes(UNCHECKED_OUTPUT_BYTES);
    }

    @Override
    public @Nullable String fileStem() {
        return problem.fileStem();
    }

    @Override
    public List<TestCase> suite(long seed) {
        return List.of(test);
    }

    @Override
    public TestCase testFor(byte[] input) throws InvalidInputException {
        return problem.testFor(input);
    }

    @Override
    public Comparison check(TestCase only, byte[] output) {
        return solved == null ? new Comparison.Same() : problem.check(solved, output);
    }

    @Override
    public List<TestCase> samples() {
        return problem.samples();
    }

    @Override
    public void audit(long seed, Consumer<CheckResult> results) {
        problem.audit(seed, results);
    }

    @Override
    public Optional<String> objectionTo(String languageId, String source) {
        return problem.objectionTo(languageId, source);
    }
}
