package dev.streamjudge.cli.options;

import dev.streamjudge.judge.Feedback;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.judge.JudgementCache;
import dev.streamjudge.language.Languages;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.problem.Trait;
import dev.streamjudge.problem.version.TestsVersions;
import dev.streamjudge.sandbox.Sandbox;
import dev.streamjudge.setup.JudgeFactory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.UnmatchedArgumentException;

/** The options of a process that grades. */
public final class GradingOptions {
    private static final List<String> NAMES = List.of(
            "--problems",
            "--threads",
            "--time-factor",
            "--test-seed",
            "--feedback",
            "--no-cache",
            "--sandbox",
            "--all-tests",
            "--derived-tests",
            "--fresh-processes",
            "--time-limit",
            "--memory-limit",
            "--no-built-in",
            "--alias");

    private static final int MAX_THREADS = 256;

    @Mixin
    private ProblemOptions problems;

    @Option(names = "--threads", paramLabel = "N", description = "Programs to run at once (default: one per core).")
    private int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--time-factor", paramLabel = "X", description = "Multiply every time limit by this (default: 1).")
    private double timeFactor = 1;

    @Option(names = "--test-seed", paramLabel = "N", description = "Generate the tests from this seed (default: 0).")
    private long testSeed = TestsVersions.DEFAULT_SEED;

    @Option(
            names = "--feedback",
            paramLabel = "LEVEL",
            description =
                    "Which failed tests to show: public (default) for all but a package's secret ones, full or none.")
    private Feedback feedback = Feedback.PUBLIC;

    @Option(names = "--all-tests", description = "Do not stop at the first failure, and give every program a score.")
    private boolean allTests;

    @Option(
            names = "--fresh-processes",
            description = "Start a new process for every test, also for Java, Kotlin and Python. This is slower.")
    private boolean freshProcesses;

    @Mixin
    private DerivedOptions derived;

    /** Tells whether verdicts will have scores. It reads the settings of every problem. */
    public boolean givesScores(Problems known) {
        return allTests
                || known.all().stream().anyMatch(problem -> problem.traits().contains(Trait.SCORED));
    }

    public int threads() {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new UsageException("--threads is " + threads + ", allowed 1.." + MAX_THREADS);
        }
        return threads;
    }

    /** For a process that only sends, and needs to know the endings of files. */
    public Languages languages() throws IOException {
        return problems.languageOptions().languages();
    }

    public List<Path> problemFolders() {
        return problems.folders();
    }

    /** Makes the judge of a process that has no cluster, and so needs problems of its own. */
    public Judge judge(Sandbox sandbox, JudgementCache cache, boolean takesCustomInput) throws IOException {
        JudgeFactory factory = problems.factory(sandbox);
        return factory.newJudge(problems.problems(factory), settings(takesCustomInput), cache);
    }

    /** Makes a judge that is also to know the problems that are published. */
    public Judge judgeOnCluster(Sandbox sandbox, boolean takesCustomInput) throws IOException {
        JudgeFactory factory = problems.factory(sandbox);
        return factory.newJudge(problems.localProblems(factory), settings(takesCustomInput), JudgementCache.NONE);
    }

    private JudgeSettings settings(boolean takesCustomInput) {
        return new JudgeSettings(checked(timeFactor), testSeed, feedback)
                .withAllTests(allTests)
                .withDerived(derived.use())
                .withFreshProcesses(freshProcesses)
                .withCustomInput(takesCustomInput);
    }

    public static double checked(double timeFactor) {
        return UsageException.unless(() -> JudgeSettings.DEFAULT.withTimeFactor(timeFactor))
                .timeFactor();
    }

    /** Refuses the grading options on a command line. Their variables may be meant for a grader, and are ignored. */
    public static void refuse(CommandSpec command, String... except) {
        for (String name : NAMES) {
            if (!List.of(except).contains(name)
                    && command.commandLine().getParseResult().hasMatchedOption(name)) {
                throw new UsageException(refusal(name));
            }
        }
    }

    /** Explains a grading option that was given to {@code submit}, which has none. */
    public static Optional<String> refusalOf(UnmatchedArgumentException unmatched) {
        return unmatched.getUnmatched().stream()
                .map(argument -> argument.replaceFirst("=.*", ""))
                .filter(name -> NAMES.contains(name)
                        && unmatched.getCommandLine().getCommandName().equals("submit"))
                .findFirst()
                .map(GradingOptions::refusal);
    }

    private static String refusal(String name) {
        return name + " belongs to the process that grades, and this one only sends";
    }
}
