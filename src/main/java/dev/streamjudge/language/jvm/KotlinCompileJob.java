package dev.streamjudge.language.jvm;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Compiles Kotlin with the compiler on the class path, which also finds the main class. */
final class KotlinCompileJob extends CompileServer {
    static final String JAR = "Main.jar";

    private final Path standardLibrary;

    private KotlinCompileJob(String folder, String compilerJar) {
        super(folder);
        this.standardLibrary = Path.of(compilerJar).resolveSibling("kotlin-stdlib.jar");
    }

    public static void main(String[] arguments) throws Exception {
        // Keeps the compiler's view of the libraries from one job to the next.
        System.setProperty("kotlin.environment.keepalive", "true");
        new KotlinCompileJob(arguments[0], arguments[1]).serve();
    }

    @Override
    void compile(String source, Path classes) throws Exception {
        Path file = Files.writeString(folder.resolve("Main.kt"), source);
        Path jar = classes.resolve(JAR);
        String[] options = {
            file.toString(),
            "-d",
            jar.toString(),
            "-cp",
            standardLibrary.toString(),
            "-no-stdlib",
            "-no-reflect",
            "-nowarn",
            // Plain classes load sooner than method handles link.
            "-Xstring-concat=inline",
            "-Xlambdas=class",
            "-Xsam-conversions=class",
            "-Xdisable-default-scripting-plugin"
        };
        String[] arguments = Stream.concat(otherSources().stream().map(Path::toString), Stream.of(options))
                .toArray(String[]::new);
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        Class<?> compiler = Class.forName("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler");
        Object result = compiler.getMethod("exec", PrintStream.class, String[].class)
                .invoke(
                        compiler.getConstructor().newInstance(),
                        new PrintStream(messages, true, StandardCharsets.UTF_8),
                        arguments);
        if (!result.toString().equals("OK")) {
            refuse(messages.toString(StandardCharsets.UTF_8)
                    .replace(folder + "/" + OTHER_SOURCES + "/", "")
                    .replace(folder + "/", ""));
            return;
        }
        try (JarFile built = new JarFile(jar.toFile())) {
            String mainClass = built.getManifest().getMainAttributes().getValue("Main-Class");
            if (mainClass == null && built.getEntry("MainKt.class") != null && source.contains("fun main")) {
                // The compiler names none where there are several.
                mainClass = "MainKt";
            }
            if (mainClass == null) {
                refuse("error: there is no function main");
            } else {
                accept(mainClass, mainClass.equals("MainKt") ? List.of() : List.of("ran the class " + mainClass));
            }
        }
    }
}
