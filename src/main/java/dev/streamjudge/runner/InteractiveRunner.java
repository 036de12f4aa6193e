package dev.streamjudge.runner;

import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.language.Crash;
import dev.streamjudge.problem.HeapShare;
import dev.streamjudge.problem.Interactor;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.sandbox.BoxPair;
import dev.streamjudge.sandbox.Measurement;
import dev.streamjudge.sandbox.Scratch;
import java.util.Objects;
import java.util.OptionalInt;

/** Runs a program beside its problem's interactor. Whichever of the two fails first decides the verdict. */
public record InteractiveRunner(CompiledProgram program, BoxPair boxes, Interactor.Installed interactor, HeapShare heap)
        implements TestRunner {
    @Override
    public TestRun run(TestCase test) {
        BoxPair.Launch launch = heap.holding(test, 0, () -> interactor.launchFor(test));
        TestLimits limits = program.limits();
        BoxPair.Exchange exchange =
                boxes.run(program.command(), limits.forTest(test), program.scratchWith(Scratch.EMPTY), launch);
        Measurement run = exchange.program();
        Crash crash = program.crashOf(run);
        VerdictCode fault = limits.faultOf(run, crash);
        boolean interactorDecides =
                fault == null || (exchange.interactorEndedFirst() && run.cpuMs() <= limits.timeMs());
        Comparison decision = interactorDecides ? interactor.decision(test, exchange.interactor()) : null;
        if (fault != null && !(decision instanceof Comparison.Different)) {
            return new TestRun(test, fault, run, "", null, crash, exchange.transcript());
        }
        return new TestRun(
                test, TestRun.codeOf(Objects.requireNonNull(decision)), run, "", decision, null, exchange.transcript());
    }

    @Override
    public OptionalInt crashLine(TestRun crashed) {
        return crashed.crash() == null ? OptionalInt.empty() : crashed.crash().line();
    }
}
