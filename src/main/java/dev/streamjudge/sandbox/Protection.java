package dev.streamjudge.sandbox;

import dev.streamjudge.sandbox.Measurement.Ending;
import dev.streamjudge.sandbox.Measurement.Exited;
import dev.streamjudge.sandbox.Measurement.Stopped;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** What the sandbox promises, each of which can be tried on this host by a bounded run of {@code probe.c}. */
public enum Protection {
    NETWORK("no network"),
    FILES("none of the host's files but the toolchain"),
    PRIVILEGES("no root and no capabilities"),
    ENVIRONMENT("a clean environment"),
    SCRATCH("a fresh, size-capped scratch folder"),
    PROCESSES("threads, but no child processes"),
    CALLS("no namespaces, ptrace, bpf, io_uring, keyrings or hidden memory"),
    STACK("a stack as large as the memory limit"),
    CPU("a limit on CPU time"),
    IDLE("a limit on time spent asleep"),
    MEMORY("a limit on memory"),
    OUTPUT("a limit on output");

    private static final RunLimits LIMITS = new RunLimits(1000, 200, 64, 64, 32 << 20);

    private final String promise;

    Protection(String promise) {
        this.promise = promise;
    }

    public String promise() {
        return promise;
    }

    /** Tries this protection. The scratch folder is tried twice, so that the second run would find what the first left. */
    public boolean holdsIn(Sandbox sandbox) {
        Path probe = NativeTools.probe(sandbox.tools());
        Command command = Command.of(probe.resolve(NativeTools.PROBE).toString(), name().toLowerCase(Locale.ROOT));
        try (Box box = sandbox.open(List.of(probe), new Deadline(Duration.ofMinutes(1)))) {
            return endsAsExpected(box, command) && (this != SCRATCH || endsAsExpected(box, command));
        }
    }

    private boolean endsAsExpected(Box box, Command command) {
        Ending wanted = switch (this) {
            case CPU -> Stopped.CPU;
            case IDLE -> Stopped.IDLE;
            case MEMORY -> Stopped.MEMORY;
            case OUTPUT -> Stopped.OUTPUT;
            default -> new Exited(0);
        };
        return box.run(command, new byte[0], LIMITS, Scratch.EMPTY).ending().equals(wanted);
    }
}
