package dev.streamjudge.pack.format;

import dev.streamjudge.problem.Limits;
import org.jspecify.annotations.Nullable;

/**
 * What a listing shows of a problem, which is read without running anything.
 *
 * @param title empty if the problem states none
 */
public record Heading(String title, Limits limits, @Nullable String fileStem) {}
