package dev.streamjudge.cli;

import dev.streamjudge.broker.BrokerTrouble;
import dev.streamjudge.cli.options.EnvironmentVariables;
import dev.streamjudge.cli.options.GradingOptions;
import dev.streamjudge.cli.options.UsageException;
import dev.streamjudge.cli.output.Console;
import dev.streamjudge.cli.output.ExitStatus;
import dev.streamjudge.cli.problems.ExportCommand;
import dev.streamjudge.cli.problems.GenerateCommand;
import dev.streamjudge.cli.problems.ProblemsCommand;
import dev.streamjudge.cli.problems.SolveCommand;
import dev.streamjudge.io.HostException;
import dev.streamjudge.io.Resources;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.sandbox.Deadline;
import dev.streamjudge.stream.cluster.ClusterException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import org.apache.kafka.common.KafkaException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line. */
@Command(
        name = "streamjudge",
        description = "A judge for programming problems, on Apache Kafka Streams.",
        mixinStandardHelpOptions = true,
        versionProvider = BuildVersion.class,
        defaultValueProvider = EnvironmentVariables.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        footer = {
            "",
            "Each option has a variable, such as STREAMJUDGE_TOPIC_PREFIX for --topic-prefix.",
            "Exit status: 0 when the work was done, whatever the verdicts; 1 when some row is REJECTED or JE;",
            "2 for wrong usage or set-up."
        },
        subcommands = {
            GradeCommand.class,
            ServeCommand.class,
            SubmitCommand.class,
            ReplayCommand.class,
            HistoryCommand.class,
            CopyCommand.class,
            AuditCommand.class,
            HuntCommand.class,
            ProblemsCommand.class,
            SolveCommand.class,
            GenerateCommand.class,
            ExportCommand.class,
            DoctorCommand.class,
            CommandLine.HelpCommand.class
        })
public final class Main {

    private Main() {}

    public static void main(String[] arguments) {
        // Kafka and picocli format numbers and fold case in the default locale.
        Locale.setDefault(Locale.ROOT);
        Logs.quiet();
        BrokerTrouble.onHalt(Main::halt);
        int status;
        try {
            status = new CommandLine(new Main())
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setOverwrittenOptionsAllowed(true)
                    .setParameterExceptionHandler((wrong, given) -> explainUsage(wrong))
                    .setExecutionExceptionHandler((thrown, command, parsed) -> explainFailure(thrown))
                    .execute(arguments);
        } catch (Error e) {
            // The JVM would end with status 1, which stands for a run that was finished.
            status = explainFailure(e);
        }
        System.exit(status);
    }

    /** Runs no shutdown hook, as the broker must write no more. If several threads fail, only the first prints. */
    private static synchronized void halt(String message) {
        Console.say(message);
        Runtime.getRuntime().halt(ExitStatus.WRONG_USAGE);
    }

    private static int explainUsage(ParameterException wrong) {
        Console.say(
                wrong instanceof UnmatchedArgumentException unmatched
                        ? GradingOptions.refusalOf(unmatched).orElse(String.valueOf(wrong.getMessage()))
                        : String.valueOf(wrong.getMessage()));
        CommandLine command = wrong.getCommandLine();
        if (command.getParent() == null && !(wrong instanceof UnmatchedArgumentException)) {
            command.usage(command.getErr());
        } else {
            UnmatchedArgumentException.printSuggestions(wrong, command.getErr());
            Console.ERR.println("See: " + command.getCommandSpec().qualifiedName() + " --help");
        }
        return ExitStatus.WRONG_USAGE;
    }

    private static int explainFailure(Throwable thrown) {
        Throwable cause = thrown instanceof UncheckedIOException unchecked ? unchecked.getCause() : thrown;
        if (Resources.isShuttingDown()) {
            // The signal sets the exit status.
            return ExitStatus.WRONG_USAGE;
        }
        if (cause instanceof UsageException
                || cause instanceof IOException
                || cause instanceof Deadline.PassedException
                || cause instanceof HostException) {
            Console.say(String.valueOf(cause.getMessage()));
        } else if (cause instanceof BrokenProblemException broken) {
            Console.say("this problem cannot be used: " + broken.withEvidence());
        } else if (cause instanceof ClusterException || cause instanceof KafkaException) {
            // To its clients, a broker on a full disk just fails or does not answer.
            Console.say(BrokerTrouble.diskTrouble()
                    .orElse(String.valueOf(
                            ClusterException.of("Kafka failed", cause).getMessage())));
        } else {
            Console.say("a fault of ours: " + thrown);
            for (StackTraceElement frame : thrown.getStackTrace()) {
                Console.ERR.println("\tat " + frame);
            }
        }
        return ExitStatus.WRONG_USAGE;
    }
}
