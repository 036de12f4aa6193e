package dev.streamjudge.language.jvm;

import dev.streamjudge.io.HostException;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.sandbox.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarFile;

/** Kotlin on the JVM. */
public final class Kotlin {
    private static final String COMPILER = "kotlin-compiler.jar";

    /** Where installers put the libraries, seen from the real {@code kotlinc}. */
    private static final List<String> LIBRARY_FOLDERS =
            List.of("../lib", "../libexec/lib", "../libexec/kotlin/lib", "/snap/kotlin/current/lib");

    private Kotlin() {}

    public static Optional<Toolchain> find(String tool, Toolchains toolchains) {
        return Host.findAll(tool)
                .flatMap(kotlinc -> LIBRARY_FOLDERS.stream().map(Host.realPath(kotlinc)::resolveSibling))
                .filter(folder -> Files.exists(folder.resolve(COMPILER)))
                .findFirst()
                .map(folder -> at(Host.realPath(folder), toolchains));
    }

    private static Toolchain at(Path libraries, Toolchains toolchains) {
        Path compiler = libraries.resolve(COMPILER);
        return new JvmToolchain(
                toolchains,
                version(compiler),
                KotlinCompileJob.class,
                List.of(compiler),
                new ClassPath(List.of(libraries.resolve("kotlin-stdlib.jar")), KotlinCompileJob.JAR));
    }

    private static String version(Path compiler) {
        try (JarFile jar = new JarFile(compiler.toFile())) {
            String release = jar.getManifest().getMainAttributes().getValue("Implementation-Version");
            return "Kotlin " + String.valueOf(release).replaceFirst("-release.*", "");
        } catch (IOException e) {
            throw new HostException("cannot read " + COMPILER, e);
        }
    }
}
