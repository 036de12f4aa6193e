package dev.streamjudge.language.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.language.Compilation;
import dev.streamjudge.language.ProgramFiles.SharedHeader;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.Deadline;
import dev.streamjudge.sandbox.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Headers that many of a problem's own programs include, such as {@code testlib.h}, each compiled once.
 *
 * @param compilerPaths what a box must see to run the compiler
 * @param usualFlags those with which the programs are compiled first
 */
record SharedHeaders(Sandbox sandbox, Path compiler, List<Path> compilerPaths, List<String> usualFlags) {
    private static final String FOLDER = ".shared";
    private static final int ROOM_MB = 128;

    /** Puts the header into a box, and returns the flags with which a program finds it there. */
    List<String> install(SharedHeader shared, Box box) {
        List<String> flags = new ArrayList<>();
        precompile(shared, box.deadline()).ifPresent(folder -> flags.addAll(List.of("-I", folder.toString())));
        box.put(Map.of(FOLDER + "/" + shared.name(), shared.text().getBytes(UTF_8)));
        flags.addAll(List.of("-I", box.programPath(FOLDER)));
        flags.addAll(shared.flags());
        return flags;
    }

    /** Returns a folder with the compiled header. It is somebody's code, so it is compiled in a box. */
    Optional<Path> precompile(SharedHeader shared, Deadline deadline) {
        List<String> flags = new ArrayList<>(usualFlags);
        flags.addAll(shared.flags());
        List<String> inputs = List.of(
                shared.text(), compiler + " " + compiler.toFile().lastModified(), flags + " " + sandbox.isConfined());
        // A name for each header, as the cache takes others of the same name for old versions.
        String name = shared.name() + Integer.toHexString(shared.text().hashCode());
        String title = "a precompiled " + shared.name();
        return sandbox.tools().optionalFolder(name, title, inputs, ROOM_MB, folder -> {
            String compiled = shared.name() + ".gch";
            try (Box box = sandbox.open(compilerPaths, deadline)) {
                box.put(Map.of(shared.name(), shared.text().getBytes(UTF_8)));
                Command command = Command.of(compiler.toString(), "-x", "c++-header", box.programPath(shared.name()))
                        .plus("-w", "-o", box.programPath(compiled))
                        .plus(flags);
                // If it fails, each program compiles the header's text, and so reports what is wrong with it.
                if (box.build(command, Compilation.LIMITS).succeeded()) {
                    Files.write(
                            folder.resolve(compiled),
                            Objects.requireNonNull(box.programFiles().get(compiled)));
                }
            }
        });
    }
}
