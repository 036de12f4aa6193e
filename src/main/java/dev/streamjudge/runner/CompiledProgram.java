package dev.streamjudge.runner;

import dev.streamjudge.language.Compilation;
import dev.streamjudge.language.Crash;
import dev.streamjudge.language.SharedProcess;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.Measurement;
import dev.streamjudge.sandbox.Scratch;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A program that is ready to run in its box, and the limits that hold for it.
 *
 * @param files the paths of the files that came with it
 * @param freshProcesses whether its runtime must be started anew for each test
 */
public record CompiledProgram(
        Box box,
        Toolchain toolchain,
        Compilation.Compiled compiled,
        TestLimits limits,
        Set<String> files,
        boolean freshProcesses) {
    Command command() {
        Command command = toolchain.command(box, compiled, limits.memoryMb());
        return freshProcesses ? command.forkedAt(null) : command;
    }

    Optional<SharedProcess> sharedProcess() {
        return freshProcesses
                ? Optional.empty()
                : toolchain
                        .sharedCommand(box, compiled, limits.memoryMb())
                        .map(command -> new SharedProcess(box, command, limits.forSharedProcess()));
    }

    /** Adds to a run's working folder what every run finds there. */
    Scratch scratchWith(Scratch offered) {
        Map<String, String> links = new HashMap<>();
        // At home a program is run in its own folder, and opens its data files from there.
        files.stream()
                .map(path -> path.replaceFirst("/.*", ""))
                .forEach(name -> links.put(name, box.programPath(name)));
        links.putAll(offered.links());
        // The original judge ran programs in the root folder, so many read "dev/stdin".
        links.put("dev", "/dev");
        return new Scratch(offered.files(), links);
    }

    @Nullable
    Crash crashOf(Measurement run) {
        return run.errors().isEmpty() ? null : toolchain.crash(run.errors()).orElse(null);
    }
}
