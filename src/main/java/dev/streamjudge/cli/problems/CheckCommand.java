package dev.streamjudge.cli.problems;

import dev.streamjudge.cli.options.CheckOptions;
import dev.streamjudge.cli.options.ProblemOptions;
import dev.streamjudge.cli.output.Console;
import dev.streamjudge.cli.output.ExitStatus;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.judge.JudgementCache;
import dev.streamjudge.judge.ProblemCheck;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.problem.audit.CheckResult;
import dev.streamjudge.sandbox.Sandbox;
import dev.streamjudge.setup.JudgeFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "check",
        description = {
            "Verify problems as their author would: inputs are valid, generators repeat, and each solution that comes"
                    + " with a problem gets the verdict that its folder or name promises.",
            "A fault gives exit status 1."
        })
final class CheckCommand implements Callable<Integer> {
    @ParentCommand
    private ProblemsCommand parent;

    @Parameters(
            paramLabel = "ID|DIR",
            description = "Problems, or folders of them (default: all of --problems, or else the built-in ones).")
    private List<String> named = List.of();

    @Mixin
    private ProblemOptions options;

    @Mixin
    private CheckOptions checking;

    @Override
    public Integer call() throws IOException {
        JudgeSettings settings = checking.settings();
        JudgeFactory factory = options.factory(Sandbox.bubblewrap(Console::warn), parent.options());
        List<Problem> problems = chosen(factory);
        int faulty = 0;
        for (Problem problem : problems) {
            faulty += passes(problem, problem.source(), factory, settings) ? 0 : 1;
        }
        Console.say("problems checked: " + problems.size() + ", with faults: " + faulty);
        return faulty == 0 ? ExitStatus.DONE : ExitStatus.FAULTY_ROWS;
    }

    /** Checks a problem, and prints what is found. */
    static boolean passes(Problem problem, String source, JudgeFactory factory, JudgeSettings settings)
            throws IOException {
        Console.printLine(problem.id() + "  " + source);
        Judge judge = factory.newJudge(new Problems(List.of(problem)), settings, JudgementCache.NONE);
        Set<CheckResult.Level> levels = new HashSet<>();
        new ProblemCheck(judge).check(problem, result -> {
            levels.add(result.level());
            print(result);
        });
        return !levels.contains(CheckResult.Level.FAILED);
    }

    private List<Problem> chosen(JudgeFactory factory) throws IOException {
        List<Problem> own =
                factory.problemsIn(Stream.concat(parent.options().folders().stream(), options.folders().stream())
                        .distinct()
                        .toList());
        if (named.isEmpty()) {
            return own.isEmpty() ? JudgeFactory.builtInProblems().all() : own;
        }
        Problems known = JudgeFactory.withBuiltIn(own);
        List<Problem> chosen = new ArrayList<>();
        for (String name : named) {
            boolean isPath = known.find(name).isEmpty() || name.contains("/");
            chosen.addAll(
                    isPath && Files.exists(Path.of(name))
                            ? factory.problemsIn(List.of(Path.of(name)))
                            : List.of(ProblemOptions.require(known, name)));
        }
        return chosen;
    }

    private static void print(CheckResult result) {
        String level = result.level() == CheckResult.Level.FAILED
                ? "FAILED"
                : result.level().name().toLowerCase(Locale.ROOT);
        Console.printLine(String.format(Locale.ROOT, "  %-8s %s: %s", level, result.subject(), result.text()));
    }
}
