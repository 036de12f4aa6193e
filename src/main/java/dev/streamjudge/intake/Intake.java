package dev.streamjudge.intake;

import dev.streamjudge.io.IoErrors;
import dev.streamjudge.language.Languages;
import dev.streamjudge.problem.Problems;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns what a user names on the command line into items. */
public final class Intake {
    private final Problems problems;
    private final Languages languages;
    private final IntakeOptions options;

    public Intake(Problems problems, Languages languages, IntakeOptions options) {
        this.languages = languages;
        this.problems = problems;
        this.options = options;
    }

    /**
     * Opens the paths in their order; {@code -} is standard input, which is never closed.
     *
     * @throws IOException with one line for the user, before any item is read, if a path cannot be read
     */
    public Items open(List<String> paths, InputStream stdin) throws IOException {
        OpenFiles openFiles = new OpenFiles();
        Plan plan = new Plan(problems, languages, options, openFiles);
        for (String path : paths) {
            try {
                plan.add(path, stdin);
            } catch (IOException e) {
                openFiles.close();
                throw new IOException("cannot read " + path + ": " + IoErrors.cause(e), e);
            }
        }
        return plan.items();
    }

    /** Reads an object, an array or JSON Lines. The caller closes the stream, and meets its exceptions. */
    public static Items ofJson(InputStream json, Supplier<String> missingIds) {
        Rows rows = new JsonRows(new ByteCursor(json), "body", line -> missingIds.get(), null);
        return new Items() {
            @Override
            public @Nullable Item next() throws IOException {
                return rows.next();
            }

            @Override
            public OptionalLong estimatedCount() {
                return OptionalLong.empty();
            }

            @Override
            public void close() {}
        };
    }
}
