package dev.streamjudge.language.toolchain;

import dev.streamjudge.language.Compilation;
import dev.streamjudge.language.Compilation.Compiled;
import dev.streamjudge.language.Compilation.Refused;
import dev.streamjudge.language.Crash;
import dev.streamjudge.language.Installs;
import dev.streamjudge.language.ProgramFiles;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.Host;
import dev.streamjudge.sandbox.Measurement;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** Rust. A file does not tell its edition, so they are tried in turn. */
public record Rust(Path compiler, Path linker, String version) implements Toolchain {
    private static final String FILE = "Main.rs";
    private static final List<String> OTHER_EDITIONS = List.of("2018", "2024", "2015");
    private static final Pattern PANIC = Pattern.compile("panicked at (?:'(.*)', .*|.*\\n(.*))");
    private static final Pattern PLACE = Pattern.compile("Main\\.rs:(\\d{1,9})");

    public static Optional<Toolchain> find(String tool, Toolchains toolchains) {
        return Installs.find(tool).flatMap(rustc -> Installs.find("gcc").map(gcc -> at(rustc, gcc)));
    }

    private static Toolchain at(Path found, Path gcc) {
        Path compiler = Path.of(Installs.lastLine(Host.ask(found, "--print", "sysroot")), "bin", "rustc");
        String version = Installs.lastLine(Host.ask(compiler, "--version")).replaceFirst(" \\(.*", "");
        return new Rust(Host.realPath(compiler), Host.realPath(gcc), version);
    }

    @Override
    public List<Path> paths() {
        return Installs.beside(compiler, "lib");
    }

    @Override
    public Compilation compile(Box box, ProgramFiles program) {
        box.put(program.withEntryAs(FILE));
        Measurement first = build(box, "2021");
        boolean built = first.succeeded()
                || (first.ending() instanceof Measurement.Exited
                        && OTHER_EDITIONS.stream()
                                .anyMatch(edition -> build(box, edition).succeeded()));
        return built ? new Compiled("Main", List.of()) : Refused.of(first, box.programPath(""));
    }

    private Measurement build(Box box, String edition) {
        return box.build(
                Command.of(compiler.toString(), "--edition", edition, "-O", "-A", "warnings", "-C", "linker=" + linker)
                        .plus("-o", box.programPath("Main"), box.programPath(FILE)),
                Compilation.LIMITS);
    }

    @Override
    public Command command(Box box, Compiled program, int memoryMb) {
        return Command.of(box.programPath(program.entry()));
    }

    @Override
    public Optional<Crash> crash(String errors) {
        if (errors.contains("memory allocation of ")) {
            return Optional.of(new Crash("an allocation failed", OptionalInt.empty(), true));
        }
        return Crash.first(PANIC, errors)
                .map(panic -> new Crash(
                        "a panic: " + panic.group(panic.group(1) != null ? 1 : 2),
                        Crash.line(Crash.first(PLACE, panic.group())),
                        false));
    }
}
