package dev.streamjudge.language;

import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.Host;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The commands of a language that needs no code of its own, as its entry gives them.
 *
 * @param name of the toolchain, which its version number follows
 * @param compile is empty for a language that has no such step; so may {@code version} be
 */
record CommandTemplates(
        String name,
        String file,
        List<String> compile,
        List<String> run,
        List<String> version,
        Map<String, String> environment,
        List<Path> paths,
        CrashPatterns crashes)
        implements ToolchainFinder {

    /** A dollar sign, and then a name, a name in braces, or another dollar sign. */
    static final Pattern PLACEHOLDER = Pattern.compile("\\$(?:[A-Za-z]\\w*|\\{[^}]*}|\\$)");

    static final List<String> PLACEHOLDERS = List.of("$source", "$folder", "$memory", "$$");

    private static final Pattern VERSION_NUMBER = Pattern.compile("\\d+(\\.\\d+)+");

    /** What a runtime's report of an uncaught error looks like. */
    record CrashPatterns(
            @Nullable Pattern what,
            @Nullable Pattern line,
            @Nullable Pattern outOfMemory) {}

    static String withoutBraces(MatchResult placeholder) {
        return placeholder.group().replaceAll("[{}]", "");
    }

    @Override
    public List<String> tools() {
        return Stream.of(compile, run, version)
                .flatMap(command -> command.stream().limit(1))
                .filter(program -> !program.startsWith("$"))
                .distinct()
                .toList();
    }

    @Override
    public Optional<Toolchain> find(Toolchains toolchains) {
        Map<String, Path> found = new HashMap<>();
        for (String tool : tools()) {
            Optional<Path> place = Installs.find(tool);
            if (place.isEmpty()) {
                return Optional.empty();
            }
            // Debian links many tools through /etc/alternatives, which a box does not see.
            found.put(tool, Host.realPath(place.get()));
        }
        List<Path> visible = new ArrayList<>(paths);
        found.values().forEach(tool -> visible.addAll(Installs.beside(tool, "lib")));
        return Optional.of(new CommandToolchain(this, found, List.copyOf(visible), askVersion(found)));
    }

    private String askVersion(Map<String, Path> tools) {
        if (version.isEmpty()) {
            return name;
        }
        Command ask = Command.of(
                        Objects.requireNonNull(tools.get(version.get(0))).toString())
                .plus(version.subList(1, version.size()));
        return Crash.first(VERSION_NUMBER, Host.run(ask, Path.of("/")))
                .map(MatchResult::group)
                .map(number -> name + " " + number)
                .orElse(name);
    }
}
