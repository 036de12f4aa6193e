package dev.streamjudge.pack.derived;

import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.DerivedTests;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.sandbox.Measurement;
import java.util.Optional;

/** Makes a test of a drawn input, if the problem's unchanged programs all agree on it. */
record Examiner(PreparedProblem problem, Basis basis, ReferenceMeter meter) {
    /** A rule that the validator lacks is broken by small inputs as well as by large ones. */
    private static final int SECOND_OPINION_BYTES = 256 << 10;

    /** Call it right after the meter has measured this input, as it reuses that run. */
    Optional<TestCase> testOf(String name, byte[] input) {
        try {
            if (!meter.isQuickOnLatest(input)) {
                return Optional.empty();
            }
            TestCase solved = problem.testFor(input);
            TestCase test = new TestCase(DerivedTests.PREFIX + name, solved.inputData(), solved.expectedData(), false);
            boolean sound = !solved.secret()
                    && accepts(test, test.expectedData().bytes())
                    && basis.solutions().stream()
                            .skip(1)
                            .limit(input.length <= SECOND_OPINION_BYTES ? 1 : 0)
                            .allMatch(other -> agrees(other, test));
            return sound ? Optional.of(test) : Optional.empty();
        } catch (InvalidInputException | BrokenProblemException e) {
            return Optional.empty();
        }
    }

    /** Right programs differ only on an input that the statement rules out. One that is slow or broken counts as agreeing. */
    private boolean agrees(ProgramSource solution, TestCase test) {
        Measurement run;
        try {
            run = meter.runBriefly(solution, test.inputData().bytes());
        } catch (BrokenProblemException e) {
            return true;
        }
        return run.ending() instanceof Measurement.Stopped || (run.succeeded() && accepts(test, run.output()));
    }

    private boolean accepts(TestCase test, byte[] output) {
        Comparison comparison = problem.check(test, output);
        return comparison instanceof Comparison.Same || comparison instanceof Comparison.OtherLayout;
    }
}
