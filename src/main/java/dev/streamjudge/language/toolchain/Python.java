package dev.streamjudge.language.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** CPython and PyPy. */
public record Python(Path interpreter, String version, boolean forks) implements Toolchain {
    private static final String FILE = "Main.py";

    private static final String DESCRIBE = """
            import sys
            version = sys.implementation.version
            print(sys.executable, sys.implementation.name, "%d.%d.%d" % version[:3], sep="\\t")
            """;

    private static final String CHECK_SYNTAX = """
            import sys, traceback
            try:
                compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                line = getattr(error, "lineno", None) or 1
                print("Main.py:%d: %s: %s" % (line, type(error).__name__, getattr(error, "msg", error)), file=sys.stderr)
                sys.exit("".join(traceback.format_exception_only(type(error), error)))
            """;

    private static final byte[] BEFORE_FORK = ToolCache.resource(Python.class, "sitecustomize.py");

    private static final String SITE = ".site";
    private static final Pattern CODING_LINE = Pattern.compile("\\A((?:.*\\R)??\\h*#.*?coding[:=]\\h*)[-\\w.]+");
    private static final Pattern TRACEBACK = Pattern.compile("(?m)^Traceback \\(most recent call last\\):$");
    private static final Pattern FRAME = Pattern.compile("Main\\.py\", line (\\d{1,9})");
    private static final Pattern EXCEPTION = Pattern.compile("(?m)^(?!Traceback )[\\w.]+(: .*)?$");

    public static Optional<Toolchain> find(String tool, Toolchains toolchains) {
        return Installs.find(tool).map(found -> {
            String[] facts =
                    Installs.lastLine(Host.ask(found, "-I", "-c", DESCRIBE)).split("\t", -1);
            String version = (facts[1].equals("pypy") ? "PyPy " : "CPython ") + facts[2];
            return new Python(Host.realPath(Path.of(facts[0])), version, toolchains.usesFastPaths());
        });
    }

    @Override
    public List<Path> paths() {
        return Installs.beside(
                interpreter, "lib", "bin/libpypy3-c.so", "bin/lib" + interpreter.getFileName() + "-c.so");
    }

    @Override
    public Compilation compile(Box box, ProgramFiles program) {
        Map<String, byte[]> files = program.withEntryAs(FILE);
        files.replaceAll((path, text) -> path.endsWith(".py") ? declaredAsUtf8(text) : text);
        files.put(SITE + "/sitecustomize.py", BEFORE_FORK);
        // Another file of the program may have the name of a standard module.
        List<String> imports = program.files().size() == 1 ? LeadingImports.of(program.entryText()) : List.of();
        files.put(SITE + "/imports", String.join(" ", imports).getBytes(UTF_8));
        box.put(files);
        return new Compiled(FILE, List.of());
    }

    /** Whatever its first lines declare, a source reaches us as text and is saved as UTF-8. */
    private static byte[] declaredAsUtf8(byte[] source) {
        return CODING_LINE
                .matcher(new String(source, UTF_8))
                .replaceFirst("$1utf-8")
                .getBytes(UTF_8);
    }

    @Override
    public Optional<Refused> checkSyntax(Box box) {
        Measurement check = box.build(start().plus("-c", CHECK_SYNTAX, box.programPath(FILE)), Compilation.LIMITS);
        if (check.succeeded()) {
            return Optional.empty();
        }
        Refused refused = Refused.of(check, box.programPath(""));
        String firstLine = refused.diagnostics().lines().findFirst().orElse(refused.summary());
        return Optional.of(new Refused(firstLine, refused.diagnostics()));
    }

    @Override
    public Command command(Box box, Compiled program, int memoryMb) {
        String script = box.programPath(program.entry());
        return forks
                ? start().with("PYTHONPATH", box.programPath(SITE)).plus(script).forkedAt(script)
                : start().plus(script);
    }

    private Command start() {
        return Command.of(interpreter.toString(), "-s", "-B", "-W", "ignore")
                .with("PYTHONUTF8", "1")
                .with("PYTHONHASHSEED", "0")
                // Since 3.11 an integer of over 4,300 digits cannot be printed, which older solutions do.
                .with("PYTHONINTMAXSTRDIGITS", "0")
                // PyPy would size this by the processor's cache, and so use more memory on a larger machine.
                .with("PYPY_GC_NURSERY", "4MB");
    }

    @Override
    public Optional<Crash> crash(String errors) {
        Optional<MatchResult> frame = Crash.last(FRAME, errors);
        return frame.or(() -> Crash.last(TRACEBACK, errors))
                .flatMap(place ->
                        Crash.first(EXCEPTION, errors.substring(place.start()).replaceFirst(".*", "")))
                .map(found -> new Crash(
                        found.group(), Crash.line(frame), found.group().startsWith("MemoryError")));
    }
}
