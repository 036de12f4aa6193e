package dev.streamjudge.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.streamjudge.Judges;
import dev.streamjudge.SideBySide;
import dev.streamjudge.Sum;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.language.Compilation.Compiled;
import dev.streamjudge.language.ProgramFiles;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Deadline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs that could tell a shared JVM from a new one. Test {@code n} wants {@code n} to be printed. */
@SideBySide
@Tag("slow")
class SharedProcessTest {
    private static final List<TestCase> TESTS = IntStream.rangeClosed(1, 5)
            .mapToObj(n -> new TestCase("test " + n, "1\n" + n + "\n", n + "\n"))
            .toList();

    private static final Suite SUITE = new Suite.PassFail(TESTS, StopPolicy.AT_FIRST_FAILURE);

    private static final String JAVA = """
            import java.io.*;
            import java.util.*;
            import java.util.stream.*;
            class Main {
                static int runs;
                enum Colour { RED, BLUE }
                record Cell(int x) {}
                static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
                public static void main(String[] arguments) throws Exception {
                    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
                    in.readLine();
                    int n = new Scanner(in.readLine()).nextInt();
                    PrintStream out = System.out;
                    %s
                }
            }
            """;

    @BeforeAll
    static void needsTheFastPaths() {
        assumeTrue(Judges.TOOLCHAINS.usesFastPaths());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "out.println(n + runs++);",
                "try { out.println(n); System.exit(0); } finally { out.println(0); }",
                "out.println(n); in.close(); out.close(); System.err.close(); out.println(0);",
                "out.println(System.in.available() + depth(200_000) - 200_000 + n);",
                "out.printf(\"%d%n\", Stream.of(new Cell(n)).map(cell -> new Cell[] {cell})"
                        + ".collect(Collectors.toList()).stream().map(cells -> cells[0])"
                        + ".collect(Collectors.toSet()).iterator().next().x());"
            })
    void passesInASharedJvmAsInANewOne(String body) {
        assertShared("java", JAVA.formatted(body), 4, VerdictCode.AC);
    }

    @Test
    void kotlinForgetsWhatItHasReadAhead() {
        assumeTrue(Judges.hasToolchain("kotlin"));
        String source =
                "var runs = 0\nfun main() { readln(); println(readln().split(' ').sumOf { it.toInt() } + runs++) }";
        assertShared("kotlin", source, 4, VerdictCode.AC);
    }

    /** Each differs from a right program in the third test alone. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            WA  | out.println(0);
            RTE | out.println(n); System.exit(3);
            RTE | out.println(n); throw new IllegalStateException();
            WA  | out.write('3');
            OLE | out.println(n); out.print(" ".repeat(2 << 20));
            AC  | out.println(n); System.err.println("debug");
            AC  | out.println(new byte[n * 40 << 20].length / (40 << 20));
            AC  | out.println(n * new HashSet<>(List.of(new int[0])).size());
            AC  | out.println(n * new HashSet<>(List.of(Colour.RED)).size());
            """)
    void aNewJvmDecidesWhatDoesNotPlainlyPass(VerdictCode code, String third) {
        String body = "if (n != 3) { out.println(n); } else { %s }".formatted(third);
        assertShared("java", JAVA.formatted(body), 1, code);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new Thread(() -> {}).start();",
                "IntStream.range(0, n).parallel().sum();",
                "Arrays.parallelSort(new int[n]);",
                "Locale.setDefault(Locale.GERMANY);",
                "System.setProperty(\"a\", \"b\");",
                "System.setOut(System.err);",
                "new FileOutputStream(FileDescriptor.out);",
                "new PrintWriter(\"out.txt\");",
                "System.nanoTime();",
                "Math.random();",
                "new Random();",
                "Collections.shuffle(new ArrayList<>());",
                "Set.of(1, 2);",
                "String.valueOf(n).intern();",
                "Runtime.getRuntime().halt(0);",
                "java.util.function.IntConsumer leave = System::exit;",
                "new Main().getClass().hashCode();",
                "Objects.hash(Main.class);",
                "new Object() { protected void finalize() {} };",
                "new RuntimeException() {}.getStackTrace();",
                "new InheritableThreadLocal<Integer>() {};"
            })
    void whatCouldCarryOverOrDifferIsNeverShared(String body) {
        try (Box box = open("java")) {
            assertThat(compile(box, "java", JAVA.formatted(body), false).sharedProcess())
                    .isEmpty();
        }
    }

    @Test
    void freshProcessesAreNeitherSharedNorForked() {
        try (Box java = open("java");
                Box python = open("cpython")) {
            assertThat(compile(java, "java", JAVA.formatted(""), true).sharedProcess())
                    .isEmpty();
            assertThat(compile(python, "cpython", "", true).command().forkPoint())
                    .isNull();
        }
    }

    @Test
    void theFiguresAreThoseOfNewJvmsOnTheSlowestAndTheHungriestTest() {
        String body = """
                long sum = n == 2 ? new byte[48 << 20].length : 0;
                for (long i = 1; n == 4 && i < 300_000_000; i++) { sum += sum * i ^ i; }
                out.println(sum == -1 ? 0 : n);
                """;
        try (Box box = open("java")) {
            StandardIoRunner fresh = runner(compile(box, "java", JAVA.formatted(body), false));
            SuiteResult result = SharedSuiteRun.run(SUITE, fresh, runner -> SUITE.run(runner, () -> false));
            assertThat(result.outcomes())
                    .filteredOn(outcome -> outcome.memoryKb() > 0)
                    .extracting(TestOutcome::test)
                    .contains("test 1", "test 2", "test 4")
                    .doesNotContain("test 3");
            assertThat(result.memoryKb()).isGreaterThan(48 << 10);
        }
    }

    @Test
    void ifANewJvmThenFailsOneTheWholeSuiteIsRunInNewOnes() {
        try (Box box = open("java")) {
            CompiledProgram program = compile(box, "java", JAVA.formatted("out.println(n);"), false);
            StandardIoRunner fresh = runner(program);
            List<TestRunner> used = new ArrayList<>();
            SuiteResult result = SharedSuiteRun.run(SUITE, fresh, runner -> {
                used.add(runner);
                SuiteResult run = SUITE.run(runner, () -> false);
                // From here on, the classes in the box are those of a wrong program.
                compile(box, "java", JAVA.formatted("out.println(1);"), false);
                return run;
            });
            assertThat(used).hasSize(2).endsWith(fresh);
            assertThat(result.failure().test().name()).isEqualTo("test 2");
        }
    }

    private static void assertShared(String language, String source, int passes, VerdictCode third) {
        try (Box box = open(language)) {
            StandardIoRunner fresh = runner(compile(box, language, source, false));
            try (SharedRunner shared = new SharedRunner(fresh)) {
                List<TestCase> tests = passes == 1 ? TESTS.subList(0, 3) : TESTS;
                SuiteResult result = SuiteResult.run(tests, shared, StopPolicy.AT_FIRST_FAILURE);
                assertThat(result.outcomes().get(2).code()).isEqualTo(third);
                assertThat(shared.passes()).hasSize(passes);
            }
            assertThat(fresh.run(TESTS.get(2)).code()).isEqualTo(third);
        }
    }

    private static StandardIoRunner runner(CompiledProgram program) {
        return new StandardIoRunner(program, new Sum().open(Duration.ofMinutes(1)), LocalFiles.NONE, Judges.HEAP);
    }

    private static Box open(String language) {
        return Judges.TOOLCHAINS.sandbox().open(toolchain(language).paths(), new Deadline(Duration.ofMinutes(3)));
    }

    private static CompiledProgram compile(Box box, String language, String source, boolean freshProcesses) {
        Toolchain toolchain = toolchain(language);
        Compiled compiled = (Compiled) toolchain.compile(box, ProgramFiles.of(source));
        TestLimits limits = new TestLimits(10_000, 256, toolchain.overheadMb(), Limits.DERIVED);
        return new CompiledProgram(box, toolchain, compiled, limits, Set.of(), freshProcesses);
    }

    private static Toolchain toolchain(String language) {
        return Judges.TOOLCHAINS.require(
                Judges.TOOLCHAINS.languages().find(language).orElseThrow());
    }
}
