package dev.streamjudge.intake;

import dev.streamjudge.intake.files.IgnoredColumns;
import dev.streamjudge.intake.files.InputDecoder;
import dev.streamjudge.intake.files.Notices;
import dev.streamjudge.intake.files.OpenFiles;
import dev.streamjudge.intake.files.ReadContext;
import dev.streamjudge.intake.item.Items;
import dev.streamjudge.intake.table.TableFile;
import dev.streamjudge.intake.table.TableReader;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.io.TextDecoder;
import dev.streamjudge.language.Languages;
import dev.streamjudge.problem.Problems;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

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
     * @param warnings is told at once of columns that are not read, and when the items are closed, of what had to be
     *     assumed or left out
     * @throws IOException with one line for the user, before any item is read, if a path cannot be read
     */
    public Items open(List<String> paths, InputStream stdin, Consumer<String> warnings) throws IOException {
        OpenFiles openFiles = new OpenFiles();
        InputDecoder decoder = new InputDecoder(new TextDecoder(options.encoding()));
        ReadContext context = new ReadContext(
                languages,
                decoder,
                openFiles,
                new Notices(),
                new IgnoredColumns(warnings),
                Objects.requireNonNullElse(options.dueZone(), ZoneOffset.UTC));
        InputPlan plan = new InputPlan(problems, options, context);
        for (String path : paths) {
            try {
                plan.add(path, stdin);
            } catch (IOException e) {
                openFiles.close();
                throw new IOException("cannot read " + path + ": " + IoErrors.cause(e), e);
            }
        }
        openFiles.add(() -> Stream.concat(decoder.warning().stream(), context.notices().lines().stream())
                .forEach(warnings));
        return plan.items();
    }

    /** Tells whether a file is a table of submissions, to whatever problems. */
    public static boolean holdsSubmissions(Path file) throws IOException {
        ReadContext context =
                new ReadContext(Languages.builtIn(), new InputDecoder(TextDecoder.DEFAULT), new OpenFiles());
        return new TableReader("any", context)
                .holdsSubmissions(new TableFile(file.toString(), Files.size(file), () -> Files.newInputStream(file)));
    }
}
