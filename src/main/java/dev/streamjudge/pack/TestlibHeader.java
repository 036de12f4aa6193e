package dev.streamjudge.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.language.Compilation;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.io.Digests;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.Deadline;
import dev.streamjudge.sandbox.Measurement;
import dev.streamjudge.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The user's copy of {@code testlib.h}. Compiling it takes longer than all else in preparing a problem. */
record TestlibHeader(StoredFile file) {
    static final String NAME = "testlib.h";

    /** Most of testlib is functions that a program never calls, and these drop them at once, which -O0 would not. */
    static final List<String> FLAGS = List.of("-Og", "-fwhole-program");

    /** Looks in a problem's folder and those above it, as far as {@code top}. */
    static Optional<TestlibHeader> find(Path problem, Path top) throws IOException {
        for (Path folder = problem; folder != null && folder.startsWith(top); folder = folder.getParent()) {
            for (Path file : List.of(folder.resolve(NAME), folder.resolve("third_party/testlib/" + NAME))) {
                // A link to a file of another name could have the compiler quote any file of the host.
                if (Files.isRegularFile(file) && file.toRealPath().endsWith(NAME)) {
                    return Optional.of(new TestlibHeader(StoredFile.at(file.toRealPath())));
                }
            }
        }
        return Optional.empty();
    }

    String text() {
        return PlainText.ofSettings(NAME, file);
    }

    /** Returns a folder with the header and its precompiled form, which is made in the sandbox like all else. */
    Path precompiled(Sandbox sandbox, Toolchain toolchain, String standard, Deadline deadline) {
        Path compiler = toolchain.cCompiler().orElseThrow();
        String text = text();
        List<String> inputs = List.of(
                Digests.hex(List.of(text)),
                compiler + " " + compiler.toFile().lastModified(),
                standard + FLAGS + sandbox.isConfined());
        // A name for each header, as the cache takes others of the same name for old versions.
        return sandbox.tools().folder("testlib" + inputs.get(0).substring(0, 8), inputs, folder -> {
            Files.writeString(folder.resolve(NAME), text);
            try (Box box = sandbox.open(toolchain.paths(), deadline)) {
                box.put(Map.of(NAME, text.getBytes(UTF_8)));
                Command command = Command.of(compiler.toString(), "-x", "c++-header", box.programPath(NAME), "-w")
                        .plus(standard, "-o", box.programPath(NAME + ".gch"))
                        .plus(FLAGS);
                Measurement run = box.build(command, Compilation.LIMITS);
                if (!run.succeeded()) {
                    throw new BrokenProblemException(NAME + " does not compile: "
                            + Compilation.Refused.of(run, box.programPath("")).summary());
                }
                Files.write(
                        folder.resolve(NAME + ".gch"),
                        Objects.requireNonNull(box.programFiles().get(NAME + ".gch")));
            }
        });
    }
}
