package dev.streamjudge.language.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.streamjudge.Judges;
import dev.streamjudge.io.HostException;
import dev.streamjudge.language.Compilation.Compiled;
import dev.streamjudge.language.ProgramFiles;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.Deadline;
import dev.streamjudge.sandbox.Host;
import dev.streamjudge.sandbox.RunLimits;
import dev.streamjudge.sandbox.Scratch;
import dev.streamjudge.sandbox.ToolCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PythonTest {
    private static final Python FOUND =
            (Python) Python.find("python3", Judges.TOOLCHAINS).orElseThrow();

    /** What an installed package may have the interpreter do at every start. */
    private static final String PTH = "import threading, weakref, atexit; weakref.finalize(atexit, id, 0)\n";

    /** Modules are listed in the order in which they finished loading, and site is the last before the program. */
    private static final String WHEN_LOADED = """
            import sys, fractions
            print(list(sys.modules).index("fractions") < list(sys.modules).index("site"), getattr(fractions, "own", 0))
            """;

    @TempDir
    static Path folder;

    @BeforeAll
    static void installPackage() throws IOException {
        Path site = Path.of(Host.run(onHost().plus("-c", "import site; print(site.getusersitepackages())"), folder));
        Files.writeString(Files.createDirectories(site).resolve("package.pth"), PTH);
        Path ours = Files.createDirectory(folder.resolve("ours"));
        Files.write(ours.resolve("sitecustomize.py"), ToolCache.resource(Python.class, "sitecustomize.py"));
        Files.writeString(ours.resolve("imports"), "typing");
    }

    private static Command onHost() {
        return Command.of(FOUND.interpreter().toString(), "-B").with("PYTHONUSERBASE", folder.toString());
    }

    private static String runBesidePackage(String source, String... options) throws IOException {
        Path script = Files.writeString(folder.resolve("Main.py"), source);
        return Host.run(
                onHost().with("PYTHONPATH", folder + "/ours").plus(options).plus(script.toString()), folder);
    }

    @Test
    void anInstalledPackageDoesNotPreventTheQuickExit() throws IOException {
        assumeTrue(FOUND.version().matches("CPython 3\\.([7-9]|[1-9]\\d)\\..*"));

        assertThat(runBesidePackage("print('said')", "-v")).contains("said").doesNotContain("# cleanup");
        assertThat(runBesidePackage("exit()", "-v")).contains("# cleanup");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "raise SystemExit(3)",
                "def f(): return\nf()\nsys.exit(3)",
                "import heapq, atexit; atexit.register(id, 0); exec('pass'); exit(3)",
                "try: sys.exit(3)\nfinally: pass",
                "exec(compile('pass', __file__, 'exec')); exit(3)",
                "if not hasattr(sys, 'again'): sys.again = 1; exec(sys._getframe().f_code); exit(3)",
                "1 / 0",
            })
    void aFailureKeepsItsExitStatus(String ending) {
        assertThatThrownBy(() -> runBesidePackage("import sys\n" + ending)).isInstanceOf(HostException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "import weakref; weakref.finalize(Node, print, 'said')",
                "import sys, weakref; sys.b = Node(); sys.a = weakref.ref(sys.b, lambda _, w=os.write: w(1, b'said'))",
                "import sys, weakref; sys.b = Node(); sys.a = weakref.proxy(sys.b, lambda _, w=os.write: w(1, b'said'))",
                "import threading; threading.Timer(0.02, print, ['said']).start()",
                "import typing; typing.List[Node]; Node.__del__ = lambda _, w=os.write: w(1, b'said'); Node.a = Node()",
            })
    void whatAProgramLeavesForItsExitIsStillDone(String ending) throws IOException {
        assertThat(runBesidePackage("import os\nclass Node: pass\n" + ending)).isEqualTo("said");
    }

    @Test
    void leadingImportsAreLoadedBeforeTheForkUnlessTheProgramHasModulesOfItsOwn() {
        ProgramFiles withModule = ProgramFiles.submitted(
                WHEN_LOADED,
                Map.of("fractions.py", "own = 1\n"),
                Judges.TOOLCHAINS.languages().find("cpython").orElseThrow(),
                "");

        assertThat(runForked(ProgramFiles.of(WHEN_LOADED))).isEqualTo("True 0\n");
        assertThat(runForked(withModule)).isEqualTo("False 1\n");
    }

    private static String runForked(ProgramFiles program) {
        Python python = new Python(FOUND.interpreter(), FOUND.version(), true);
        try (Box box = Judges.TOOLCHAINS.sandbox().open(python.paths(), new Deadline(Duration.ofMinutes(2)))) {
            Command command = python.command(box, (Compiled) python.compile(box, program), 256);
            RunLimits limits = new RunLimits(10_000, 10_000, 256, 64, 4096);
            return new String(
                    box.run(command, new byte[0], limits, Scratch.EMPTY).output(), UTF_8);
        }
    }
}
