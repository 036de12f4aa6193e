package dev.streamjudge.cli;

import dev.streamjudge.cli.options.GradingOptions;
import dev.streamjudge.cli.options.InputOptions;
import dev.streamjudge.cli.options.ProblemOptions;
import dev.streamjudge.cli.options.UsageException;
import dev.streamjudge.cli.output.Console;
import dev.streamjudge.cli.output.ExitStatus;
import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.hunt.FindKeeper;
import dev.streamjudge.hunt.Hunt;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.intake.item.Items;
import dev.streamjudge.judge.AdmittedSubmission;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.judge.JudgementCache;
import dev.streamjudge.judge.Probe;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.version.TestsVersions;
import dev.streamjudge.report.Labels;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.terminal.Terminal;
import dev.streamjudge.report.terminal.VerdictText;
import dev.streamjudge.sandbox.Deadline;
import dev.streamjudge.sandbox.Sandbox;
import dev.streamjudge.setup.JudgeFactory;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "hunt",
        description = {
            "Search for an input that breaks one program: a wrong answer, a crash, or too much time or memory.",
            "The exit status is 1 if one is found, and 0 if none is."
        })
final class HuntCommand implements Callable<Integer> {
    private static final int MAX_SECONDS = 86_400;

    /** For preparing the problem, and for shrinking a find. */
    private static final Duration SPARE_TIME = Duration.ofMinutes(15);

    private static final int PROGRESS_LINES = 10;

    @Parameters(paramLabel = "FILE", description = "The program.")
    private String file;

    @Option(names = "--problem", paramLabel = "ID", description = "Its problem (default: the one that its path names).")
    private @Nullable String problemId;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "How long to search, once all is compiled (default: 30).")
    private int seconds = 30;

    @Option(
            names = "--save",
            paramLabel = "DIR",
            description =
                    "Keep the find here. In the problem's folder, or one above it, it becomes a test of the problem.")
    private @Nullable Path save;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Start the search from this seed (default: a new one each time).")
    private long seed = new Random().nextInt(Integer.MAX_VALUE);

    @Option(names = "--time-factor", paramLabel = "X", description = "Multiply the time limit by this (default: 1).")
    private double timeFactor = 1;

    @Mixin
    private ProblemOptions options;

    private long linesShown;

    @Override
    public Integer call() throws IOException {
        if (seconds < 1 || seconds > MAX_SECONDS) {
            throw new UsageException("--seconds is " + seconds + ", allowed 1.." + MAX_SECONDS);
        }
        JudgeFactory factory = options.factory(Sandbox.bubblewrap(Console::warn));
        JudgeSettings settings =
                new JudgeSettings(GradingOptions.checked(timeFactor), TestsVersions.DEFAULT_SEED, Feedback.FULL);
        Judge judge = factory.newJudge(options.problems(factory), settings, JudgementCache.NONE);
        AdmittedSubmission program = admitted(judge);
        Deadline deadline = new Deadline(SPARE_TIME.plusSeconds(seconds));
        Console.say("preparing " + program.problem().id());
        try (PreparedProblem problem = program.problem().open(deadline.left());
                Probe probe = new Probe(judge, program, problem, deadline)) {
            FindKeeper keeper = save == null ? null : FindKeeper.in(save, program.problem(), problem);
            probe.compile().ifPresent(error -> {
                throw new UsageException(file + " does not compile: " + error);
            });
            Hunt hunt = new Hunt(problem, probe, settings.testSeed(), seed);
            Console.say("hunting for " + seconds + " s, with --seed " + seed);
            Optional<Probe.Find> find = hunt.run(Duration.ofSeconds(seconds), this::show);
            if (find.isPresent()) {
                print(program.submission(), find.get(), keeper);
                return ExitStatus.FAULTY_ROWS;
            } else if (!hunt.hasSources()) {
                throw new UsageException(
                        "it passes the tests of " + program.problem().id()
                                + ", and no other input can be made: that takes a generator, or a testlib validator and a solution");
            }
            Console.print("Nothing broke it: " + describe(hunt.progress()) + ". That does not prove it right.\n");
            return ExitStatus.DONE;
        }
    }

    private AdmittedSubmission admitted(Judge judge) throws IOException {
        try (Items items = InputOptions.ofProgram(file, problemId)
                .open(judge.problems(), judge.toolchains().languages(), true, null, Console::say)) {
            Item item = items.next();
            if (item instanceof Item.NotGraded skipped) {
                throw new UsageException(file + ": " + skipped.message());
            } else if (item instanceof Item.Unreadable unreadable) {
                throw new UsageException(unreadable.message());
            } else if (item instanceof Item.Ready ready
                    && ready.submission().content() instanceof Submission.Program
                    && items.next() == null) {
                return judge.admit(ready.submission());
            }
            throw new UsageException(file + " is not one program; name its source file");
        } catch (BadSubmissionException e) {
            throw new UsageException(file + ": " + e.getMessage());
        }
    }

    private void show(Hunt.Progress progress) {
        long due = progress.spent().toSeconds() / Math.min(30, Math.max(1, seconds / PROGRESS_LINES));
        if (due > linesShown) {
            linesShown = due;
            Console.say(describe(progress));
        }
    }

    private static String describe(Hunt.Progress progress) {
        return String.format(
                Locale.ROOT,
                "%s in %d s; the costliest took %.0f%% of the time limit and %.0f%% of the memory",
                Labels.count(progress.inputs(), "input"),
                progress.spent().toSeconds(),
                100 * progress.timeShare(),
                100 * progress.memoryShare());
    }

    private static void print(Submission program, Probe.Find find, @Nullable FindKeeper keeper) throws IOException {
        Verdict verdict = new Verdict(
                program.id(),
                program.problem(),
                Instant.now(),
                find.judgement(),
                program.details(),
                new Origin("", 0, 0),
                null);
        Console.print(String.join("\n", VerdictText.of(new Row.Graded(program.content(), verdict), Terminal.ofStdout()))
                + "\n");
        Console.say(
                keeper == null
                        ? "--save DIR keeps the whole input, as a test of the problem"
                        : keeper.keep(find.test()));
    }
}
