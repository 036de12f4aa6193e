package dev.streamjudge.cli.problems;

import dev.streamjudge.cli.options.ProblemOptions;
import dev.streamjudge.cli.output.Console;
import dev.streamjudge.cli.output.ExitStatus;
import dev.streamjudge.pack.export.IcpcExport;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.version.TestsVersions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Write a problem and its tests as an ICPC package, for DOMjudge.")
public final class ExportCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "ID", description = "The problem, such as boj-9081 or 9081.")
    private String id;

    @Parameters(index = "1", paramLabel = "DIR", description = "A new or empty folder, whose name is the package's id.")
    private Path folder;

    @Option(names = "--test-seed", paramLabel = "N", description = "Generate the tests from this seed (default: 0).")
    private long testSeed = TestsVersions.DEFAULT_SEED;

    @Mixin
    private ProblemOptions options;

    @Override
    public Integer call() throws IOException {
        Problem problem = ProblemOptions.require(options.problems(), id);
        int tests = IcpcExport.write(problem, testSeed, folder);
        Console.say("wrote " + problem.id() + " with " + tests + " tests to " + folder);
        return ExitStatus.DONE;
    }
}
