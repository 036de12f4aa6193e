package dev.streamjudge.cli.options;

import dev.streamjudge.io.SameFile;

import dev.streamjudge.io.Resources;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.data.Gradebook;
import dev.streamjudge.report.format.Format;
import dev.streamjudge.report.html.HtmlReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Where the rows of {@code grade} and {@code replay} go. */
public final class OutputOptions {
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
     * Opens the files that were asked for, so that a wrong path is an error before grading starts.
     *
     * @param inputs what the command reads, apart from the files and folders that its options name
     */
    public List<Report> openFiles(Resources resources, List<Path> inputs, List<Path> problemFolders)
            throws IOException {
        Path page = report;
        Path book = gradebook;
        if (page != null && book != null && isOneFile(page.toAbsolutePath(), book.toAbsolutePath())) {
            throw new UsageException("--report and --gradebook name the same file");
        }
        OverwriteGuard guard = new OverwriteGuard(
                Stream.concat(inputs.stream(), pathsOfOtherOptions()).toList(), problemFolders);
        List<Report> files = new ArrayList<>();
        if (page != null) {
            guard.checkReport(page);
            files.add(resources.add(() -> new HtmlReport(page)));
        }
        if (book != null) {
            guard.checkGradebook(book);
            files.add(resources.add(() -> new Gradebook(book)));
        }
        return files;
    }

    private Stream<Path> pathsOfOtherOptions() {
        return command.options().stream()
                .filter(option -> !List.of("--report", "--gradebook").contains(option.longestName()))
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
