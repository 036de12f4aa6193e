package dev.streamjudge.sandbox;

/**
 * Where a run is stopped.
 *
 * @param idleMs time on the clock in which it neither runs nor waits for a processor
 * @param outputBytes for standard output, and for each file
 */
public record RunLimits(long cpuMs, long idleMs, int memoryMb, int stackMb, int outputBytes) {
    public static final int MAX_OUTPUT_BYTES = 32 << 20;

    public RunLimits withCpuMs(long otherMs) {
        return new RunLimits(otherMs, idleMs, memoryMb, stackMb, outputBytes);
    }
}
