package dev.streamjudge.cli.options;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.io.Resources;
import dev.streamjudge.io.SameFile;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.data.Gradebook;
import dev.streamjudge.report.format.Format;
import dev.streamjudge.report.html.HtmlReport;
import dev.streamjudge.report.html.ReportSubject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Where the rows of {@code grade} and {@code replay} go. */
public final class OutputOptions {
    private static final List<String> OUTPUTS = List.of("--report", "--gradebook", "--grades", "--feedback-dir");
    private static final int MAX_NAMED = 3;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), jsonl or csv.")
    private Format format = Format.TABLE;

    @Option(names = "--report", paramLabel = "F.html", description = "Also write a report for the browser.")
    private @Nullable Path report;

    @Option(names = "--gradebook", paramLabel = "F.csv", description = "Also write each author's best verdicts.")
    private @Nullable Path gradebook;

    public Format format() {
        return format;
    }

    /**
     * Returns what keeps the outputs from replacing an input.
     *
     * @param inputs what the command reads, apart from the files and folders that its options name
     */
    public OverwriteGuard guard(List<Path> inputs, List<Path> problemFolders) {
        List<OptionSpec> outputs = command.options().stream()
                .filter(option -> OUTPUTS.contains(option.longestName()) && option.getValue() != null)
                .toList();
        for (OptionSpec one : outputs) {
            for (OptionSpec other : outputs.subList(outputs.indexOf(one) + 1, outputs.size())) {
                if (isOneFile(
                        one.<Path>getValue().toAbsolutePath(),
                        other.<Path>getValue().toAbsolutePath())) {
                    throw new UsageException(one.longestName() + " and " + other.longestName() + " name the same file");
                }
            }
        }
        return new OverwriteGuard(
                Stream.concat(inputs.stream(), pathsOfOtherOptions()).toList(), problemFolders);
    }

    /** Names the inputs, for the heading of a page. */
    public static String nameOf(List<Path> inputs) {
        List<String> names = inputs.stream()
                .map(path -> String.valueOf(path.toAbsolutePath().normalize().getFileName()))
                .toList();
        return Excerpts.list(names, MAX_NAMED, name -> name);
    }

    public static UnaryOperator<String> titlesIn(Problems problems) {
        return id -> problems.find(id)
                .map(problem -> problem.description().title())
                .filter(title -> !title.equals(id))
                .orElse("");
    }

    /** Opens the files that were asked for, so that a wrong path is an error before grading starts. */
    public List<Report> openFiles(Resources resources, OverwriteGuard guard, ReportSubject subject) throws IOException {
        Path page = report;
        Path book = gradebook;
        List<Report> files = new ArrayList<>();
        if (page != null) {
            guard.checkReport(page);
            files.add(resources.add(() -> new HtmlReport(page, subject)));
        }
        if (book != null) {
            guard.checkGradebook(book);
            files.add(resources.add(() -> new Gradebook(book, subject.rule())));
        }
        return files;
    }

    private Stream<Path> pathsOfOtherOptions() {
        return command.options().stream()
                .filter(option -> !OUTPUTS.contains(option.longestName()))
                .<Object>map(OptionSpec::getValue)
                .filter(Path.class::isInstance)
                .map(Path.class::cast);
    }

    /** Neither need exist yet. */
    private static boolean isOneFile(Path one, Path other) {
        return SameFile.is(one, other)
                || (Objects.equals(one.getFileName(), other.getFileName())
                        && SameFile.is(one.resolveSibling("."), other.resolveSibling(".")));
    }
}
