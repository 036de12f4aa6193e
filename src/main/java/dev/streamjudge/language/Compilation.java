package dev.streamjudge.language;

import dev.streamjudge.io.HostException;
import dev.streamjudge.sandbox.Measurement;
import dev.streamjudge.sandbox.Measurement.Exited;
import dev.streamjudge.sandbox.Measurement.Signalled;
import dev.streamjudge.sandbox.Measurement.Stopped;
import dev.streamjudge.sandbox.RunLimits;
import java.util.List;

/** What came of compiling a program. */
public sealed interface Compilation {
    /** For each run of a compiler. */
    RunLimits LIMITS = new RunLimits(30_000, 10_000, 2048, 64, 256 << 20);

    /**
     * A program that is ready to run.
     *
     * @param entry what its toolchain needs to know of it, such as its main class
     * @param notes what was adapted
     */
    record Compiled(String entry, List<String> notes) implements Compilation {}

    /**
     * A program that does not compile.
     *
     * @param summary the first error, on one line
     * @param diagnostics all that the compiler said
     */
    record Refused(String summary, String diagnostics) implements Compilation {
        /** Summarises a compiler's failed run. */
        public static Refused of(Measurement run, String programFolder) {
            String diagnostics = run.errors().replace(programFolder + "/", "").strip();
            if (run.ending() instanceof Stopped stopped) {
                return new Refused(
                        switch (stopped) {
                            case CPU, IDLE -> "compiling takes more than " + LIMITS.cpuMs() / 1000 + " s";
                            case MEMORY -> "compiling takes more than " + LIMITS.memoryMb() + " MB";
                            case OUTPUT, REJECTED -> "the compiled program is too large";
                        },
                        diagnostics);
            }
            if (run.ending().equals(new Signalled(Signalled.SIGKILL))
                    || (!run.ending().equals(new Exited(0))
                            && diagnostics.contains("fatal error: Killed signal terminated program"))) {
                throw new HostException("the compiler was killed, perhaps because the host is out of memory");
            }
            return of(diagnostics);
        }

        /** Takes the first line that reports an error as the summary. */
        public static Refused of(String diagnostics) {
            List<String> lines = diagnostics.lines().map(String::strip).toList();
            String first = lines.stream()
                    .filter(line -> line.matches("(?s).*(error(\\[\\w+])?:|undefined reference|^Main\\.go:\\d+:).*"))
                    .findFirst()
                    .orElse(lines.isEmpty() ? "the compiler failed" : lines.get(0));
            return new Refused(first, diagnostics);
        }
    }
}
