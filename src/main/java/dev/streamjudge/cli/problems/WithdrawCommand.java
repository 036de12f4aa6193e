package dev.streamjudge.cli.problems;

import dev.streamjudge.cli.options.DataOptions;
import dev.streamjudge.cli.options.KafkaOptions;
import dev.streamjudge.cli.options.UsageException;
import dev.streamjudge.cli.output.Console;
import dev.streamjudge.cli.output.ExitStatus;
import dev.streamjudge.io.Excerpts;
import dev.streamjudge.io.Resources;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.publish.ProblemPublisher;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "withdraw",
        description = {"Take published problems back.", "Their verdicts stay, and new submissions to them are rejected."
        })
final class WithdrawCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(arity = "1..*", paramLabel = "ID", description = "The problems.")
    private List<String> spellings;

    @Mixin
    private DataOptions data;

    @Mixin
    private KafkaOptions kafka;

    @Override
    public Integer call() throws IOException {
        try (Resources resources = new Resources()) {
            Cluster cluster = data.location(kafka, command).connect(resources);
            ProblemPublisher publisher = resources.add(() -> new ProblemPublisher(cluster));
            List<String> ids = spellings.stream()
                    .map(spelling -> publisher
                            .find(spelling)
                            .orElseThrow(() -> new UsageException(
                                    "nothing was withdrawn, as " + Excerpts.quote(spelling) + " is not published"))
                            .id())
                    .distinct()
                    .toList();
            publisher.withdraw(ids);
            for (String id : ids) {
                Console.printLine("withdrew " + id);
            }
            return ExitStatus.DONE;
        }
    }
}
