package dev.streamjudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.batch.history.SubmissionHistory;
import dev.streamjudge.cli.options.DataOptions;
import dev.streamjudge.cli.options.KafkaOptions;
import dev.streamjudge.cli.options.UsageException;
import dev.streamjudge.cli.output.Console;
import dev.streamjudge.cli.output.ExitStatus;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.io.Excerpts;
import dev.streamjudge.io.Numbers;
import dev.streamjudge.io.Resources;
import dev.streamjudge.report.Labels;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.TopicAccess;
import dev.streamjudge.stream.record.WorkRecord;
import java.io.IOException;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "history",
        description = "Show a submission and all its outcomes: when, by which run, and under which tests and settings.")
final class HistoryCommand implements Callable<Integer> {
    enum HistoryFormat {
        TABLE,
        JSONL
    }

    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "ID", description = "The submission's id, or its origin such as submissions:3:17.")
    private String id;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "table (default), or jsonl for the submission and then its outcomes.")
    private HistoryFormat format = HistoryFormat.TABLE;

    @Mixin
    private DataOptions data;

    @Mixin
    private KafkaOptions kafka;

    @Override
    public Integer call() throws IOException {
        List<SubmissionHistory> found;
        try (Resources resources = new Resources()) {
            Cluster cluster = data.location(kafka, command).connect(resources);
            TopicAccess.requireHistory(cluster);
            found = SubmissionHistory.find(cluster, id);
        }
        if (found.isEmpty()) {
            throw new UsageException("no submission has the id " + Excerpts.quote(id));
        }
        found.forEach(format == HistoryFormat.JSONL ? HistoryCommand::printEvents : this::describe);
        if (found.size() > 1) {
            Console.say("submissions with this id: " + found.size()
                    + (found.size() == SubmissionHistory.MAX_FOUND ? " or more; name an older one by its origin" : ""));
        }
        return ExitStatus.DONE;
    }

    private static void printEvents(SubmissionHistory history) {
        Stream.concat(
                        Stream.ofNullable(history.submission()).map(SubmissionJson::write),
                        history.outcomes().stream().map(OutcomeJson::write))
                .forEach(json -> Console.printLine(new String(json, UTF_8)));
    }

    private void describe(SubmissionHistory history) {
        Submission submission = history.submission();
        Details details = submission == null ? Details.NONE : submission.details();
        Console.printLine(joined(
                "  ",
                submission == null ? id : submission.id(),
                submission == null ? null : submission.problem(),
                details.author(),
                submission == null
                        ? null
                        : submission.content() instanceof Submission.Program program ? program.language() : "answer"));
        Console.printLine("  "
                + joined(
                        ", ",
                        "stored " + history.storedAt() + " at " + WorkRecord.format(history.origin()),
                        details.submittedAt() == null
                                ? null
                                : "submitted " + DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(details.submittedAt()),
                        details.recorded() == null || details.recorded().verdict() == null
                                ? null
                                : "recorded as " + details.recorded().verdict()));
        for (Outcome outcome : history.outcomes()) {
            if (outcome instanceof Verdict verdict) {
                describe(verdict);
            } else if (outcome instanceof Rejection rejection) {
                Console.printLine("rejected as " + rejection.reason().code());
                Console.printLine("  " + rejection.message());
            }
        }
        Console.printLine(history.outcomes().isEmpty() ? "no outcome yet" : "");
    }

    private static void describe(Verdict verdict) {
        Judgement judgement = verdict.judgement();
        Judgement.Execution run = judgement.execution();
        Console.printLine(joined(
                "  ",
                verdict.judgedAt().toString(),
                verdict.code().name(),
                judgement.score() == null ? null : Labels.score(judgement.score()),
                verdict.run() == null ? "live" : "run " + verdict.run()));
        Console.printLine("  " + judgement.message());
        Console.printLine("  "
                + joined(
                        ", ",
                        verdict.problem() + " at testsVersion "
                                + (judgement.testsVersion().isEmpty() ? "none" : judgement.testsVersion()),
                        run == null ? null : run.toolchain() + ", " + Labels.time(run.timeMs()),
                        "--time-factor " + Numbers.plain(judgement.settings().timeFactor()),
                        "--feedback " + judgement.settings().feedback()));
        Verdict.Replaces replaces = verdict.replaces();
        if (replaces != null) {
            Console.printLine("  replaces " + (replaces.verdict() == null ? "the rejection" : replaces.verdict()) + ": "
                    + replaces.why());
        }
    }

    private static String joined(String separator, @Nullable String... parts) {
        return Stream.of(parts).filter(Objects::nonNull).collect(Collectors.joining(separator));
    }
}
