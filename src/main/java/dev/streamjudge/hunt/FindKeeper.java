package dev.streamjudge.hunt;

import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Keeps what a hunt has found as a pair of files.
 *
 * @param testFolder where such a pair becomes a test of the problem, if it can
 */
public record FindKeeper(Problem problem, Optional<Path> testFolder, Path folder) {
    /** A folder that holds the problem stands for the place of its tests. It is made now, so that no find is lost. */
    public static FindKeeper in(Path given, Problem problem, PreparedProblem prepared) throws IOException {
        Path real = Files.createDirectories(given).toRealPath();
        Path own = problem.folder().isPresent() ? problem.folder().get().toRealPath() : null;
        Optional<Path> testFolder = Optional.ofNullable(own)
                .flatMap(folder -> prepared.folderForNewTests().map(folder::resolve));
        Path folder = Files.createDirectories(
                testFolder.filter(tests -> tests.startsWith(real)).orElse(real));
        if (!Files.isWritable(folder)) {
            throw new IOException("cannot write to " + folder + ": permission denied");
        }
        return new FindKeeper(problem, testFolder, folder);
    }

    /** Writes the files, and returns a sentence on what they now are. */
    public String keep(TestCase test) throws IOException {
        byte[] input = test.inputData().bytes();
        String stem = "hunt-" + DigestUtils.sha256Hex(input).substring(0, 8);
        // A grader that is running must not meet an input without its answer, or half of one.
        write(stem + ".ans", test.expectedData().bytes());
        write(stem + ".in", input);
        return "saved as " + folder.resolve(stem + ".in") + ", with its answer; "
                + testFolder
                        .map(tests -> tests.equals(folder)
                                ? "it is now a test of " + problem.id()
                                        + ", and `replay --stale` grades earlier submissions on it"
                                : "move both to " + tests + " to make it a test of " + problem.id())
                        .orElse(problem.id()
                                + " does not use it, as only a folder problem without scores can take a new test");
    }

    private void write(String name, byte[] content) throws IOException {
        Path draft = Files.write(folder.resolve("." + name.replace('.', '-')), content);
        Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }
}
