package dev.streamjudge.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Judges;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.judge.JudgementCache;
import dev.streamjudge.judge.ProblemCheck;
import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.format.Heading;
import dev.streamjudge.pack.format.PreparedFolder;
import dev.streamjudge.pack.format.ProblemFormat;
import dev.streamjudge.pack.format.ProblemLocation;
import dev.streamjudge.pack.program.BundledSolution;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.problem.DefaultLimits;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.audit.CheckResult;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.problem.compare.Outputs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A format that the rest of the code has never heard of is listed, graded and checked like any other. */
class NewFormatTest {
    /** A folder whose one test is the files {@code question} and {@code reply}. */
    private static final class OneTestFormat implements ProblemFormat {
        @Override
        public String name() {
            return "one test";
        }

        @Override
        public Optional<ProblemLocation> inFolder(Path folder, List<String> names, Path root) {
            return Optional.of(new ProblemLocation(folder.getFileName().toString(), this, folder, root))
                    .filter(location -> names.contains("question"));
        }

        @Override
        public Heading heading(Path folder) {
            return new Heading("One test", new Limits(1000, 128), null);
        }

        @Override
        public FileTree files(Path folder) throws IOException {
            return FileTree.read(folder, FileTree.Scope.ALL);
        }

        @Override
        public PreparedFolder open(ProblemLocation location, ProgramPool pool) {
            FileTree files = pool.snapshot().tree();
            TestCase only = new TestCase("only", files.file("question"), files.file("reply"), false);
            return new PreparedFolder(location, heading(location.path()), pool) {
                @Override
                public Limits limits() {
                    return heading.limits();
                }

                @Override
                public List<TestCase> suite(long seed) {
                    return List.of(only);
                }

                @Override
                public TestCase testFor(byte[] input) throws InvalidInputException {
                    if (!Arrays.equals(input, only.inputData().bytes())) {
                        throw new InvalidInputException("not the question");
                    }
                    return only;
                }

                @Override
                public Comparison check(TestCase test, byte[] output) {
                    return Outputs.compare(test.expected(), new String(output, UTF_8), difference -> Optional.empty());
                }

                @Override
                public List<TestCase> samples() {
                    return List.of();
                }

                @Override
                public void audit(long seed, Consumer<CheckResult> results) {
                    results.accept(CheckResult.ok("tests", "1"));
                }

                @Override
                protected List<BundledSolution> bundledSolutions() {
                    return List.of();
                }
            };
        }
    }

    @Test
    void needsOnlyItsClassAndItsPlaceInTheList(@TempDir Path root) throws IOException {
        Folders folders = new Folders(root).write("sum", "question", "1 2\n", "reply", "3\n");
        List<FolderProblem> found = new ProblemFolders(
                        List.of(new OneTestFormat()),
                        Judges.TOOLCHAINS,
                        Judges.HEAP,
                        folders::cache,
                        DefaultLimits.NONE)
                .find(folders.problems());
        Judge judge = Judges.of(
                new Problems(found), JudgeSettings.DEFAULT, Judges.TOOLCHAINS, Judges.HEAP, JudgementCache.NONE);
        List<CheckResult> checked = new ArrayList<>();
        new ProblemCheck(judge).check(found.get(0), checked::add);

        assertThat(found.get(0).source()).startsWith("one test ");
        assertThat(Stream.of(
                        Judges.program("p", "sum", "cpython", Folders.SUM),
                        Judges.program("p", "sum", "cpython", "print(4)"),
                        Judges.answer("a", "sum", "1 2\n", "3"),
                        Judges.answer("a", "sum", "2 2\n", "4")))
                .map(submission -> judge.judge(submission).code())
                .containsExactly(VerdictCode.AC, VerdictCode.WA, VerdictCode.AC, VerdictCode.INVALID);
        assertThat(checked).extracting(CheckResult::subject).containsExactly("tests", "solutions");
    }
}
