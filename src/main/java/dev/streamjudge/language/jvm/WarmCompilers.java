package dev.streamjudge.language.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.io.HostException;
import dev.streamjudge.language.Compilation;
import dev.streamjudge.language.Compilation.Compiled;
import dev.streamjudge.language.Compilation.Refused;
import dev.streamjudge.language.ProgramFiles;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.Deadline;
import dev.streamjudge.sandbox.RunLimits;
import dev.streamjudge.sandbox.Scratch;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.Collectors;

/**
 * Compilers on the JVM that stay running, each in a box of its own in which no submission ever runs. A job's files
 * are in a scratch folder that the next job does not see.
 */
final class WarmCompilers {
    /** Bounds what a compiler can leak. */
    private static final int JOBS_PER_COMPILER = 300;

    /** Twice the usual time, as a job may include the compiler's own warm-up. */
    private static final RunLimits LIMITS = new RunLimits(
            2 * Compilation.LIMITS.cpuMs(),
            Compilation.LIMITS.idleMs(),
            Compilation.LIMITS.memoryMb(),
            Compilation.LIMITS.stackMb(),
            RunLimits.MAX_OUTPUT_BYTES);

    private record Compiler(Box box, int jobsDone) {}

    private final Toolchains toolchains;
    private final List<Path> paths;
    private final Class<? extends CompileServer> job;
    private final List<Path> libraries;
    private final Deque<Compiler> idle = new ConcurrentLinkedDeque<>();

    WarmCompilers(Toolchains toolchains, List<Path> paths, Class<? extends CompileServer> job, List<Path> libraries) {
        this.toolchains = toolchains;
        this.paths = paths;
        this.job = job;
        this.libraries = libraries;
    }

    /** Compiles a program, and puts the classes into a submission's box. */
    Compilation compile(Box target, ProgramFiles program) {
        Compiler warm = idle.poll();
        if (warm != null) {
            try {
                Optional<Compilation> compilation = compile(warm, target, program);
                if (compilation.isPresent()) {
                    return compilation.get();
                }
            } catch (HostException e) {
                // An earlier job may have damaged this compiler, so try again with a new one.
            }
        }
        return compile(start(target.deadline()), target, program)
                .orElseGet(() -> Refused.of(
                        "compiling takes more than " + LIMITS.cpuMs() / 1000 + " s or " + LIMITS.memoryMb() + " MB"));
    }

    private Optional<Compilation> compile(Compiler compiler, Box target, ProgramFiles program) {
        boolean reusable = false;
        try {
            compiler.box().setDeadline(target.deadline());
            Map<String, byte[]> files = new HashMap<>(
                    Map.of(CompileServer.SOURCE, program.entryText().getBytes(UTF_8)));
            program.otherSources()
                    .forEach(path -> files.put(
                            CompileServer.OTHER_SOURCES + "/" + path,
                            Objects.requireNonNull(program.files().get(path))));
            if (compiler.box().askDaemon(Scratch.of(files), LIMITS).isEmpty()) {
                return Optional.empty();
            }
            Compilation compilation = collect(compiler.box().scratchFiles(), target);
            reusable = toolchains.usesFastPaths() && compiler.jobsDone() + 1 < JOBS_PER_COMPILER;
            return Optional.of(compilation);
        } finally {
            if (reusable) {
                idle.push(new Compiler(compiler.box(), compiler.jobsDone() + 1));
            } else {
                compiler.box().close();
            }
        }
    }

    private static Compilation collect(Map<String, byte[]> files, Box target) {
        if (!files.containsKey(CompileServer.MAIN_CLASS)) {
            return Refused.of(text(files, CompileServer.DIAGNOSTICS));
        }
        String prefix = CompileServer.CLASSES + "/";
        target.put(files.entrySet().stream()
                .filter(file -> file.getKey().startsWith(prefix))
                .collect(Collectors.toMap(file -> file.getKey().substring(prefix.length()), Map.Entry::getValue)));
        return new Compiled(
                text(files, CompileServer.MAIN_CLASS),
                text(files, CompileServer.NOTES).lines().toList());
    }

    private static String text(Map<String, byte[]> files, String name) {
        return new String(files.getOrDefault(name, new byte[0]), StandardCharsets.UTF_8).strip();
    }

    private Compiler start(Deadline deadline) {
        Box box = toolchains.sandbox().open(paths, deadline);
        try {
            box.put(Jvm.classFiles(CompileServer.class, job));
            List<String> jars = libraries.stream().map(Path::toString).toList();
            Command command = Jvm.java()
                    .plus("-XX:TieredStopAtLevel=1", "-Xmx1500m", "-Xss256m", "-Djava.io.tmpdir=" + box.scratchPath())
                    .plus(
                            "-cp",
                            box.programPath("")
                                    + jars.stream().map(jar -> ":" + jar).collect(Collectors.joining()))
                    .plus(job.getName(), box.scratchPath())
                    .plus(jars);
            if (box.startDaemon(command, LIMITS).isEmpty()) {
                throw new HostException(command.arguments().get(0) + " did not start");
            }
            return new Compiler(box, 0);
        } catch (RuntimeException e) {
            box.close();
            throw e;
        }
    }
}
