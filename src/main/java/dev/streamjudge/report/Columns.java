package dev.streamjudge.report;

import java.util.function.BooleanSupplier;

/**
 * Which columns a job's rows have beyond the usual ones.
 *
 * @param scores whether scores are expected; asked only by a format that must know before its first row
 */
public record Columns(boolean replay, BooleanSupplier scores, boolean deadline) {
    public Columns(boolean replay, BooleanSupplier scores) {
        this(replay, scores, false);
    }
}
