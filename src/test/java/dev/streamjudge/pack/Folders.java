package dev.streamjudge.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Judges;
import dev.streamjudge.catalog.Catalog;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.judge.JudgementCache;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.problem.DefaultLimits;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Writes small problems below a folder, and judges against them. Most ask for the sum of two numbers. */
public record Folders(Path root, DefaultLimits defaults) {
    public static final String SUM = "print(sum(map(int, input().split())))\n";
    public static final String SMALL_SUM = "a, b = map(int, input().split())\nprint(a + b if a < 100 else 'oops')\n";
    public static final String GENERATOR = """
            import random, sys
            random.seed(int(sys.argv[1]))
            print(random.randint(1, 10 ** random.randint(1, 6)), random.randint(1, 9))
            """;
    public static final String VALIDATOR = """
            import re, sys
            if not re.fullmatch(r"\\d+ \\d+\\n", sys.stdin.read()):
                sys.exit("two numbers are wanted")
            """;
    public static final String NEWER = "problem_format_version: 2025-09\nname: Sum\nuuid: 1\n";

    public Folders(Path root) {
        this(root, DefaultLimits.NONE);
    }

    public Path problems() {
        return root.resolve("problems");
    }

    public Path cache() {
        return root.resolve("cache");
    }

    /** Writes files, given as a name and then a text, into a problem's folder. */
    public Folders write(String id, String... namesAndTexts) throws IOException {
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            write(id, namesAndTexts[i], namesAndTexts[i + 1].getBytes(UTF_8));
        }
        return this;
    }

    public Folders write(String id, String name, byte[] content) throws IOException {
        Path file = problems().resolve(id).resolve(name);
        Files.createDirectories(file.getParent());
        Files.write(file, content);
        return this;
    }

    public Folders generatorFolder(String id, String... more) throws IOException {
        return write(id, "correct.py", SUM, "generator.py", GENERATOR, "sample_1.in", "1 2\n", "sample_1.out", "3\n")
                .write(id, more);
    }

    public Folders icpcPackage(String id, String... more) throws IOException {
        return write(id, "problem.yaml", "name: Sum\n", "domjudge-problem.ini", "timelimit = 1\n")
                .write(id, "data/sample/1.in", "1 2\n", "data/sample/1.ans", "3\n")
                .write(id, "data/secret/big/deep/1.in", "7654321 1\n", "data/secret/big/deep/1.ans", "7654322\n")
                .write(id, more);
    }

    public ProblemFolders reader() {
        return reader(Judges.TOOLCHAINS);
    }

    private ProblemFolders reader(Toolchains toolchains) {
        return new ProblemFolders(
                ProblemFolders.formats(toolchains.languages()), toolchains, Judges.HEAP, this::cache, defaults);
    }

    public Problems read(Toolchains toolchains) throws IOException {
        List<Problem> found = List.copyOf(reader(toolchains).find(problems()));
        return new Problems(
                Stream.concat(Catalog.problems().stream(), found.stream()).toList());
    }

    public Problem problem(String id) throws IOException {
        return read(Judges.TOOLCHAINS).find(id).orElseThrow();
    }

    public List<TestCase> suite(String id) throws IOException {
        try (PreparedProblem prepared = problem(id).open(JudgeSettings.MAX_DEADLINE)) {
            return prepared.suite(0);
        }
    }

    public String generate(String id, String generator, long seed) throws IOException {
        try (PreparedProblem prepared = problem(id).open(JudgeSettings.MAX_DEADLINE)) {
            return new String(prepared.generate(generator, seed), UTF_8);
        }
    }

    public Judge judge(JudgeSettings settings) throws IOException {
        return Judges.of(read(Judges.TOOLCHAINS), settings, Judges.TOOLCHAINS, Judges.HEAP, JudgementCache.NONE);
    }

    public Judge judge(Feedback feedback) throws IOException {
        return judge(new JudgeSettings(1, 0, feedback));
    }

    public Judgement python(String id, String source) throws IOException {
        return python(judge(Feedback.PUBLIC), id, source);
    }

    public static Judgement python(Judge judge, String id, String source) {
        return judge.judge(Judges.program("p", id, "cpython", source));
    }

    public Judgement answer(String id, String input, String output) throws IOException {
        return judge(Feedback.PUBLIC).judge(Judges.answer("a", id, input, output));
    }

    public static void assertBlamesProblem(Judgement judgement, String reason) {
        assertThat(judgement.message()).contains(reason);
        assertThat(judgement.fault()).as(judgement.message()).isEqualTo(Judgement.Fault.PROBLEM);
    }
}
