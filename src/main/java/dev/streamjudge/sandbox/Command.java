package dev.streamjudge.sandbox;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What to run in a box.
 *
 * @param arguments the first is an absolute path
 * @param environment is added to a few fixed variables; the host's are never passed on
 * @param forkPoint the script of an interpreter that may be started once, and copied for each run as it opens that file
 */
public record Command(
        List<String> arguments,
        Map<String, String> environment,
        @Nullable String forkPoint) {
    public static Command of(String... arguments) {
        return new Command(List.of(arguments), Map.of(), null);
    }

    public Command plus(String... more) {
        return plus(List.of(more));
    }

    public Command plus(List<String> more) {
        return new Command(Stream.concat(arguments.stream(), more.stream()).toList(), environment, forkPoint);
    }

    public Command with(String variable, String value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(variable, value);
        return new Command(arguments, Map.copyOf(more), forkPoint);
    }

    /** With null, it is started anew for each run. */
    public Command forkedAt(@Nullable String script) {
        return new Command(arguments, environment, script);
    }
}
