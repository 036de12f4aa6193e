package dev.streamjudge.pack.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.io.AtomicFiles;
import dev.streamjudge.language.Compilation;
import dev.streamjudge.language.Language;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.pack.files.FolderSnapshot;
import dev.streamjudge.pack.files.PreparedCache;
import dev.streamjudge.pack.files.TestlibHeader;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.ExportRules;
import dev.streamjudge.problem.HeapShare;
import dev.streamjudge.problem.Interactor;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Stream;

/** What one thread works with while it uses a problem: its programs, each built once and kept in a box of its own. */
public final class ProgramPool implements AutoCloseable {
    private static final String ENTRY = "entry";
    private static final String FILES = "files";
    private static final int MAX_BUILDS_AT_ONCE = 3;

    private final Toolchains toolchains;
    private final PreparedCache cache;
    private final Deadline deadline;
    private final HeapShare heap;
    private final FolderSnapshot snapshot;
    private final ProgramBuilder builds;
    private final Map<String, JuryProgram> tools = new HashMap<>();

    public ProgramPool(
            Toolchains toolchains, PreparedCache cache, HeapShare heap, Deadline deadline, FolderSnapshot snapshot) {
        this.toolchains = toolchains;
        this.cache = cache;
        this.deadline = deadline;
        this.heap = heap;
        this.snapshot = snapshot;
        this.builds = new ProgramBuilder(toolchains, deadline, snapshot.testlib());
    }

    /** Throws if grading was stopped or has run out of time. */
    public static void checkDeadline(Toolchains toolchains, Deadline deadline) {
        toolchains.sandbox().checkOpen();
        if (deadline.left().isNegative()) {
            throw deadline.passed();
        }
    }

    public void checkDeadline() {
        checkDeadline(toolchains, deadline);
    }

    public Toolchains toolchains() {
        return toolchains;
    }

    public HeapShare heap() {
        return heap;
    }

    public FolderSnapshot snapshot() {
        return snapshot;
    }

    /** Returns what is prepared from the problem's present content. */
    public PreparedCache.CachedFolder prepared(String what, AtomicFiles.Filler builder) {
        return kept(List.of(snapshot.hash(), what), builder);
    }

    public JuryProgram program(ProgramSource code) {
        String name = code.name() + " " + code.languageName();
        JuryProgram tool = tools.get(name);
        if (tool == null) {
            tool = open(code);
            tools.put(name, tool);
        }
        return tool;
    }

    /** Builds programs side by side. A failure shows when its program is asked for, and so in a fixed order. */
    public void buildAhead(List<ProgramSource> programs) {
        int threads = Math.min(MAX_BUILDS_AT_ONCE, Runtime.getRuntime().availableProcessors());
        ExecutorService builders = Executors.newFixedThreadPool(threads, work -> new Thread(work, "build-problem"));
        try {
            builders.invokeAll(programs.stream()
                    .filter(code -> code.obstacle(toolchains).isEmpty())
                    .<Callable<PreparedCache.CachedFolder>>map(code -> () -> built(code))
                    .toList());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("grading was stopped");
        } finally {
            builders.shutdownNow();
        }
    }

    /** Ends the boxes. A tool that is asked for again gets a new one. */
    @Override
    public void close() {
        tools.values().forEach(tool -> tool.box().close());
        tools.clear();
    }

    public void requireRunnable(ProgramSource code) {
        Optional<String> obstacle = code.obstacle(toolchains);
        if (obstacle.isPresent()) {
            throw new BrokenProblemException(code.name() + " cannot be run: " + obstacle.get());
        }
    }

    public Toolchain toolchainOf(ProgramSource code) {
        requireRunnable(code);
        return toolchains.require(code.language().orElseThrow());
    }

    /** Builds a program, unless that was done before. */
    public void build(ProgramSource code) {
        requireRunnable(code);
        built(code);
    }

    /** Puts a program into a box that is the caller's to close. */
    public JuryProgram install(ProgramSource code, Box box) {
        PreparedCache.CachedFolder built = built(code);
        built.tree().below(FILES).forEach((name, file) -> box.put(Map.of(name, file.bytes())));
        return new JuryProgram(
                code,
                toolchains,
                box,
                new Compilation.Compiled(built.tree().file(ENTRY).text(), List.of()));
    }

    /** Makes an interactor of a program; {@code protocol} says how it is called, and what its end means. */
    public Interactor interactor(ProgramSource code, Function<JuryProgram, Interactor.Installed> protocol) {
        return new Interactor() {
            @Override
            public List<Path> paths() {
                return toolchainOf(code).paths();
            }

            @Override
            public Installed installIn(Box box) {
                return protocol.apply(install(code, box));
            }
        };
    }

    /** Returns a program's files, with the {@code testlib.h} that it may need. */
    ExportRules.JurySource sourceOf(ProgramSource code) {
        Map<String, byte[]> files = code.contents();
        snapshot.testlib()
                .ifPresent(header ->
                        files.putIfAbsent(TestlibHeader.NAME, header.text().getBytes(UTF_8)));
        return new ExportRules.JurySource(
                code.sources().get(0), code.language().map(Language::id).orElse(code.languageName()), files);
    }

    public Deadline deadline() {
        return deadline;
    }

    private JuryProgram open(ProgramSource code) {
        build(code);
        Box box = toolchains.sandbox().open(toolchainOf(code).paths(), deadline);
        try {
            return install(code, box);
        } catch (RuntimeException e) {
            box.close();
            throw e;
        }
    }

    private PreparedCache.CachedFolder built(ProgramSource code) {
        return kept(builds.keyOf(code), folder -> save(builds.build(code), folder));
    }

    private static void save(ProgramBuilder.Built built, Path folder) throws IOException {
        Files.writeString(folder.resolve(ENTRY), built.entry());
        Path files = folder.resolve(FILES);
        for (Map.Entry<String, byte[]> file : built.files().entrySet()) {
            Path path = files.resolve(file.getKey()).normalize();
            if (!path.startsWith(files)) {
                throw new IOException("a build left a file outside its folder");
            }
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue());
        }
    }

    /**
     * What was made without confinement may have seen the user's files, and is not served to a confined grader. The
     * languages decide how programs are built, and which of them can be run at all.
     */
    private PreparedCache.CachedFolder kept(List<String> key, AtomicFiles.Filler builder) {
        String confined = String.valueOf(toolchains.sandbox().isConfined());
        Stream<String> setup = Stream.of(confined, toolchains.languages().fingerprint());
        return cache.get(Stream.concat(key.stream(), setup).toList(), this::checkDeadline, builder);
    }
}
