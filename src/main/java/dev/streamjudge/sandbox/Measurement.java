package dev.streamjudge.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;

/**
 * The facts of one run.
 *
 * @param cpuMs of all its threads, and of a build's processes
 * @param memoryKb its peak resident size
 * @param output all that it wrote to standard output, or the start of that if it was stopped
 * @param errors the start and the end of what it wrote to standard error
 */
public record Measurement(Ending ending, long cpuMs, long memoryKb, byte[] output, String errors) {
    /** How a run ended. */
    public sealed interface Ending {}

    /** By itself. */
    public record Exited(int status) implements Ending {}

    /** By a signal that the sandbox did not send. */
    public record Signalled(int number) implements Ending {
        public static final int SIGKILL = 9;
        public static final int SIGXFSZ = 25;

        private static final Map<Integer, String> NAMES = Map.of(
                4, "SIGILL (illegal instruction)",
                5, "SIGTRAP (trap)",
                6, "SIGABRT (abort)",
                7, "SIGBUS (bus error)",
                8, "SIGFPE (division by zero)",
                9, "SIGKILL",
                11, "SIGSEGV (segmentation fault)",
                13, "SIGPIPE (broken pipe)",
                15, "SIGTERM",
                31, "SIGSYS (forbidden system call)");

        public String name() {
            return NAMES.getOrDefault(number, "signal " + number);
        }
    }

    /** By the sandbox, at a limit. */
    public enum Stopped implements Ending {
        CPU,
        IDLE,
        MEMORY,
        OUTPUT,
        /** Its interactor had rejected it, or had failed. */
        REJECTED
    }

    public boolean succeeded() {
        return ending.equals(new Exited(0));
    }

    /** Tells whether the sandbox may have left out some of the output or of the errors. The sizes are the supervisor's. */
    public boolean mayBeCut() {
        return (ending instanceof Stopped && output.length >= 64 << 10) || errors.getBytes(UTF_8).length >= 48 << 10;
    }
}
