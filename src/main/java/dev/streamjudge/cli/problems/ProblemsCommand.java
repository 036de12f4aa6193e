package dev.streamjudge.cli.problems;

import dev.streamjudge.cli.options.DataOptions;
import dev.streamjudge.cli.options.DerivedOptions;
import dev.streamjudge.cli.options.KafkaOptions;
import dev.streamjudge.cli.options.ProblemOptions;
import dev.streamjudge.cli.output.Console;
import dev.streamjudge.cli.output.ExitStatus;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.KnownProblems;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.Trait;
import dev.streamjudge.problem.version.TestsVersions;
import dev.streamjudge.report.SafeText;
import dev.streamjudge.sandbox.Sandbox;
import dev.streamjudge.setup.JudgeFactory;
import dev.streamjudge.stream.publish.PublishedProblems;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "problems",
        description = "List the problems, describe one with an example, or check and publish your own.",
        subcommands = {CheckCommand.class, PublishCommand.class, WithdrawCommand.class})
public final class ProblemsCommand implements Callable<Integer> {
    private static final String UNUSABLE = "cannot be judged: ";

    @Spec
    private CommandSpec command;

    @Parameters(arity = "0..1", paramLabel = "ID", description = "The problem to describe.")
    private @Nullable String id;

    @Mixin
    private ProblemOptions options;

    @Option(names = "--test-seed", paramLabel = "N", description = "Show the testsVersion for this seed (default: 0).")
    private long testSeed = TestsVersions.DEFAULT_SEED;

    @Mixin
    private DerivedOptions derived;

    @Mixin
    private DataOptions data;

    @Mixin
    private KafkaOptions kafka;

    @Override
    public Integer call() throws IOException {
        // Their variables may be meant for other commands, and a list of problems should need no broker unasked.
        if (Stream.of("--data", "--bootstrap-server", "--config")
                .noneMatch(command.commandLine().getParseResult()::hasMatchedOption)) {
            return show(options.problems());
        }
        JudgeFactory factory = options.factory(Sandbox.bubblewrap());
        KnownProblems known = new KnownProblems(options.localProblems(factory), factory.bundles());
        try (Resources resources = new Resources()) {
            PublishedProblems.readOnce(data.location(kafka, command).connect(resources), known);
            return show(known.current());
        }
    }

    private int show(Problems problems) throws IOException {
        if (id != null) {
            Console.print(describe(ProblemOptions.require(problems, id)));
            return ExitStatus.DONE;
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
        return ExitStatus.DONE;
    }

    ProblemOptions options() {
        return options;
    }

    private String describe(Problem problem) {
        Optional<String> fault = problem.evidentFault();
        String start = entry(problem, fault);
        if (fault.isPresent()) {
            return start;
        }
        try (PreparedProblem prepared = problem.open(JudgeSettings.MAX_DEADLINE)) {
            String version = new TestsVersions(testSeed, derived.use()).of(prepared.fingerprint());
            return start
                    + indent("testsVersion " + version)
                    + prepared.samples().stream()
                            .findFirst()
                            .map(ProblemsCommand::example)
                            .orElse("");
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
