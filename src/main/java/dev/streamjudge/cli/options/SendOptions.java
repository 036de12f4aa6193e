package dev.streamjudge.cli.options;

import dev.streamjudge.language.Languages;
import dev.streamjudge.problem.KnownProblems;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.sandbox.Sandbox;
import dev.streamjudge.setup.JudgeFactory;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.publish.PublishedProblems;
import java.util.Locale;
import picocli.CommandLine.Option;

/** How {@code grade} and {@code submit} send. */
public final class SendOptions {
    private enum Priority {
        LIVE,
        BULK
    }

    @Option(
            names = "--priority",
            paramLabel = "WHICH",
            description = "bulk (default), which lets live submissions go first, or live.")
    private Priority priority = Priority.BULK;

    public String priority() {
        return priority.name().toLowerCase(Locale.ROOT);
    }

    /** Returns the problems that a sender can recognise in its files: the built-in ones, and those that it may see published. */
    public static Problems problemsOn(Cluster cluster) {
        JudgeFactory factory = new JudgeFactory(Sandbox.bubblewrap(), Languages.builtIn());
        KnownProblems known = new KnownProblems(JudgeFactory.builtInProblems(), factory.bundles());
        PublishedProblems.readOnce(cluster, known);
        return known.current();
    }
}
