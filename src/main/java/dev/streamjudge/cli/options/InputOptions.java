package dev.streamjudge.cli.options;

import dev.streamjudge.intake.Intake;
import dev.streamjudge.intake.IntakeOptions;
import dev.streamjudge.intake.author.AuthorLayout;
import dev.streamjudge.intake.files.DiskNames;
import dev.streamjudge.intake.item.Items;
import dev.streamjudge.io.TextDecoder;
import dev.streamjudge.language.Languages;
import dev.streamjudge.problem.Problems;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** What {@code grade} and {@code submit} read. */
public final class InputOptions {
    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description =
                    "Source files, folders, zips, tables of submissions (JSON, JSON Lines, CSV, TSV, xlsx), or - for"
                            + " standard input.")
    private List<String> paths;

    @Option(
            names = "--problem",
            paramLabel = "ID",
            description = "The problem of every source file, and of each row that names none.")
    private @Nullable String problem;

    @Option(
            names = "--author-from",
            paramLabel = "PLACE",
            description = "Where a file's path names its author: ${COMPLETION-CANDIDATES} (default: auto).")
    private AuthorLayout authors = AuthorLayout.AUTO;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            converter = CharsetName.class,
            description = "Of the files and file names that are not UTF-8, such as windows-1252 (default: CP949).")
    private @Nullable Charset encoding;

    @Option(
            names = "--python",
            paramLabel = "RUNTIME",
            description = "auto (default), where CPython or PyPy may accept a Python program, cpython or pypy.")
    private IntakeOptions.PythonRuntime python = IntakeOptions.PythonRuntime.AUTO;

    @Option(
            names = "--trust-titles",
            description =
                    "Grade a file whose number names a known problem, even where the words beside it suggest another site.")
    private boolean trustTitles;

    @Option(names = "--history", description = "Take every version of every solution from a git repository.")
    private boolean history;

    /** Returns the options for one program, read as {@code grade} reads it. */
    public static InputOptions ofProgram(String path, @Nullable String problem) {
        InputOptions options = new InputOptions();
        options.paths = List.of(path);
        options.problem = problem;
        return options;
    }

    /**
     * Opens the paths.
     *
     * @param gradedHere false if they go to graders that may know more problems than we do
     */
    public Items open(
            Problems problems,
            Languages languages,
            boolean gradedHere,
            @Nullable ZoneId dueZone,
            Consumer<String> warnings)
            throws IOException {
        String named = problem != null && gradedHere
                ? ProblemOptions.require(problems, problem).id()
                : problem;
        List<String> own = ProblemOptions.ownIds(problems);
        return new Intake(
                        problems,
                        languages,
                        new IntakeOptions(
                                named,
                                authors,
                                history,
                                gradedHere,
                                encoding,
                                python,
                                gradedHere && own.size() == 1 ? own.get(0) : null,
                                trustTitles,
                                dueZone))
                .open(paths, System.in, warnings);
    }

    public @Nullable Charset encoding() {
        return encoding;
    }

    public @Nullable String problem() {
        return problem;
    }

    /** Throws if a path does not exist, which should not have to wait for a cluster. */
    public void requireFiles() throws IOException {
        for (String path : paths) {
            if (!path.equals("-") && !Files.exists(DiskNames.find(path))) {
                throw new IOException(path + ": no such file or folder");
            }
        }
    }

    /** Returns the paths as they are on disk. Standard input may be a file too. */
    public List<Path> files() throws IOException {
        List<Path> files = new ArrayList<>();
        for (String path : paths) {
            files.add(path.equals("-") ? Path.of("/dev/stdin") : DiskNames.find(path));
        }
        return files;
    }

    static final class CharsetName implements ITypeConverter<Charset> {
        @Override
        public Charset convert(String name) {
            try {
                // Java's own "CP949" is an IBM code page, which lacks most of the Korean syllables of Windows.
                return name.matches("(?i)cp-?949|949|uhc|euc-?kr") ? TextDecoder.CP949 : Charset.forName(name);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(
                        "'" + name + "' is not a known encoding; examples are CP949, windows-1252, GBK and Shift_JIS");
            }
        }
    }
}
