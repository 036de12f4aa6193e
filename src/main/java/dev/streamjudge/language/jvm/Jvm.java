package dev.streamjudge.language.jvm;

import dev.streamjudge.language.Crash;
import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.Host;
import dev.streamjudge.sandbox.ToolCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The JVM that we run on, as Java and Kotlin programs get it. */
final class Jvm {
    static final Path HOME = Host.realPath(Path.of(System.getProperty("java.home")));

    private static final int YOUNG_MB = 48;

    /** The young generation and the JVM itself. The old generation alone is as large as the limit. */
    static final int OVERHEAD_MB = YOUNG_MB + 80;

    private static final int MAX_STACK_MB = 1024;
    private static final Pattern UNCAUGHT = Pattern.compile(
            "(?m)^(?:.*Exception in thread \"[^\"\\n]*\"|Caused by:|Exception:) (?:java\\.\\w+\\.)?(.*)");
    private static final Pattern FRAME = Pattern.compile("\\(Main\\.(?:java|kt):(\\d{1,9})\\)");

    private Jvm() {}

    /** Returns the JDK and, where a distribution keeps its settings elsewhere, those too. */
    static List<Path> paths() {
        try (Stream<Path> settings = Files.walk(HOME.resolve("conf"))) {
            return Stream.concat(
                            Stream.of(HOME),
                            Stream.concat(settings, Stream.of(HOME.resolve("lib/jvm.cfg")))
                                    .filter(Files::isRegularFile)
                                    .map(Host::realPath)
                                    .filter(file -> !file.startsWith(HOME))
                                    .map(file -> file.startsWith("/etc")
                                            ? Path.of("/etc").resolve(file.getName(1))
                                            : file))
                    .distinct()
                    .toList();
        } catch (IOException e) {
            return List.of(HOME);
        }
    }

    /** Returns the start of a command line that behaves alike on every machine. */
    static Command java() {
        return Command.of(HOME.resolve("bin/java").toString(), "-XX:+UseSerialGC", "-XX:ActiveProcessorCount=2")
                .plus("-XX:-UsePerfData", "-Xlog:disable", "-XX:+DisplayVMOutputToStderr", "-Dfile.encoding=UTF-8");
    }

    static Command program(int memoryMb) {
        String heap = (memoryMb + YOUNG_MB) + "m";
        return java().plus("-Xms" + heap, "-Xmx" + heap, "-Xmn" + YOUNG_MB + "m")
                .plus("-Xss" + Math.min(memoryMb, MAX_STACK_MB) + "m", "-XX:MaxJavaStackTraceDepth=100")
                // Or else a stack overflow makes the JVM search every frame, with as much memory again.
                .plus("-XX:StackReservedPages=0")
                .plus("-DONLINE_JUDGE=1", "-DBOJ=1");
    }

    /** Returns the files of classes of ours, with their nested ones, that are to run in a box. */
    static Map<String, byte[]> classFiles(Class<?>... classes) {
        return Stream.of(classes)
                .flatMap(type -> Stream.of(type.getNestMembers()))
                .map(type -> type.getName().replace('.', '/') + ClassPath.CLASS_FILE)
                .collect(Collectors.toMap(name -> name, name -> ToolCache.resource(Jvm.class, "/" + name)));
    }

    /** Takes the deepest cause, which is where the program went wrong. */
    static Optional<Crash> crash(String errors) {
        if (!errors.contains("Exception in thread \"")
                && !errors.contains("thrown from the UncaughtExceptionHandler")) {
            return Optional.empty();
        }
        return Crash.last(UNCAUGHT, errors).map(thrown -> {
            Optional<MatchResult> frame =
                    Crash.first(FRAME, errors.substring(thrown.end())).or(() -> Crash.first(FRAME, errors));
            return new Crash(thrown.group(1), Crash.line(frame), thrown.group(1).startsWith("OutOfMemoryError"));
        });
    }
}
