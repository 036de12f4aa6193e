package dev.streamjudge.language.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Judges;
import dev.streamjudge.language.Compilation;
import dev.streamjudge.language.ProgramFiles;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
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

    @Test
    void aCompilerSeesItsOwnLibraryAssemblerAndLinker(@TempDir Path prefix) throws IOException {
        Path bin = Files.createDirectory(prefix.resolve("bin"));
        Path compiler = script(bin.resolve("own-linux-gcc"), WITH_OWN_SYSROOT);
        script(bin.resolve("own-linux-as"), "#!/bin/sh\n");
        script(bin.resolve("own-linux-ld"), "#!/bin/sh\n");
        Path sysroot = Files.createDirectories(prefix.resolve("own-linux/sysroot"));
        Files.writeString(sysroot.resolve("own.h"), "int main(void) { return 0; }\n");

        Toolchain gcc = Gcc.find(compiler.toString(), Judges.TOOLCHAINS).orElseThrow();
        try (Box box = Judges.TOOLCHAINS.sandbox().open(gcc.paths(), new Deadline(Duration.ofMinutes(2)))) {
            assertThat(gcc.compile(box, ProgramFiles.of("#include <own.h>\n")))
                    .isInstanceOf(Compilation.Compiled.class);
        }
    }

    private static Path script(Path file, String text) throws IOException {
        return Files.setPosixFilePermissions(
                Files.writeString(file, text), PosixFilePermissions.fromString("rwxr-xr-x"));
    }
}
