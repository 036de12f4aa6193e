package dev.streamjudge.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.language.Crash;
import dev.streamjudge.problem.HeapShare;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.DeniedCall;
import dev.streamjudge.sandbox.Measurement;
import dev.streamjudge.sandbox.Scratch;
import java.util.Optional;
import java.util.OptionalInt;

/** Starts a new process for each test, with the input on standard input, and checks what it has printed at its end. */
public record StandardIoRunner(CompiledProgram program, PreparedProblem problem, LocalFiles files, HeapShare heap)
        implements TestRunner {

    @Override
    public TestRun run(TestCase test) {
        return heap.holding(test, program.limits().outputBytes(test), () -> runAndCheck(test));
    }

    @Override
    public OptionalInt crashLine(TestRun crashed) {
        if (crashed.crash() != null && crashed.crash().line().isPresent()) {
            return crashed.crash().line();
        }
        return crashed.measured().ending() instanceof Measurement.Exited
                ? OptionalInt.empty()
                : program.toolchain()
                        .findCrashLine(program.box(), program.compiled(), command -> measure(command, crashed.test()));
    }

    @Override
    public Optional<DeniedCall> deniedCall(TestRun failed) {
        TestCase test = failed.test();
        return heap.holding(test, program.limits().outputBytes(test), () -> {
            byte[] input = test.inputData().bytes();
            return program.box()
                    .findDeniedCall(program.command(), input, program.limits().forTest(test), scratchFor(input));
        });
    }

    private TestRun runAndCheck(TestCase test) {
        Measurement run = measure(program.command(), test);
        byte[] written = files.output(run.output(), program.box());
        String output = new String(written, UTF_8);
        Crash crash = program.crashOf(run);
        VerdictCode fault = program.limits().faultOf(run, crash);
        if (fault != null) {
            return new TestRun(test, fault, run, output, null, crash);
        }
        Comparison comparison = problem.check(test, written);
        if (comparison instanceof Comparison.Same) {
            return new TestRun(test, VerdictCode.AC, run, output, comparison, null);
        }
        // Deep recursion is often put on a thread, whose crash leaves the exit status at 0.
        if (crash != null && run.errors().contains("Exception in thread ")) {
            return new TestRun(test, crash.outOfMemory() ? VerdictCode.MLE : VerdictCode.RTE, run, output, null, crash);
        }
        return new TestRun(test, TestRun.codeOf(comparison), run, output, comparison, null);
    }

    private Measurement measure(Command command, TestCase test) {
        byte[] input = test.inputData().bytes();
        return program.box().run(command, input, program.limits().forTest(test), scratchFor(input));
    }

    private Scratch scratchFor(byte[] input) {
        return program.scratchWith(files.offering(input, program.box()));
    }
}
