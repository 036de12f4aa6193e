package dev.streamjudge.cli;

import dev.streamjudge.cli.options.DataOptions;
import dev.streamjudge.cli.options.KafkaOptions;
import dev.streamjudge.cli.options.UsageException;
import dev.streamjudge.cli.output.Console;
import dev.streamjudge.cli.output.ExitStatus;
import dev.streamjudge.io.Resources;
import dev.streamjudge.stream.audit.Audit;
import dev.streamjudge.stream.audit.Audit.AuditSummary;
import dev.streamjudge.stream.audit.Audit.Remedy;
import dev.streamjudge.stream.audit.Standing;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.cluster.TopicAccess;
import dev.streamjudge.stream.record.WorkRecord;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "audit",
        description = {
            "Compare submissions with their outcomes, and name those that have none or more than one.",
            "The exit status is 1 if it finds any."
        })
final class AuditCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Option(names = "--repair", description = "Hand those that have none to the graders again.")
    private boolean repair;

    @Option(names = "--skip-missing", description = "Note that those that have none were skipped on purpose.")
    private boolean skipMissing;

    @Mixin
    private DataOptions data;

    @Mixin
    private KafkaOptions kafka;

    @Override
    public Integer call() throws IOException {
        if (repair && skipMissing) {
            throw new UsageException("--repair and --skip-missing cannot go together");
        }
        Remedy remedy = repair ? Remedy.GRADE : skipMissing ? Remedy.SKIP : Remedy.NONE;
        ClusterLocation location = data.location(kafka, command);
        try (Resources resources = new Resources()) {
            Cluster cluster = location.connect(resources);
            TopicAccess.requireHistory(cluster);
            AuditSummary summary = new Audit(cluster, AuditCommand::name, Console::warn).run(remedy);
            Console.print(counts(summary));
            explain(summary, remedy);
            return summary.isSound() ? ExitStatus.DONE : ExitStatus.FAULTY_ROWS;
        }
    }

    private static void name(Audit.AuditFinding finding) {
        String id = finding.id();
        Console.printLine((finding.standing() == Standing.NO_OUTCOME ? "missing " : "doubled ")
                + WorkRecord.format(finding.origin())
                + (id == null ? "" : " " + id));
    }

    private static String counts(AuditSummary summary) {
        return String.format(
                Locale.ROOT,
                "%d with one outcome, %d waiting, %d with none, %d with more than one\n",
                summary.count(Standing.ONE_OUTCOME),
                summary.count(Standing.WAITING),
                summary.count(Standing.NO_OUTCOME),
                summary.count(Standing.SEVERAL_OUTCOMES));
    }

    private static void explain(AuditSummary summary, Remedy remedy) {
        if (summary.count(Standing.SKIPPED) > 0) {
            Console.say("skipped on purpose, and not counted: " + summary.count(Standing.SKIPPED));
        }
        long missing = summary.count(Standing.NO_OUTCOME);
        if (missing > 0) {
            Console.say(
                    switch (remedy) {
                        case GRADE ->
                            "queued for the graders, which grade them as soon as they run: " + summary.resubmitted();
                        case SKIP -> "noted as skipped: " + missing;
                        case NONE ->
                            "--repair has the missing ones graded; if --start-from latest skipped them under"
                                    + " an earlier release, say --skip-missing instead";
                    });
        }
    }
}
