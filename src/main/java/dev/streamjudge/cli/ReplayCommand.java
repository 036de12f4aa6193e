package dev.streamjudge.cli;

import dev.streamjudge.batch.replay.Baseline;
import dev.streamjudge.batch.replay.ReplayJob;
import dev.streamjudge.cli.options.DataOptions;
import dev.streamjudge.cli.options.GradingOptions;
import dev.streamjudge.cli.options.KafkaOptions;
import dev.streamjudge.cli.options.OutputOptions;
import dev.streamjudge.cli.options.SelectionOptions;
import dev.streamjudge.cli.options.UsageException;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgementCache;
import dev.streamjudge.report.AttemptRule;
import dev.streamjudge.report.Columns;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.html.ReportSubject;
import dev.streamjudge.sandbox.Sandbox;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.cluster.TopicSetup;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "replay",
        description = {
            "Grade what is on the submissions topic again, and show which verdicts change.",
            "Nothing is published without --apply. Give it the grading options of your graders."
        })
final class ReplayCommand implements Callable<Integer> {
    private static final DateTimeFormatter RUN_NAME =
            DateTimeFormatter.ofPattern("'replay-'yyyyMMdd'T'HHmmss'Z'").withZone(ZoneOffset.UTC);

    @Spec
    private CommandSpec command;

    @Mixin
    private SelectionOptions selection;

    @Option(
            names = "--against",
            paramLabel = "SOURCE",
            description = "The old verdicts to show: verdicts (default), or those recorded by an earlier judge.")
    private Baseline against = Baseline.VERDICTS;

    @Option(names = "--apply", description = "Publish the verdicts that changed, and with --stale all.")
    private boolean apply;

    @Option(names = "--run", paramLabel = "NAME", description = "Marks this replay's verdicts (default: its time).")
    private String run = RUN_NAME.format(Instant.now());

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
        if (run.isBlank() || run.length() > 200) {
            throw new UsageException("--run is 1 to 200 characters");
        }
        ClusterLocation location = DataOptions.cluster(kafka, command)
                .orElseGet(() -> new ClusterLocation.ExistingFolder(data.folder(), kafka.topics()));
        try (Resources resources = new Resources()) {
            Sandbox sandbox = resources.add(() -> Sandbox.bubblewrap(Console::warn));
            Judge judge = grading.judge(sandbox, JudgementCache.NONE, false);
            ReplayJob job =
                    new ReplayJob(selection.selection(judge.problems()), against, run, apply, judge, grading.threads());
            List<Report> files = outputs.openFiles(
                    resources,
                    outputs.guard(List.of(), grading.problemFolders()),
                    new ReportSubject(run, OutputOptions.titlesIn(judge.problems()), AttemptRule.BEST, ""));
            JobOutput output = resources.add(() -> new JobOutput(
                    outputs.format(),
                    new Columns(true, () -> grading.givesScores(judge.problems())),
                    files,
                    row -> row));
            Cluster live = location.connect(resources);
            TopicSetup.requirePublic(live);
            ReplayJob.Summary summary =
                    job.run(live, resources, output, done -> output.progress(done, OptionalLong.empty()));
            output.finish();
            explain(summary, live.topics());
            return output.exitStatus();
        }
    }

    private void explain(ReplayJob.Summary summary, Topics topics) {
        if (summary.stillRejected() > 0) {
            Console.say("records that still cannot be graded, and have no row: " + summary.stillRejected());
        }
        if (summary.pending() > 0) {
            Console.say("left to the live graders, who have not reached them: " + summary.pending());
        }
        if (summary.selected() == 0) {
            Console.say("nothing to replay: the selection is empty");
        } else if (apply) {
            Console.say("published to " + topics.verdicts() + " as run " + run + ": " + summary.due());
        } else {
            Console.say("a dry run, so nothing was published; --apply would publish " + summary.due());
        }
    }
}
