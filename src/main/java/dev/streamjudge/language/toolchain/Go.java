package dev.streamjudge.language.toolchain;

import dev.streamjudge.language.Compilation;
import dev.streamjudge.language.Compilation.Compiled;
import dev.streamjudge.language.Compilation.Refused;
import dev.streamjudge.language.Crash;
import dev.streamjudge.language.Installs;
import dev.streamjudge.language.ProgramFiles;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.Host;
import dev.streamjudge.sandbox.Measurement;
import dev.streamjudge.sandbox.ToolCache;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Go. Its standard library comes as source, so the usual packages are compiled once, and shared by all builds. */
public record Go(Path root, String version, ToolCache cache) implements Toolchain {
    private static final String FILE = "Main.go";
    private static final int ROOM_MB = 256;
    private static final List<String> USUAL_PACKAGES = List.of(
            "bufio", "bytes", "container/heap", "container/list", "fmt", "math/big", "sort", "strconv", "strings");

    /** Go writes to its cache, so each build gets one of its own, made of links to the shared one. */
    private static final String WITH_LINKED_CACHE =
            "test ! -d \"$0\" || cp -rs --no-preserve=mode \"$0\" \"$GOCACHE\" && exec \"$@\"";

    private static final Pattern PANIC = Pattern.compile("(?m)^(panic|fatal error): .*");
    private static final Pattern PLACE = Pattern.compile("Main\\.go:(\\d{1,9})");

    public static Optional<Toolchain> find(String tool, Toolchains toolchains) {
        return Installs.find(tool).map(found -> at(found, toolchains));
    }

    private static Toolchain at(Path found, Toolchains toolchains) {
        Path root = Host.realPath(Path.of(Installs.lastLine(Host.ask(found, "env", "GOROOT"))));
        String version = Installs.lastLine(Host.ask(found, "version")).replaceFirst(".* go(\\d\\S*) .*", "Go $1");
        return new Go(root, version, toolchains.sandbox().tools());
    }

    @Override
    public List<Path> paths() {
        // Debian keeps the sources apart from the tools.
        return Stream.concat(
                        Stream.of(root, Host.realPath(root.resolve("src")), Host.realPath(root.resolve("pkg/include"))),
                        library().stream())
                .toList();
    }

    private Optional<Path> library() {
        List<String> inputs = List.of(root.toString(), version, USUAL_PACKAGES.toString());
        return cache.optionalFolder("go", "Go's compiled packages", inputs, ROOM_MB, folder -> {
            Host.build(settings(Command.of(go(), "build").plus(USUAL_PACKAGES), folder.toString()), folder);
            Files.deleteIfExists(folder.resolve("trim.txt"));
        });
    }

    @Override
    public Compilation compile(Box box, ProgramFiles program) {
        String entry = program.freeName(FILE);
        box.put(program.withEntryAs(entry));
        String library = library().map(Path::toString).orElse("");
        Command build = Command.of("/bin/sh", "-c", WITH_LINKED_CACHE, library, go(), "build")
                .plus("-buildmode=exe", "-o", box.programPath("Main"), box.programPath(entry))
                .plus(program.otherSources().stream().map(box::programPath).toList());
        Measurement run = box.build(settings(build, box.scratchPath() + "/cache"), Compilation.LIMITS);
        return run.succeeded() ? new Compiled("Main", List.of()) : Refused.of(run, box.programPath(""));
    }

    private Command settings(Command command, String cacheFolder) {
        return command.with("GOROOT", root.toString())
                .with("GOCACHE", cacheFolder)
                .with("GOENV", "off")
                .with("GOFLAGS", "")
                .with("GO111MODULE", "off")
                .with("GOTOOLCHAIN", "local")
                .with("CGO_ENABLED", "0")
                .with("GOMAXPROCS", "2");
    }

    private String go() {
        return root.resolve("bin/go").toString();
    }

    @Override
    public Command command(Box box, Compiled program, int memoryMb) {
        // Idle processors would collect garbage, and that time would count.
        return Command.of(box.programPath(program.entry())).with("GOMAXPROCS", "1");
    }

    @Override
    public Optional<Crash> crash(String errors) {
        return Crash.first(PANIC, errors)
                .map(panic -> new Crash(
                        panic.group(),
                        Crash.line(Crash.first(PLACE, errors.substring(panic.end()))),
                        panic.group().contains("out of memory")));
    }
}
