package dev.streamjudge.cli.options;

import dev.streamjudge.io.Resources;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.data.Gradebook;
import dev.streamjudge.report.format.Format;
import dev.streamjudge.report.html.HtmlReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the rows of {@code grade} and {@code replay} go. */
public final class OutputOptions {
    @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), jsonl or csv.")
    private Format format = Format.TABLE;

    @Option(names = "--report", paramLabel = "F.html", description = "Also write a report for the browser.")
    private @Nullable Path report;

    @Option(names = "--gradebook", paramLabel = "F.csv", description = "Also write each author's best verdicts.")
    private @Nullable Path gradebook;

    public Format format() {
        return format;
    }

    /** Opens the files that were asked for, so that a missing folder is an error before grading starts. */
    public List<Report> openFiles(Resources resources) throws IOException {
        Path page = report;
        Path book = gradebook;
        if (page != null
                && book != null
                && page.toAbsolutePath()
                        .normalize()
                        .equals(book.toAbsolutePath().normalize())) {
            throw new UsageException("--report and --gradebook name the same file");
        }
        List<Report> files = new ArrayList<>();
        if (page != null) {
            files.add(resources.add(() -> new HtmlReport(page)));
        }
        if (book != null) {
            files.add(resources.add(() -> new Gradebook(book)));
        }
        return files;
    }
}
