package dev.streamjudge.cli;

import dev.streamjudge.batch.JobSource;
import dev.streamjudge.batch.SubmitJob;
import dev.streamjudge.cli.options.InputOptions;
import dev.streamjudge.cli.options.KafkaOptions;
import dev.streamjudge.cli.options.LanguageOptions;
import dev.streamjudge.cli.options.RecordedOptions;
import dev.streamjudge.cli.options.SendOptions;
import dev.streamjudge.cli.options.UsageException;
import dev.streamjudge.cli.output.Console;
import dev.streamjudge.cli.output.ExitStatus;
import dev.streamjudge.intake.item.Items;
import dev.streamjudge.io.Resources;
import dev.streamjudge.language.Languages;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.report.RecordedWords;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.Row;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.cluster.Patience;
import dev.streamjudge.stream.cluster.Role;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "submit",
        description = "Produce what grade reads to the submissions topic, and return once the broker has it all.")
final class SubmitCommand implements Callable<Integer> {

    @Mixin
    private InputOptions input;

    @Mixin
    private LanguageOptions languageOptions;

    @Mixin
    private SendOptions sending;

    @Mixin
    private RecordedOptions recorded;

    @Mixin
    private KafkaOptions kafka;

    @Override
    public Integer call() throws IOException {
        RecordedWords words = recorded.words();
        ClusterLocation location = kafka.remote()
                .orElseThrow(
                        () -> new UsageException(
                                "submit needs --bootstrap-server; the broker of a plain `streamjudge serve` is at 127.0.0.1:9092"));
        Languages languages = languageOptions.languages();
        try (Resources resources = new Resources()) {
            input.requireFiles();
            Cluster cluster = location.open(resources, 1, Role.SUBMITTER, Patience.COMMAND);
            Problems problems = SendOptions.problemsOn(cluster);
            Items items = resources.add(() -> input.open(problems, languages, false, null, Console::say));
            Unsent unsent = new Unsent();
            long stored = SubmitJob.run(cluster, JobSource.of(items, problems, sending.priority(), words), unsent);
            unsent.finish();
            words.warning().ifPresent(Console::warn);
            Console.print(String.format(
                    Locale.ROOT,
                    "%d submitted to %s\n",
                    stored,
                    cluster.topics().submissions()));
            return unsent.anyRejected ? ExitStatus.FAULTY_ROWS : ExitStatus.DONE;
        }
    }

    /** Names each item that cannot be read, and counts those that are not ours to grade. */
    private static final class Unsent implements Report {
        private final Map<String, Long> skips = new TreeMap<>();
        private boolean anyRejected;

        @Override
        public void add(Row row) {
            if (row instanceof Row.Skipped skipped) {
                skips.merge(skipped.reason(), 1L, Long::sum);
            } else {
                anyRejected = true;
                Console.say(row.status() + " " + row.id() + ": " + row.message());
            }
        }

        @Override
        public void finish() {
            skips.forEach((reason, count) -> Console.say("SKIPPED " + count + ": " + reason));
        }
    }
}
