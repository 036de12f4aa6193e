package dev.streamjudge.cli;

import dev.streamjudge.cli.options.LanguageOptions;
import dev.streamjudge.cli.options.ProblemOptions;
import dev.streamjudge.pack.FolderProblem;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.report.SafeText;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "problems",
        description = "List the problems, describe one with an example, or check your own.",
        subcommands = CheckCommand.class)
final class ProblemsCommand implements Callable<Integer> {
    private static final String UNUSABLE = "cannot be judged: ";

    @Parameters(arity = "0..1", paramLabel = "ID", description = "The problem to describe.")
    private @Nullable String id;

    @Mixin
    private ProblemOptions options;

    @Override
    public Integer call() throws IOException, InvalidInputException {
        Problems problems = options.problems();
        if (id != null) {
            Console.print(describe(ProblemOptions.require(problems, id)));
            return Main.DONE;
        }
        StringBuilder list = new StringBuilder();
        for (Problem problem : problems.all()) {
            list.append(heading(problem)).append(about(problem)).append('\n');
        }
        for (Problem hidden : problems.hidden()) {
            String winner = sourceOf(problems.find(hidden.id()).orElseThrow());
            list.append(SafeText.line("not used: " + sourceOf(hidden) + ", as " + hidden.id() + " is " + winner))
                    .append('\n');
        }
        Console.print(list.toString());
        Console.say("`streamjudge problems ID` shows an example");
        return Main.DONE;
    }

    LanguageOptions languageOptions() {
        return options.languageOptions();
    }

    List<Path> folders() {
        return options.folders();
    }

    static String sourceOf(Problem problem) {
        return problem instanceof FolderProblem folder
                ? folder.format() + " " + folder.location().orElseThrow()
                : "built-in";
    }

    private static String describe(Problem problem) throws InvalidInputException {
        String start = heading(problem) + about(problem);
        if (!(problem instanceof FolderProblem folder)) {
            String input = problem.description().exampleInput();
            return start + example(input, problem.solve(input));
        }
        if (folder.evidentFault().isPresent()) {
            return start;
        }
        try {
            return start
                    + folder.sample()
                            .map(test -> example(
                                    test.inputData().start(),
                                    test.expectedData().start()))
                            .orElse("");
        } catch (BrokenProblemException e) {
            return start + indent(UNUSABLE + e.getMessage());
        }
    }

    private static String example(String input, String output) {
        return "\nExample input\n" + indent(input) + "\nIts output\n" + indent(output);
    }

    private static String about(Problem problem) {
        return problem instanceof FolderProblem folder
                ? folder.evidentFault().map(fault -> indent(UNUSABLE + fault)).orElse("")
                : wrap(problem.description().summary());
    }

    private static String heading(Problem problem) {
        Description description = problem.description();
        String title = description.title().equals(description.originalTitle())
                ? description.title()
                : description.title() + " (" + description.originalTitle() + ")";
        boolean usable = !(problem instanceof FolderProblem folder
                && folder.evidentFault().isPresent());
        return SafeText.line(problem.id() + (usable ? "  " + title + "  " + describe(problem.limits()) : "")
                        + (description.aliases().isEmpty() ? "" : "; also " + String.join(", ", description.aliases()))
                        + "  [" + sourceOf(problem) + "]")
                + "\n";
    }

    private static String describe(Limits limits) {
        String time = limits.timeMs() == Limits.DERIVED
                ? "time limit from its solutions"
                : BigDecimal.valueOf(limits.timeMs(), 3).stripTrailingZeros().toPlainString() + " s"
                        + (limits.extraTime() ? "" : " in every language");
        return time + ", " + limits.memoryMb() + " MB";
    }

    private static String wrap(String text) {
        return indent(text.strip().replaceAll("\\s+", " ").replaceAll("(.{1,96})(?: |$)", "$1\n"));
    }

    private static String indent(String lines) {
        StringBuilder indented = new StringBuilder();
        lines.lines()
                .forEach(line ->
                        indented.append("    ").append(SafeText.line(line)).append('\n'));
        return indented.toString();
    }
}
