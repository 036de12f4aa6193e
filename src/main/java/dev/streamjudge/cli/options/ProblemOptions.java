package dev.streamjudge.cli.options;

import dev.streamjudge.problem.DefaultLimits;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.ProblemIds;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.sandbox.Sandbox;
import dev.streamjudge.setup.JudgeFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The problems that a command knows. */
public final class ProblemOptions {

    @Option(
            names = "--problems",
            paramLabel = "DIR",
            description =
                    "Add the problems in this folder or zip: plain tests, ICPC and Polygon packages, and generator folders. Repeatable; its variable may hold several, separated by colons.")
    private List<String> folders = List.of();

    @Option(names = "--no-built-in", description = "Offer only the problems of --problems.")
    private boolean noBuiltIn;

    @Option(
            names = "--time-limit",
            paramLabel = "S",
            description = "Seconds for each test, for problems that state no limit.")
    private @Nullable Double seconds;

    @Option(
            names = "--memory-limit",
            paramLabel = "MB",
            description = "Memory for each test, for problems that state no limit.")
    private @Nullable Integer megabytes;

    @Option(
            names = "--alias",
            paramLabel = "OLD=NEW",
            description = "Take a problem's old id for its new one. Repeatable.")
    private List<String> aliases = List.of();

    @Mixin
    private LanguageOptions languages;

    public LanguageOptions languageOptions() {
        return languages;
    }

    /** Returns the maker of judges and problems that run their programs in this sandbox. */
    public JudgeFactory factory(Sandbox sandbox) throws IOException {
        return new JudgeFactory(sandbox, languages.languages(), defaultLimits());
    }

    /** For the subcommands of {@code problems}, where an option may stand before or after the subcommand. */
    public JudgeFactory factory(Sandbox sandbox, ProblemOptions parent) throws IOException {
        seconds = seconds != null ? seconds : parent.seconds;
        megabytes = megabytes != null ? megabytes : parent.megabytes;
        return new JudgeFactory(sandbox, languages.or(parent.languages).languages(), defaultLimits());
    }

    private DefaultLimits defaultLimits() {
        return UsageException.unless(() -> {
            DefaultLimits limits = seconds == null ? DefaultLimits.NONE : DefaultLimits.NONE.withSeconds(seconds);
            return megabytes == null ? limits : limits.withMegabytes(megabytes);
        });
    }

    /** Returns the built-in problems and those of the folders. */
    public Problems problems(JudgeFactory factory) throws IOException {
        if (noBuiltIn && folders().isEmpty()) {
            throw new UsageException("--no-built-in leaves no problem; add your own with --problems");
        }
        Problems problems = localProblems(factory);
        problems.renames().keySet().forEach(old -> require(problems, old));
        return problems;
    }

    /** The same for a process that also uses published problems, and so may have none of its own. */
    public Problems localProblems(JudgeFactory factory) throws IOException {
        List<Problem> own = factory.problemsIn(folders());
        return JudgeFactory.offering(!noBuiltIn, own, UsageException.unless(() -> ProblemIds.renames(aliases)));
    }

    /** For a command that grades nothing. The boxes of a problem's own programs end with the process. */
    public Problems problems() throws IOException {
        return problems(factory(Sandbox.bubblewrap()));
    }

    public boolean hasBuiltIn() {
        return !noBuiltIn;
    }

    public List<Path> folders() {
        return folders.stream()
                .flatMap(ProblemOptions::split)
                .distinct()
                .map(Path::of)
                .toList();
    }

    /** A folder may have a colon in its name. */
    private static Stream<String> split(String folders) {
        return (Files.exists(Path.of(folders)) ? Stream.of(folders) : Stream.of(folders.split(":", -1)))
                .filter(folder -> !folder.isEmpty());
    }

    public static Problem require(Problems problems, String spelling) {
        return problems.find(spelling).orElseThrow(() -> new UsageException(problems.describeUnknown(spelling)));
    }

    /** Returns the ids of the problems that came from folders, which are those that need the sandbox. */
    static List<String> ownIds(Problems problems) {
        return problems.all().stream()
                .filter(Problem::needsSandbox)
                .map(Problem::id)
                .toList();
    }
}
