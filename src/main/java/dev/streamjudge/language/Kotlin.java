package dev.streamjudge.language;

import dev.streamjudge.io.HostException;
import dev.streamjudge.language.Language.Allowance;
import dev.streamjudge.sandbox.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarFile;

/** Kotlin on the JVM. */
final class Kotlin {
    static final Language LANGUAGE = new Language(
            "kotlin",
            "Kotlin",
            "(kt|kotlin)(/?jvm)?[\\d.]*",
            List.of("kt"),
            new Allowance(2, 1000, 2, 16),
            "fun main() = println(readLine()!!.split(\" \").map { it.toInt() }.sum())\n",
            "put the kotlinc of Kotlin's command-line compiler on the PATH",
            Kotlin::find,
            true,
            null);

    private static final String COMPILER = "kotlin-compiler.jar";

    /** Where installers put the libraries, seen from the real {@code kotlinc}. */
    private static final List<String> LIBRARY_FOLDERS =
            List.of("../lib", "../libexec/lib", "../libexec/kotlin/lib", "/snap/kotlin/current/lib");

    private Kotlin() {}

    private static Optional<Toolchain> find(Workshop workshop) {
        return Host.findAll("kotlinc")
                .flatMap(kotlinc -> LIBRARY_FOLDERS.stream().map(Host.realPath(kotlinc)::resolveSibling))
                .filter(folder -> Files.exists(folder.resolve(COMPILER)))
                .findFirst()
                .map(folder -> at(Host.realPath(folder), workshop));
    }

    private static Toolchain at(Path libraries, Workshop workshop) {
        Path compiler = libraries.resolve(COMPILER);
        return new JvmToolchain(
                workshop,
                version(compiler),
                KotlinCompileJob.class,
                List.of(compiler),
                box -> libraries.resolve("kotlin-stdlib.jar") + ":" + box.programPath(KotlinCompileJob.JAR));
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
