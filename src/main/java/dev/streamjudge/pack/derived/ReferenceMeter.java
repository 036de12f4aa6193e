package dev.streamjudge.pack.derived;

import dev.streamjudge.derive.search.Cost;
import dev.streamjudge.language.Crash;
import dev.streamjudge.pack.program.JuryProgram;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.sandbox.Measurement;
import dev.streamjudge.sandbox.Measurement.Exited;
import dev.streamjudge.sandbox.Measurement.Stopped;
import dev.streamjudge.sandbox.RunLimits;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Measures what inputs cost a problem's reference: in steps where it is C++, and else only by its output. */
final class ReferenceMeter {
    /** A simple round of a loop takes a few nanoseconds. */
    private static final long STEPS_PER_MS = 150_000;

    private static final long MAX_STEPS = 600_000_000;
    private static final int MAX_OUTPUT_BYTES = 16 << 20;
    private static final Exited TOO_MANY_STEPS = new Exited(97);
    private static final Pattern STEPS = Pattern.compile("(?m)^steps (\\d{1,18})$");

    private final ProgramPool pool;
    private final ProgramSource reference;
    private final Limits limits;
    private final Optional<ProgramSource> counted;
    private boolean latestWasQuick;
    private int tooSlow;

    /** A reference that overflows even on the problem's own inputs, as a hash may, is not counted. */
    ReferenceMeter(ProgramPool pool, ProgramSource reference, Limits limits, List<byte[]> ownInputs) {
        this.pool = pool;
        this.reference = reference;
        this.limits = limits;
        this.counted = countable(reference).filter(code -> passesAll(code, ownInputs));
    }

    static Optional<ProgramSource> countable(ProgramSource reference) {
        return reference.takesAPrelude() ? Optional.of(Preludes.metered(reference)) : Optional.empty();
    }

    Cost cost(byte[] input) {
        Measurement run = counted.map(code -> runCounted(code, input)).orElseGet(() -> runBriefly(reference, input));
        long steps = counted.flatMap(code -> Crash.last(STEPS, run.errors()))
                .map(found -> Long.parseLong(found.group(1)))
                .orElse(0L);
        latestWasQuick = isQuick(run);
        if (run.succeeded()) {
            return Cost.of(steps, run.output());
        } else if (run.ending() == Stopped.CPU) {
            // Another host may be quicker, so this must not decide which other inputs are tried.
            tooSlow++;
            return Cost.unsolved(Cost.Solving.FAILED, MAX_STEPS);
        }
        boolean tooCostly = run.ending() instanceof Stopped
                || (counted.isPresent() && run.ending().equals(TOO_MANY_STEPS));
        return Cost.unsolved(tooCostly ? Cost.Solving.TOO_COSTLY : Cost.Solving.FAILED, steps);
    }

    /** Tells whether the reference needs at most half the time limit for the input whose cost was asked last. */
    boolean isQuickOnLatest(byte[] input) {
        boolean quick = latestWasQuick || (counted.isPresent() && isQuick(runBriefly(reference, input)));
        tooSlow += quick ? 0 : 1;
        return quick;
    }

    /** Counts the inputs that were dropped because the reference took too long on this host. */
    int tooSlow() {
        return tooSlow;
    }

    Measurement runBriefly(ProgramSource solution, byte[] input) {
        return pool.program(solution).run(List.of(), input, limitsFor(solution, timeMs(solution) / 2));
    }

    private boolean isQuick(Measurement run) {
        return run.succeeded() && 2 * run.cpuMs() <= timeMs(reference);
    }

    private Measurement runCounted(ProgramSource code, byte[] input) {
        long allowed = Math.min(MAX_STEPS, STEPS_PER_MS * limits.timeMs());
        return pool.program(code)
                .run(List.of(Long.toString(allowed)), input, limitsFor(code, 2L * limits.timeMs() + 2000));
    }

    private boolean passesAll(ProgramSource code, List<byte[]> inputs) {
        try {
            return inputs.stream()
                    .map(input -> runCounted(code, input))
                    .allMatch(run -> run.succeeded() || run.ending().equals(TOO_MANY_STEPS));
        } catch (BrokenProblemException e) {
            return false;
        }
    }

    private RunLimits limitsFor(ProgramSource code, long cpuMs) {
        int memoryMb = code.language().orElseThrow().allowance().memoryMb(limits.memoryMb());
        return new RunLimits(cpuMs, JuryProgram.LIMITS.idleMs(), memoryMb, memoryMb, MAX_OUTPUT_BYTES);
    }

    private long timeMs(ProgramSource code) {
        return code.language().orElseThrow().allowance().timeMs(limits.timeMs());
    }
}
