package dev.streamjudge.cli;

import dev.streamjudge.batch.history.Publishing;
import dev.streamjudge.batch.history.Undo;
import dev.streamjudge.batch.replay.ClusterRegrader;
import dev.streamjudge.batch.replay.LocalRegrader;
import dev.streamjudge.batch.replay.Regrader;
import dev.streamjudge.batch.replay.ReplayJob;
import dev.streamjudge.batch.replay.ReviewApplier;
import dev.streamjudge.batch.replay.Selection;
import dev.streamjudge.cli.options.DataOptions;
import dev.streamjudge.cli.options.GradingOptions;
import dev.streamjudge.cli.options.KafkaOptions;
import dev.streamjudge.cli.options.OutputOptions;
import dev.streamjudge.cli.options.SelectionOptions;
import dev.streamjudge.cli.options.UsageException;
import dev.streamjudge.cli.output.Console;
import dev.streamjudge.cli.output.ExitStatus;
import dev.streamjudge.cli.output.JobOutput;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.report.AttemptRule;
import dev.streamjudge.report.Columns;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.html.ReportSubject;
import dev.streamjudge.sandbox.Sandbox;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.cluster.OptionalTopics;
import dev.streamjudge.stream.cluster.TopicAccess;
import dev.streamjudge.stream.publish.PublishedProblems;
import dev.streamjudge.stream.record.WorkRecord;
import dev.streamjudge.stream.topology.OptionalTopic;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "replay",
        description = {
            "Grade what is on the submissions topic again, and show which verdicts change.",
            "Nothing is published without --apply, --apply-from or --undo. Give it the grading options of your graders."
        })
final class ReplayCommand implements Callable<Integer> {
    private static final DateTimeFormatter RUN_NAME =
            DateTimeFormatter.ofPattern("'replay-'yyyyMMdd'T'HHmmss'Z'").withZone(ZoneOffset.UTC);

    @Spec
    private CommandSpec command;

    @Mixin
    private SelectionOptions selection;

    @Option(names = "--apply", description = "Publish the verdicts that changed, and with --stale all.")
    private boolean apply;

    @Option(
            names = "--apply-from",
            paramLabel = "FILE",
            description = "Grade nothing, and publish the changes in these rows of a dry run's --format jsonl.")
    private @Nullable String review;

    @Option(
            names = "--undo",
            paramLabel = "RUN",
            description = "Grade nothing, and bring back the verdicts that this run replaced.")
    private @Nullable String undone;

    @Option(names = "--borderline", description = "Also publish the changes that may be noise near a limit.")
    private boolean borderline;

    @Option(names = "--changed-only", description = "Print only the rows that changed, or could not be graded.")
    private boolean changedOnly;

    @Option(
            names = "--on-cluster",
            description = "Have the running graders do the work, with their own grading options.")
    private boolean onCluster;

    @Option(
            names = "--run",
            paramLabel = "NAME",
            description = "Marks this replay's verdicts (default: its time, or undo-RUN).")
    private @Nullable String run;

    @Mixin
    private OutputOptions outputs;

    @Mixin
    private DataOptions data;

    @Mixin
    private KafkaOptions kafka;

    @Mixin
    private GradingOptions grading;

    @Override
    public Integer call() throws IOException {
        if (run != null && (run.isBlank() || run.length() > 200)) {
            throw new UsageException("--run is 1 to 200 characters");
        }
        ClusterLocation location = data.location(kafka, command);
        try (Resources resources = new Resources()) {
            if (review != null) {
                refuseBeside("--apply-from", "--undo", "--run");
                boolean isPipe = review.equals("-") || !Files.isRegularFile(Path.of(review));
                InputStream in =
                        review.equals("-") ? System.in : resources.add(() -> open(Objects.requireNonNull(review)));
                Cluster live = connect(location, resources);
                return explain(
                        new ReviewApplier(live, borderline, listing("refused"))
                                .apply(review, in, isPipe, Console::warn),
                        live);
            } else if (undone != null) {
                refuseBeside("--undo", "--borderline");
                if (undone.equals(run)) {
                    throw new UsageException("--run must differ from the run that is undone");
                }
                Cluster live = connect(location, resources);
                return explain(
                        new Undo(live, undone, run != null ? run : "undo-" + undone, listing("left")).apply(), live);
            }
            return regrade(location, resources);
        }
    }

    private static InputStream open(String file) throws IOException {
        try {
            return Files.newInputStream(Path.of(file));
        } catch (IOException e) {
            throw new IOException("cannot read " + file + ": " + IoErrors.cause(e), e);
        }
    }

    private static Cluster connect(ClusterLocation location, Resources resources) throws IOException {
        Cluster live = location.connect(resources);
        TopicAccess.requireHistory(live);
        return live;
    }

    /** These modes select nothing, so ignoring an option such as {@code --author} would publish more than was meant. */
    private void refuseBeside(String mode, String... others) {
        List<String> refused = new ArrayList<>(List.of(others));
        refused.addAll(List.of("--on-cluster", "--changed-only", "--report", "--gradebook"));
        Objects.requireNonNull(command.mixins().get("selection")).options().stream()
                .map(OptionSpec::longestName)
                .forEach(refused::add);
        for (String name : refused) {
            if (command.commandLine().getParseResult().hasMatchedOption(name)) {
                throw new UsageException(name + " cannot go with " + mode + ", which selects and grades nothing");
            }
        }
    }

    private static Publishing.LeftListener listing(String word) {
        return (origin, id, why) -> Console.printLine(word + " " + WorkRecord.format(origin) + " " + id + ": " + why);
    }

    private static int explain(Publishing done, Cluster live) {
        Console.sayIfAny("published by an earlier try", done.before());
        Console.sayIfAny("held back as borderline, which --borderline publishes", done.heldBack());
        Console.sayIfAny("left as they are, and listed", done.left());
        Console.say("published to " + live.topics().verdicts()
                + (done.runs().isEmpty() ? "" : " as run " + String.join(", ", done.runs())) + ": " + done.published());
        return done.left() == 0 ? ExitStatus.DONE : ExitStatus.FAULTY_ROWS;
    }

    private int regrade(ClusterLocation location, Resources resources) throws IOException {
        if (onCluster) {
            GradingOptions.refuse(command, "--alias");
        }
        String name = run != null ? run : RUN_NAME.format(Instant.now());
        Judge judge = grading.judgeOnCluster(resources.add(() -> Sandbox.bubblewrap(Console::warn)), false);
        // A mistake in the options should not have to wait for a broker.
        selection.selection(judge.problems(), false);
        Cluster live = connect(location, resources);
        PublishedProblems.readOnce(live, judge.known());
        if (!onCluster && OptionalTopics.stateOf(live, OptionalTopic.PROBLEMS) == OptionalTopics.TopicState.DENIED) {
            Console.warn("this principal may not read " + live.topics().nameOf(OptionalTopic.PROBLEMS)
                    + ", so any published problems are not used; grant it Read on that topic, or use --on-cluster");
        }
        judge.known().describeReplaced().ifPresent(Console::say);
        Selection selected = selection.selection(judge.problems(), !onCluster);
        List<Report> files = outputs.openFiles(
                resources,
                outputs.guard(List.of(), grading.problemFolders()),
                new ReportSubject(name, OutputOptions.titlesIn(judge.problems()), AttemptRule.BEST, ""));
        JobOutput output = resources.add(() -> new JobOutput(
                outputs.format(), new Columns(true, () -> grading.givesScores(judge.problems())), files, row -> row));
        if (changedOnly) {
            output.printChangesOnly();
        }
        Regrader regrader = onCluster
                ? new ClusterRegrader(judge, live, output::say)
                : new LocalRegrader(judge, grading.threads(), resources);
        ReplayJob.Summary summary = new ReplayJob(selected, name, apply, borderline, regrader)
                .run(
                        live,
                        resources,
                        output,
                        done -> output.progress(done, OptionalLong.empty()),
                        warning -> output.say("warning: " + warning));
        output.finish();
        selected.words().warning().ifPresent(Console::warn);
        explain(summary, name, live.topics());
        return output.exitStatus();
    }

    private void explain(ReplayJob.Summary summary, String name, Topics topics) {
        Console.sayIfAny("records that still cannot be graded, and have no row", summary.stillRejected());
        Console.sayIfAny("left to the live graders, who have not reached them", summary.pending());
        Console.sayIfAny("held back as borderline, which --borderline publishes", summary.heldBack());
        if (summary.selected() == 0) {
            Console.say("nothing to replay: the selection is empty");
        } else if (apply) {
            Console.say("published to " + topics.verdicts() + " as run " + name + ": " + summary.due());
        } else {
            Console.say("a dry run, so nothing was published; --apply would publish " + summary.due());
        }
    }
}
