package dev.streamjudge.language;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * An uncaught error, as a runtime reported it.
 *
 * @param what the exception and its message, which the program may have written
 * @param line in the submitted source
 */
public record Crash(String what, OptionalInt line, boolean outOfMemory) {
    public static Optional<MatchResult> first(Pattern pattern, String text) {
        return pattern.matcher(text).results().findFirst();
    }

    public static Optional<MatchResult> last(Pattern pattern, String text) {
        return pattern.matcher(text).results().reduce((earlier, later) -> later);
    }

    /** Returns the number in a match's first group. */
    public static OptionalInt line(Optional<MatchResult> match) {
        return match.stream()
                .mapToInt(found -> Integer.parseInt(found.group(1)))
                .findFirst();
    }
}
