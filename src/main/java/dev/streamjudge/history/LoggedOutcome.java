package dev.streamjudge.history;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * A record of the verdicts or the rejections.
 *
 * @param place the record's own, and not its submission's
 * @param outcome null if no grader wrote it
 */
public record LoggedOutcome(
        Origin place, long timestamp, byte[] json, @Nullable Outcome outcome) {}
