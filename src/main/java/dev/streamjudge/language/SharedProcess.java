package dev.streamjudge.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.DaemonUsage;
import dev.streamjudge.sandbox.RunLimits;
import dev.streamjudge.sandbox.Scratch;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A daemon that runs one program on test after test. For each it finds {@link #INPUT} and {@link #OUTPUT_LIMIT} in its
 * scratch folder, and leaves {@link #OUTPUT} there. It leaves none if it wants the test again, and it dies if the
 * program does anything but end well.
 */
public final class SharedProcess implements AutoCloseable {
    public static final String INPUT = "input";
    public static final String OUTPUT_LIMIT = "output-limit";
    public static final String OUTPUT = "output";

    private static final int ATTEMPTS = 2;

    /**
     * A run that ended well. Its figures are those of a warm process, so they only compare one test with another.
     *
     * @param peakKb of the process, over all its tests so far
     * @param growthKb how far this test raised that
     */
    public record Run(byte[] output, long cpuMs, long peakKb, long growthKb) {}

    private final Box box;
    private final Command command;
    private final RunLimits life;
    private @Nullable DaemonUsage used;

    /**
     * Starts nothing yet.
     *
     * @param life what one process may use for its start and all its tests together
     */
    public SharedProcess(Box box, Command command, RunLimits life) {
        this.box = box;
        this.command = command;
        this.life = life;
    }

    /** Returns nothing if the program did not end well, or the process has passed its limits. */
    public Optional<Run> run(byte[] input, int outputBytes) {
        if (used == null || isHalfSpent(used)) {
            used = box.startDaemon(command, life).orElse(null);
        }
        if (used == null || isHalfSpent(used)) {
            return Optional.empty();
        }
        Scratch files = Scratch.of(
                Map.of(INPUT, input, OUTPUT_LIMIT, Integer.toString(outputBytes).getBytes(UTF_8)));
        long peakBeforeKb = used.memoryKb();
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            long cpuBeforeMs = used.cpuMs();
            used = box.askDaemon(files, life.withCpuMs(life.cpuMs() - cpuBeforeMs))
                    .filter(this::isWithinLimits)
                    .orElse(null);
            if (used == null) {
                break;
            }
            byte[] output = box.scratchFiles().get(OUTPUT);
            if (output != null) {
                long peakKb = used.memoryKb();
                return Optional.of(new Run(output, used.cpuMs() - cpuBeforeMs, peakKb, peakKb - peakBeforeKb));
            }
        }
        return Optional.empty();
    }

    @Override
    public void close() {
        used = null;
        box.endDaemon();
    }

    private boolean isHalfSpent(DaemonUsage usage) {
        return usage.cpuMs() > life.cpuMs() / 2;
    }

    /** The sandbox only samples a process, and so may let it pass a limit by a little. */
    private boolean isWithinLimits(DaemonUsage usage) {
        return usage.cpuMs() <= life.cpuMs() && usage.memoryKb() <= (long) life.memoryMb() << 10;
    }
}
