package dev.streamjudge.cli;

import dev.streamjudge.cli.options.ProblemOptions;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.Trait;
import dev.streamjudge.report.SafeText;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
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
    public Integer call() throws IOException {
        Problems problems = options.problems();
        if (id != null) {
            Console.print(describe(ProblemOptions.require(problems, id)));
            return Main.DONE;
        }
        StringBuilder list = new StringBuilder();
        for (Problem problem : problems.all()) {
            list.append(entry(problem, problem.evidentFault())).append('\n');
        }
        for (Problem hidden : problems.hidden()) {
            String winner = problems.find(hidden.id()).orElseThrow().source();
            list.append(SafeText.line("not used: " + hidden.source() + ", as " + hidden.id() + " is " + winner))
                    .append('\n');
        }
        Console.print(list.toString());
        Console.say("`streamjudge problems ID` shows an example");
        return Main.DONE;
    }

    ProblemOptions options() {
        return options;
    }

    private static String describe(Problem problem) {
        Optional<String> fault = problem.evidentFault();
        String start = entry(problem, fault);
        if (fault.isPresent()) {
            return start;
        }
        try (PreparedProblem prepared = problem.open(JudgeSettings.MAX_DEADLINE)) {
            return start + prepared.sample().map(ProblemsCommand::example).orElse("");
        } catch (BrokenProblemException e) {
            return start + indent(UNUSABLE + e.getMessage());
        }
    }

    private static String example(TestCase test) {
        return "\nExample input\n" + indent(test.inputData().start()) + "\nIts output\n"
                + indent(test.expectedData().start());
    }

    private static String entry(Problem problem, Optional<String> fault) {
        return heading(problem, fault.isEmpty())
                + fault.map(why -> indent(UNUSABLE + why))
                        .orElseGet(() -> wrap(problem.description().summary()));
    }

    private static String heading(Problem problem, boolean usable) {
        Description description = problem.description();
        String title = description.title().equals(description.originalTitle())
                ? description.title()
                : description.title() + " (" + description.originalTitle() + ")";

        return SafeText.line(problem.id()
                        + (usable ? "  " + title + "  " + describe(problem.limits(), problem.traits()) : "")
                        + (description.aliases().isEmpty() ? "" : "; also " + String.join(", ", description.aliases()))
                        + "  [" + problem.source() + "]")
                + "\n";
    }

    private static String describe(Limits limits, Set<Trait> traits) {
        String time = limits.timeMs() == Limits.DERIVED
                ? "time limit from its solutions"
                : Limits.seconds(limits.timeMs()) + " s" + (limits.extraTime() ? "" : " in every language")
                        + (traits.contains(Trait.DEFAULT_TIME) ? " (the default)" : "");
        return time + ", " + limits.memoryMb() + " MB" + (traits.contains(Trait.DEFAULT_MEMORY) ? " (the default)" : "")
                + (traits.contains(Trait.SCORED) ? ", scored" : "")
                + (traits.contains(Trait.INTERACTIVE) ? ", interactive" : "");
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
