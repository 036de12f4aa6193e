package dev.streamjudge.language.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Judges;
import dev.streamjudge.language.Compilation;
import dev.streamjudge.language.Languages;
import dev.streamjudge.language.ProgramFiles;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Deadline;
import dev.streamjudge.sandbox.Host;
import dev.streamjudge.sandbox.ToolCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GccTest {
    /** Stands in for conda's GCC, by using the files that that one keeps outside lib, libexec and include. */
    private static final String WITH_OWN_SYSROOT = """
            #!/bin/sh
            [ "$1" != -dumpmachine ] || exec echo own-linux
            bin=${0%/*}
            "$bin/own-linux-as" && "$bin/own-linux-ld" && exec gcc -I "$bin/../own-linux/sysroot" "$@"
            """;

    /** In a box, it also lists a right program's headers. GCC marks a precompiled one that it accepts with "!". */
    private static final String LISTING_HEADERS = """
            #!/bin/sh
            g++ "$@" && { [ "$1" != -o ] || g++ "$@" -H -fsyntax-only 2>/program/headers; }
            """;

    @Test
    void aCompilerSeesItsOwnLibraryAssemblerAndLinker(@TempDir Path prefix) throws IOException {
        Path bin = Files.createDirectory(prefix.resolve("bin"));
        Path compiler = script(bin.resolve("own-linux-gcc"), WITH_OWN_SYSROOT);
        script(bin.resolve("own-linux-as"), "#!/bin/sh\n");
        script(bin.resolve("own-linux-ld"), "#!/bin/sh\n");
        Path sysroot = Files.createDirectories(prefix.resolve("own-linux/sysroot"));
        Files.writeString(sysroot.resolve("own.h"), "int main(void) { return 0; }\n");

        Toolchain gcc = Gcc.find(compiler.toString(), Judges.TOOLCHAINS).orElseThrow();
        try (Box box = open(gcc.paths())) {
            assertThat(gcc.compile(box, ProgramFiles.of("#include <own.h>\n")))
                    .isInstanceOf(Compilation.Compiled.class);
        }
    }

    @Test
    void precompiledHeadersAreUsedAndChangeNoResult(@TempDir Path folder) throws IOException {
        Path compiler = script(Files.createDirectory(folder.resolve("bin")).resolve("g++"), LISTING_HEADERS);
        ToolCache cache = new ToolCache(folder.resolve("cache"), Assertions::fail);
        Gcc quick = cpp(compiler, cache, true);
        Gcc plain = cpp(compiler, cache, false);
        String right = "#include <limits>\nint main() { return std::numeric_limits<int>::digits; }\n";
        String forgetful = right.replace("<limits>", "<cstdio>");
        String wrong = "#include <limits>\nnamespace std { struct numeric_limits {}; }\n";

        assertThat(compile(quick, right).usedHeader()).isFalse();
        Outcome second = compile(quick, right);
        Outcome expected = compile(plain, right);

        assertThat(second.usedHeader()).isTrue();
        assertThat(expected.usedHeader()).isFalse();
        assertThat(second.compilation())
                .isInstanceOf(Compilation.Compiled.class)
                .isEqualTo(expected.compilation());
        for (String source : List.of(forgetful, wrong)) {
            assertThat(compile(quick, source).compilation())
                    .isInstanceOf(Compilation.Refused.class)
                    .isEqualTo(compile(plain, source).compilation());
        }
    }

    @Test
    void aProgramCompilesThoughItsHeaderIsGone(@TempDir Path folder) {
        Path compiler = Host.realPath(Host.find("g++").orElseThrow());
        Gcc gcc = cpp(compiler, new ToolCache(folder, Assertions::fail), true);
        ProgramFiles program = ProgramFiles.of("#include <limits>\nint main() {}\n");

        // This box does not see the cache, so the set that is built for the second program is missing in it.
        try (Box box = open(List.of())) {
            gcc.compile(box, program);
            assertThat(gcc.compile(box, program))
                    .isInstanceOfSatisfying(
                            Compilation.Compiled.class,
                            compiled -> assertThat(compiled.notes()).isEmpty());
        }
        assertThat(folder).isDirectoryRecursivelyContaining("glob:**.gch");
    }

    private record Outcome(Compilation compilation, boolean usedHeader) {}

    private static Gcc cpp(Path compiler, ToolCache cache, boolean usesFastPaths) {
        Toolchains toolchains = new Toolchains(Languages.builtIn(), Judges.TOOLCHAINS.sandbox(), usesFastPaths);
        return new Gcc(toolchains, () -> cache, compiler, GccDialects.CPP);
    }

    private static Outcome compile(Gcc gcc, String source) {
        try (Box box = open(gcc.paths())) {
            Compilation compilation = gcc.compile(box, ProgramFiles.of(source));
            byte[] listed = box.programFiles().getOrDefault("headers", new byte[0]);
            return new Outcome(compilation, new String(listed, UTF_8).startsWith("! "));
        }
    }

    private static Box open(List<Path> paths) {
        return Judges.TOOLCHAINS.sandbox().open(paths, new Deadline(Duration.ofMinutes(2)));
    }

    static Path script(Path file, String text) throws IOException {
        return Files.setPosixFilePermissions(
                Files.writeString(file, text), PosixFilePermissions.fromString("rwxr-xr-x"));
    }
}
