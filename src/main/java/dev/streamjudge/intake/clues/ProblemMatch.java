package dev.streamjudge.intake.clues;

import dev.streamjudge.intake.item.SkipReason;
import org.jspecify.annotations.Nullable;

/** Which problem a source file solves, as far as that can be told. */
public sealed interface ProblemMatch {
    record Found(String problem) implements ProblemMatch {}

    record Skip(SkipReason reason, @Nullable String problem, String message) implements ProblemMatch {}
}
