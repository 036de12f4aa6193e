package dev.streamjudge.language.jvm;

import dev.streamjudge.language.Compilation;
import dev.streamjudge.language.Compilation.Compiled;
import dev.streamjudge.language.Crash;
import dev.streamjudge.language.ProgramFiles;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Command;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A language whose compiler and programs run on the JVM that we run on. */
final class JvmToolchain implements Toolchain {
    /** A JVM starts for each test, and would spend a quarter of that start compiling code that it never runs again. */
    private static final List<String> QUICK_START = List.of(
            "-XX:Tier3InvocationThreshold=3000",
            "-XX:Tier3MinInvocationThreshold=1500",
            "-XX:Tier3CompileThreshold=15000",
            "-XX:+DisableAttachMechanism");

    private final Toolchains toolchains;
    private final String version;
    private final List<Path> paths;
    private final WarmCompilers compilers;
    private final ClassPath classPath;

    /**
     * Starts nothing yet.
     *
     * @param compilerJars are given to the job; boxes see the folders that hold them
     */
    JvmToolchain(
            Toolchains toolchains,
            String version,
            Class<? extends CompileServer> job,
            List<Path> compilerJars,
            ClassPath classPath) {
        this.toolchains = toolchains;
        this.version = version;
        this.paths = Stream.concat(Jvm.paths().stream(), compilerJars.stream().map(Path::getParent))
                .toList();
        this.compilers = new WarmCompilers(toolchains, paths, job, compilerJars);
        this.classPath = classPath;
    }

    @Override
    public String version() {
        return version;
    }

    @Override
    public List<Path> paths() {
        return Stream.concat(paths.stream(), classArchive().stream()).toList();
    }

    @Override
    public Compilation compile(Box box, ProgramFiles program) {
        box.put(program.namedFiles());
        return compilers.compile(box, program);
    }

    @Override
    public Command command(Box box, Compiled program, int memoryMb) {
        return java(memoryMb).plus("-cp", classPath.in(box), program.entry());
    }

    @Override
    public Optional<Command> sharedCommand(Box box, Compiled program, int memoryMb) {
        return toolchains.usesFastPaths()
                ? SharedClasses.of(classPath.classes(box), program.entry())
                        .map(classes -> SharedJvm.install(box, java(memoryMb), classPath, classes, program.entry()))
                : Optional.empty();
    }

    @Override
    public int overheadMb() {
        return Jvm.OVERHEAD_MB;
    }

    @Override
    public Optional<Crash> crash(String errors) {
        return Jvm.crash(errors);
    }

    private Command java(int memoryMb) {
        return Jvm.program(memoryMb)
                .plus(toolchains.usesFastPaths() ? QUICK_START : List.of())
                .plus(classArchive().map(file -> "-XX:SharedArchiveFile=" + file).stream()
                        .toList());
    }

    private Optional<Path> classArchive() {
        return toolchains.usesFastPaths() ? ClassArchive.of(toolchains.sandbox().tools()) : Optional.empty();
    }
}
