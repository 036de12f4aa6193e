package dev.streamjudge.catalog;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.code.BuiltInProblem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The original judge's samples, which we may not ship. A test that asks for them is skipped where they are absent. */
public final class OfficialSamples {
    private static final Path ROOT = Path.of(System.getProperty("samples", "../shared/problems"));

    private OfficialSamples() {}

    public static List<TestCase> of(BuiltInProblem<?> problem) throws IOException {
        Path folder = ROOT.resolve(problem.id().replace("boj-", ""));
        assumeTrue(Files.isDirectory(folder), "no official samples for " + problem.id());
        List<TestCase> samples = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path input : files.filter(file -> file.toString().endsWith(".in"))
                    .sorted()
                    .toList()) {
                String name = input.getFileName().toString().replace(".in", "");
                samples.add(
                        new TestCase(name, Files.readString(input), Files.readString(folder.resolve(name + ".ans"))));
            }
        }
        return samples;
    }
}
