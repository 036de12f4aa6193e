package dev.streamjudge.cli;

import dev.streamjudge.batch.ClusterGraders;
import dev.streamjudge.batch.EarlierRun;
import dev.streamjudge.batch.GradeJob;
import dev.streamjudge.batch.Graders;
import dev.streamjudge.batch.JobRun;
import dev.streamjudge.batch.JobSource;
import dev.streamjudge.batch.OutcomeCache;
import dev.streamjudge.batch.OwnGrader;
import dev.streamjudge.cli.options.CourseOptions;
import dev.streamjudge.cli.options.GradingOptions;
import dev.streamjudge.cli.options.InputOptions;
import dev.streamjudge.cli.options.KafkaOptions;
import dev.streamjudge.cli.options.OutputOptions;
import dev.streamjudge.cli.options.OverwriteGuard;
import dev.streamjudge.cli.options.RecordedOptions;
import dev.streamjudge.cli.options.SendOptions;
import dev.streamjudge.cli.options.UsageException;
import dev.streamjudge.cli.output.Console;
import dev.streamjudge.cli.output.JobOutput;
import dev.streamjudge.intake.item.Items;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgementCache;
import dev.streamjudge.language.Languages;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.report.Columns;
import dev.streamjudge.report.RecordedWords;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.course.DueDate;
import dev.streamjudge.report.course.Lateness;
import dev.streamjudge.report.html.ReportSubject;
import dev.streamjudge.sandbox.CacheFolders;
import dev.streamjudge.sandbox.Sandbox;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.cluster.Patience;
import dev.streamjudge.stream.cluster.Role;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "grade",
        description = {
            "Grade programs and answers, and print a row for each.",
            "It starts a Kafka broker of its own. With --bootstrap-server it waits for that cluster's graders instead."
        })
final class GradeCommand implements Callable<Integer> {
    enum Confinement {
        BUBBLEWRAP,
        NONE
    }

    @Spec
    private CommandSpec command;

    @Mixin
    private InputOptions input;

    @Mixin
    private OutputOptions outputs;

    @Mixin
    private CourseOptions course;

    @Mixin
    private GradingOptions grading;

    @Option(names = "--no-cache", description = "Run every program, even one whose outcome is known from before.")
    private boolean noCache;

    @Option(
            names = "--sandbox",
            paramLabel = "KIND",
            description = "bubblewrap (default), or none, which lets programs at your files: for your own code only.")
    private Confinement confinement = Confinement.BUBBLEWRAP;

    @Mixin
    private KafkaOptions kafka;

    @Mixin
    private SendOptions sending;

    @Mixin
    private RecordedOptions recorded;

    @Option(
            names = "--resume",
            description = "Carry on with the last run of these paths on the cluster, and send only what it did not.")
    private boolean resume;

    @Override
    public Integer call() throws IOException {
        RecordedWords words = recorded.words();
        Optional<ClusterLocation> remote = kafka.remote();
        if (remote.isPresent()) {
            GradingOptions.refuse(command);
            input.requireFiles();
        } else if (resume) {
            throw new UsageException(
                    "--resume is for a run on a cluster; here, the programs that were graded before are known from the cache");
        }
        Optional<Lateness> lateness = course.prepare(input.encoding());
        List<String> closingWords = new ArrayList<>();
        try (Resources resources = new Resources()) {
            Sandbox sandbox = resources.add(this::sandbox);
            OutcomeCache cache = new OutcomeCache(
                    CacheFolders.forUser().resolve("outcomes"), BuildVersion::fingerprint, OutcomeCache.MAX_BYTES);
            Judge judge =
                    remote.isPresent() ? null : grading.judge(sandbox, noCache ? JudgementCache.NONE : cache, true);
            Cluster shared = remote.isPresent()
                    ? remote.get().open(resources, grading.threads(), Role.SUBMITTER_AND_READER, Patience.COMMAND)
                    : null;
            Problems problems = shared != null
                    ? SendOptions.problemsOn(shared)
                    : Objects.requireNonNull(judge).problems();
            JobRun run = shared == null
                    ? JobRun.UNNAMED
                    : resume ? resources.add(() -> resumed(shared)) : JobRun.begin(input.files());
            Languages languages =
                    judge == null ? grading.languages() : judge.toolchains().languages();
            int threads = grading.threads();
            Items items = resources.add(() -> input.open(
                    problems,
                    languages,
                    remote.isEmpty(),
                    course.due().map(DueDate::zone).orElse(null),
                    Console::say));
            List<Report> files = openFiles(resources, problems, closingWords::add);
            if (judge != null) {
                files.add(new CollectionHint(problems, closingWords::add));
            }
            JobOutput output = resources.add(() -> new JobOutput(
                    outputs.format(),
                    new Columns(false, () -> grading.givesScores(problems), lateness.isPresent()),
                    files,
                    row -> lateness.map(late -> late.marked(row)).orElse(row)));

            Cluster cluster =
                    shared != null ? shared : new ClusterLocation.Temporary(kafka.topics()).open(resources, threads);
            Graders graders = judge == null
                    ? new ClusterGraders(cluster, output::say)
                    : resources.add(() -> new OwnGrader(cluster, judge, threads));
            JobSource source = JobSource.of(items, problems, sending.priority(), words);
            new GradeJob(cluster, graders, run)
                    .run(source, output, done -> output.progress(done, items.estimatedCount()));
            output.finish();
            lateness.map(Lateness::summary).ifPresent(Console::say);
            closingWords.forEach(Console::say);
            words.warning().ifPresent(Console::warn);
            if (cache.hits() > 0) {
                Console.say("outcomes known from an earlier run: " + cache.hits()
                        + "; --no-cache runs those programs again");
            }
            return output.exitStatus();
        }
    }

    private EarlierRun resumed(Cluster cluster) throws IOException {
        EarlierRun run = EarlierRun.find(cluster, input.files())
                .orElseThrow(() ->
                        new UsageException("there is nothing to resume: no run of these paths has sent anything to "
                                + cluster.topics().submissions()
                                + "; name them as that run did, or leave --resume out"));
        Console.say("resuming the run of " + run.begunAt() + ", which sent " + run.sent());
        return run;
    }

    private List<Report> openFiles(Resources resources, Problems problems, Consumer<String> notices)
            throws IOException {
        OverwriteGuard guard = outputs.guard(input.files(), grading.problemFolders());
        ReportSubject subject = new ReportSubject(
                OutputOptions.nameOf(input.files()),
                OutputOptions.titlesIn(problems),
                course.rule(),
                course.due().map(DueDate::describe).orElse(""));
        List<Report> files = new ArrayList<>(outputs.openFiles(resources, guard, subject));
        files.addAll(course.openFiles(guard, problems, input.problem(), subject, notices));
        return files;
    }

    private Sandbox sandbox() {
        if (confinement == Confinement.BUBBLEWRAP) {
            return Sandbox.bubblewrap(Console::warn);
        }
        Console.warn("with --sandbox none, programs can read and change your files; run only your own code");
        return Sandbox.unconfined(Console::warn);
    }
}
