package dev.streamjudge.language.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.language.Compilation;
import dev.streamjudge.language.Compilation.Compiled;
import dev.streamjudge.language.Compilation.Refused;
import dev.streamjudge.language.Crash;
import dev.streamjudge.language.Installs;
import dev.streamjudge.language.ProgramFiles;
import dev.streamjudge.language.ProgramFiles.SharedHeader;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.Deadline;
import dev.streamjudge.sandbox.Host;
import dev.streamjudge.sandbox.Measurement;
import dev.streamjudge.sandbox.ToolCache;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** C and C++. A file's ending does not tell its standard, so the usual ones are tried in turn. */
public final class Gcc implements Toolchain {
    private static final List<String> FLAGS = List.of("-O2", "-DONLINE_JUDGE", "-DBOJ");

    /** GCC 14 made errors of six things that the original judge's compiler only warned about, such as implicit int. */
    private static final List<String> LENIENT_C = List.of("-fpermissive");

    /** GCC 15 and later refuse an error in a template that is never used, as in a pasted library. */
    private static final Pattern CHECKS_UNUSED_TEMPLATES = Pattern.compile("GCC (1[5-9]|[2-9]\\d)\\.");

    /** Nothing is optimised at link time, and without the plugin for that gold writes the same file sooner. */
    private static final List<String> QUICK_LINKER = List.of("-fuse-ld=gold", "-fno-use-linker-plugin");

    private static final Pattern ABORT_MESSAGE = Pattern.compile(
            "(?m)^terminate called after throwing an instance of '(.*)'(?:\\n +what\\(\\): +(.*))?|: (Assertion .* failed)");
    /** The linker cannot place an array of over 2 GB, and one with initial values is written into the program. */
    private static final Pattern HUGE_ARRAY = Pattern.compile(
            "relocation (truncated to fit|overflow)|File size limit exceeded|failed to convert GOTPCREL");

    private static final Pattern OWN_INCLUDE = Pattern.compile("#\\h*include\\h*\"(?:[^\"\\n]*/)?([^\"\\n/]+)\"");

    /** An empty folder from which {@code "../include/add.h"} leads to the program's own {@code include/add.h}. */
    private static final String BELOW = ".below";

    private static final Pattern SOURCE_LINE = Pattern.compile("Main\\.cc?:(\\d{1,9})");
    private static final Pattern FRAME = Pattern.compile("(?m)^frame (0x\\p{XDigit}+)$");

    private final Path compiler;
    private final String version;
    private final String target;
    private final String file;
    private final GccDialects dialects;
    private final Optional<PrecompiledHeaders> standardHeaders;
    private final SharedHeaders sharedHeaders;
    private final List<String> linker;
    private final boolean usesFastPaths;

    /** @param tools keeps the precompiled standard headers */
    Gcc(Toolchains toolchains, Supplier<ToolCache> tools, Path compiler, GccDialects dialects) {
        this.compiler = compiler;
        this.version = "GCC " + Installs.lastLine(Host.ask(compiler, "-dumpfullversion"));
        this.target = Installs.lastLine(Host.ask(compiler, "-dumpmachine"));
        this.file = dialects == GccDialects.C ? "Main.c" : "Main.cc";
        this.dialects = dialects;
        this.usesFastPaths = toolchains.usesFastPaths();
        // C's headers compile in about the time that it takes to load them precompiled.
        this.standardHeaders = usesFastPaths && !isC()
                ? Optional.of(new PrecompiledHeaders(tools.get(), PrecompiledHeaders.USUAL_CAPACITY_BYTES, compiler))
                : Optional.empty();
        this.sharedHeaders =
                new SharedHeaders(toolchains.sandbox(), compiler, compilerPaths(), flags(dialects.usual()));
        this.linker =
                usesFastPaths && compiler.resolveSibling("ld.gold").toFile().exists() ? QUICK_LINKER : List.of();
    }

    /** Returns the C++ toolchain for a tool with {@code ++} in its name, and else that for C. */
    public static Optional<Toolchain> find(String tool, Toolchains toolchains) {
        return Installs.find(tool)
                .map(found -> new Gcc(
                        toolchains,
                        toolchains.sandbox()::tools,
                        Host.realPath(found),
                        found.getFileName().toString().contains("++") ? GccDialects.CPP : GccDialects.C));
    }

    @Override
    public String version() {
        return version;
    }

    @Override
    public List<Path> paths() {
        List<Path> paths = compilerPaths();
        standardHeaders.flatMap(PrecompiledHeaders::folder).ifPresent(paths::add);
        return paths;
    }

    private List<Path> compilerPaths() {
        List<Path> paths = new ArrayList<>(Installs.beside(compiler, "lib", "lib64", "libexec", "include"));
        // A GCC that brings its own C library, assembler and linker, as conda's does, names them after its target.
        paths.addAll(Installs.beside(compiler, target, "bin/" + target + "-as", "bin/" + target + "-ld"));
        return paths;
    }

    @Override
    public List<Path> pathsToCompile(ProgramFiles program, Deadline deadline) {
        List<Path> paths = new ArrayList<>(paths());
        sharedHeader(program)
                .flatMap(shared -> sharedHeaders.precompile(shared, deadline))
                .ifPresent(paths::add);
        return paths;
    }

    @Override
    public Compilation compile(Box box, ProgramFiles program) {
        String entry = program.freeName(file);
        box.put(program.withEntryAs(entry));
        List<String> inputs = Stream.concat(Stream.of(entry), linkedSources(program))
                .map(box::programPath)
                .collect(Collectors.toCollection(ArrayList::new));
        inputs.addAll(headerFlags(box, program));
        String source = program.entryText();
        String named = dialects.namedIn(program.dialect());
        Measurement reported = standardHeader(program, named)
                .map(header -> build(
                        box,
                        inputs,
                        named,
                        "Main",
                        Stream.concat(linker.stream(), Stream.of("-include", header.toString()))
                                .toList()))
                // The header may have been evicted, and the messages are to be those of a plain compilation.
                .filter(run -> run.succeeded() || run.ending() == Measurement.Stopped.CPU)
                .orElseGet(() -> build(box, inputs, named, "Main", linker));
        if (reported.succeeded()) {
            return new Compiled(entryOf(named, inputs), List.of());
        }
        if (HUGE_ARRAY.matcher(reported.errors()).find()) {
            return new Refused(
                    "a global or static array is too large to build; allowed are 2 GB, or 256 MB with initial values",
                    Refused.of(reported, box.programPath("")).diagnostics());
        }
        for (String dialect : reported.ending() instanceof Measurement.Exited
                ? dialects.after(named, source, reported.errors())
                : List.<String>of()) {
            Measurement retry = build(box, inputs, dialect, "Main", List.of("-Wfatal-errors"));
            if (retry.succeeded()) {
                String note = dialect.endsWith(GccDialects.DYNAMIC)
                        ? "linked dynamically, as it defines a function of the C library"
                        : "compiled with " + dialect + ", as it does not compile with " + named + " alone";
                return new Compiled(entryOf(dialect, inputs), dialect.equals(named) ? List.of() : List.of(note));
            }
            // Report the default linker's message, not gold's.
            reported = dialect.equals(named) ? retry : reported;
        }
        return Refused.of(reported, box.programPath(""));
    }

    /** Another source would get the header too, and another file could be one that a standard header looks for. */
    private Optional<Path> standardHeader(ProgramFiles program, String dialect) {
        return program.files().size() == 1 && sharedHeader(program).isEmpty() && !GccDialects.isBeforeCpp11(dialect)
                ? standardHeaders.flatMap(headers -> headers.headerFor(program.entryText(), flags(dialect)))
                : Optional.empty();
    }

    /** Keeps what {@link #findCrashLine} needs to build the program again, a line each. */
    private static String entryOf(String dialect, List<String> inputs) {
        return dialect + "\n" + String.join("\n", inputs);
    }

    /** Returns the sources beside the entry, but not those that are included like a header. */
    private static Stream<String> linkedSources(ProgramFiles program) {
        if (program.otherSources().isEmpty()) {
            return Stream.empty();
        }
        Set<String> included = program.files().values().stream()
                .flatMap(text -> OWN_INCLUDE.matcher(new String(text, UTF_8)).results())
                .map(include -> include.group(1))
                .collect(Collectors.toSet());
        return program.otherSources().stream().filter(path -> !included.contains(path.replaceFirst(".*/", "")));
    }

    /** Says where the program's own headers are. Those of the system come first, as for a program of one file. */
    private List<String> headerFlags(Box box, ProgramFiles program) {
        List<String> flags = new ArrayList<>();
        box.put(Map.of(BELOW + "/.keep", new byte[0]));
        Stream.concat(Stream.of(program.sources().get(0)), program.files().keySet().stream())
                .map(path -> path.replaceFirst("/?[^/]*$", ""))
                .flatMap(folder -> Stream.of(folder, "", BELOW))
                .distinct()
                .forEach(folder -> flags.addAll(List.of("-idirafter", box.programPath(folder))));
        sharedHeader(program).ifPresent(shared -> flags.addAll(sharedHeaders.install(shared, box)));
        return flags;
    }

    private Optional<SharedHeader> sharedHeader(ProgramFiles program) {
        return isC() ? Optional.empty() : program.sharedHeader();
    }

    @Override
    public boolean crashesBySignal() {
        return true;
    }

    @Override
    public Command command(Box box, Compiled program, int memoryMb) {
        return Command.of(box.programPath("Main"));
    }

    @Override
    public Optional<Crash> crash(String errors) {
        return Crash.last(ABORT_MESSAGE, errors).map(words -> {
            String what = words.group(3) != null
                    ? words.group(3)
                    : words.group(1) + (words.group(2) == null ? "" : ": " + words.group(2));
            boolean outOfMemory = "std::bad_alloc".equals(words.group(1));
            return new Crash(outOfMemory ? "std::bad_alloc" : what, OptionalInt.empty(), outOfMemory);
        });
    }

    /** Builds the same code with line tables and a handler that prints the stack, and has that stack read. */
    @Override
    public OptionalInt findCrashLine(Box box, Compiled program, Function<Command, Measurement> rerun) {
        box.put(Map.of("backtrace.c", ToolCache.resource(Gcc.class, "backtrace.c")));
        String traced = box.programPath("traced");
        List<String> built = program.entry().lines().toList();
        if (!build(
                        box,
                        built.subList(1, built.size()),
                        built.get(0),
                        "traced",
                        List.of(box.programPath("backtrace.c"), "-g"))
                .succeeded()) {
            return OptionalInt.empty();
        }
        List<String> frames = FRAME.matcher(rerun.apply(Command.of(traced)).errors())
                .results()
                .map(frame -> frame.group(1))
                .toList();
        Command lookUp = Command.of("/usr/bin/env", "addr2line", "--inlines", "-e", traced)
                .plus(frames);
        String places = new String(box.build(lookUp, Compilation.LIMITS).output(), StandardCharsets.UTF_8);
        return Crash.line(Crash.first(SOURCE_LINE, places));
    }

    private Measurement build(Box box, List<String> inputs, String dialect, String output, List<String> more) {
        Command command = Command.of(compiler.toString(), "-o", box.programPath(output))
                .plus(flags(dialect))
                .plus(inputs)
                .plus(more)
                .plus(dialect.endsWith(GccDialects.DYNAMIC) ? List.of() : List.of("-static"))
                .plus("-lm", "-pipe", "-w", "-fmax-errors=10");
        // With huge pages for malloc, the compiler and the linker take a third fewer page faults.
        return box.build(
                usesFastPaths ? command.with("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1") : command, Compilation.LIMITS);
    }

    private List<String> flags(String dialect) {
        List<String> flags = new ArrayList<>(FLAGS);
        flags.addAll(List.of(dialect.split(" ", -1)));
        flags.addAll(isC() ? LENIENT_C : List.of());
        if (!isC() && CHECKS_UNUSED_TEMPLATES.matcher(version).lookingAt()) {
            flags.add("-Wno-template-body");
        }
        return flags;
    }

    private boolean isC() {
        return file.endsWith(".c");
    }
}
