package dev.streamjudge.cli.options;

import dev.streamjudge.report.RecordedWords;
import java.util.List;
import picocli.CommandLine.Option;

/** How an earlier judge's verdicts are read. */
public final class RecordedOptions {
    @Option(
            names = "--recorded-as",
            paramLabel = "WORD=CODE",
            description = "Read an earlier judge's word as this verdict, or as FAILED for any but AC. Repeatable.")
    private List<String> explanations = List.of();

    public RecordedWords words() {
        return UsageException.unless(() -> new RecordedWords(explanations));
    }
}
