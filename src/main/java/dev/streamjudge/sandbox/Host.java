package dev.streamjudge.sandbox;

import com.sun.security.auth.module.UnixSystem;
import dev.streamjudge.io.HostException;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds and runs the machine's own tools, outside any sandbox. Nothing that was submitted may come here. */
public final class Host {
    private Host() {}

    /** Returns the first program of this name on the {@code PATH}. */
    public static Optional<Path> find(String name) {
        return findAll(name).findFirst();
    }

    /** Returns each program of this name on the {@code PATH}, or the one at an absolute path. */
    public static Stream<Path> findAll(String name) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .filter(folder -> folder.startsWith("/"))
                .map(folder -> Path.of(folder).resolve(name))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file));
    }

    public static Path realPath(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            throw new HostException("cannot resolve " + path, e);
        }
    }

    /** Runs a tool to its end and returns what it printed. */
    public static String ask(Path tool, String... arguments) {
        return run(Command.of(tool.toString()).plus(arguments), Path.of("/"));
    }

    /** Runs a compiler in a folder, which gets its temporary files too. So it needs room on one disk only. */
    public static void build(Command command, Path folder) {
        run(command.with("TMPDIR", folder.toString()), folder);
    }

    /** Runs a command in a folder, with its variables added to ours, and returns what it printed. */
    public static String run(Command command, Path folder) {
        List<String> arguments = command.arguments();
        ProcessBuilder builder = new ProcessBuilder(arguments)
                .directory(folder.toFile())
                .redirectInput(Redirect.from(new File("/dev/null")))
                .redirectErrorStream(true);
        Map<String, String> environment = builder.environment();
        // These would change a JVM's flags, and make it say so.
        environment.keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        environment.putAll(command.environment());
        try {
            Process process = builder.start();
            String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
            if (process.onExit().join().exitValue() != 0) {
                throw new HostException(arguments.get(0) + " failed: "
                        + printed.lines().findFirst().orElse("status " + process.exitValue()));
            }
            return printed;
        } catch (IOException e) {
            throw new HostException("cannot run " + arguments.get(0), e);
        }
    }

    public static long userId() {
        try {
            return ((Number) Files.getAttribute(Path.of("/proc/self"), "unix:uid")).longValue();
        } catch (IOException e) {
            return new UnixSystem().getUid();
        }
    }
}
