package dev.streamjudge.language.jvm;

import dev.streamjudge.language.Toolchain;
import dev.streamjudge.language.Toolchains;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;

/** Java, on the JDK that we run on. */
public final class Java {
    private Java() {}

    public static Optional<Toolchain> find(String tool, Toolchains toolchains) {
        String version = "Java " + System.getProperty("java.version");
        return Files.exists(Jvm.HOME.resolve("bin").resolve(tool))
                ? Optional.of(new JvmToolchain(
                        toolchains, version, JavaCompileJob.class, List.of(), new ClassPath(List.of(), "")))
                : Optional.empty();
    }
}
