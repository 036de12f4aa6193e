package dev.streamjudge.cli.options;

import dev.streamjudge.language.Languages;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The languages that a command knows. */
public final class LanguageOptions {
    @Option(
            names = "--languages",
            paramLabel = "FILE",
            description = "Add the languages in this YAML file, or change built-in ones; see docs/languages.md.")
    private @Nullable Path file;

    public Languages languages() throws IOException {
        return file == null ? Languages.builtIn() : Languages.including(file);
    }

    /** Returns these options, or those of the parent command if only it was given a file. */
    public LanguageOptions or(LanguageOptions parent) {
        return file == null ? parent : this;
    }
}
