package dev.streamjudge.sandbox;

/**
 * What a process that stays in a box has used since it started.
 *
 * @param cpuMs of all its threads
 * @param memoryKb its peak resident size
 */
public record DaemonUsage(long cpuMs, long memoryKb) {}
