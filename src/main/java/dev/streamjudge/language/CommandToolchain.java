package dev.streamjudge.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.language.Compilation.Compiled;
import dev.streamjudge.language.Compilation.Refused;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.Measurement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Compiles and runs programs with the commands of a language's entry.
 *
 * @param tools where each program that starts a command is installed
 */
record CommandToolchain(CommandTemplates templates, Map<String, Path> tools, List<Path> paths, String version)
        implements Toolchain {
    private static final int MAX_DIAGNOSTICS_BYTES = 16 << 10;

    @Override
    public Compilation compile(Box box, ProgramFiles program) {
        box.put(program.withEntryAs(templates.file()));
        Compiled compiled = new Compiled(templates.file(), List.of());
        if (!templates.compile().isEmpty()) {
            Measurement run = box.build(
                    fill(templates.compile(), box, Compilation.LIMITS.memoryMb())
                            .plus(program.otherSources().stream()
                                    .map(box::programPath)
                                    .toList()),
                    Compilation.LIMITS);
            if (!run.succeeded()) {
                return Refused.of(withOutputAsErrors(run), box.programPath(""));
            }
        }
        return canStart(box) ? compiled : Refused.of("error: the source compiles, but not to a program");
    }

    /** A library, such as a Pascal unit, compiles and leaves nothing to run. */
    private boolean canStart(Box box) {
        if (tools.containsKey(templates.run().get(0))) {
            return true;
        }
        String executable = fill(templates.run(), box, 0).arguments().get(0);
        return box.build(Command.of("/usr/bin/env", "test", "-x", executable), Compilation.LIMITS)
                .succeeded();
    }

    /** Some compilers report errors on standard output. */
    private static Measurement withOutputAsErrors(Measurement run) {
        String printed = new String(run.output(), 0, Math.min(run.output().length, MAX_DIAGNOSTICS_BYTES), UTF_8);
        return new Measurement(run.ending(), run.cpuMs(), run.memoryKb(), run.output(), run.errors() + printed);
    }

    @Override
    public Command command(Box box, Compiled program, int memoryMb) {
        return fill(templates.run(), box, memoryMb);
    }

    private Command fill(List<String> template, Box box, int memoryMb) {
        Map<String, String> values = Map.of(
                "$source", box.programPath(templates.file()),
                "$folder", box.programPath(""),
                "$memory", Integer.toString(memoryMb),
                "$$", "$");
        UnaryOperator<String> filled = text -> CommandTemplates.PLACEHOLDER
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        Objects.requireNonNull(values.get(CommandTemplates.withoutBraces(found)))));
        List<String> arguments = new ArrayList<>(template);
        arguments.replaceAll(filled);
        Path tool = tools.get(template.get(0));
        if (tool != null) {
            arguments.set(0, tool.toString());
        }
        Map<String, String> environment = new HashMap<>(templates.environment());
        environment.replaceAll((name, value) -> filled.apply(value));
        return new Command(arguments, environment, null);
    }

    @Override
    public Optional<Crash> crash(String errors) {
        CommandTemplates.CrashPatterns patterns = templates.crashes();
        Optional<String> outOfMemory = search(patterns.outOfMemory(), errors);
        OptionalInt line = search(patterns.line(), errors).stream()
                .filter(number -> number.matches("\\d{1,9}"))
                .mapToInt(Integer::parseInt)
                .findFirst();
        return search(patterns.what(), errors)
                .or(() -> outOfMemory)
                .map(what -> new Crash(what, line, outOfMemory.isPresent()));
    }

    /** Returns the first group of the first match, or the whole match if the pattern has no group. */
    private static Optional<String> search(@Nullable Pattern pattern, String text) {
        return Optional.ofNullable(pattern)
                .flatMap(given -> Crash.first(given, text))
                .map((MatchResult found) -> found.group(Math.min(1, found.groupCount())));
    }
}
