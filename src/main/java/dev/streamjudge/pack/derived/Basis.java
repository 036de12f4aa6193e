package dev.streamjudge.pack.derived;

import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.program.ProgramSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The programs from which a problem's tests are derived.
 *
 * @param solutions those that are right and run here, the reference first
 */
public record Basis(ProgramSource validator, List<ProgramSource> solutions) {
    /** Returns nothing unless one validator is C++ with testlib, and there is a solution. */
    public static Optional<Basis> of(
            List<ProgramSource> validators, Supplier<List<ProgramSource>> solutions, ProgramPool pool) {
        Predicate<ProgramSource> runsHere =
                code -> code.obstacle(pool.toolchains()).isEmpty();
        return validators.stream()
                .filter(code -> code.takesAPrelude() && runsHere.test(code) && code.usesTestlib())
                .findFirst()
                .map(validator -> new Basis(
                        validator, solutions.get().stream().filter(runsHere).toList()))
                .filter(basis -> !basis.solutions().isEmpty());
    }

    ProgramSource reference() {
        return solutions.get(0);
    }
}
