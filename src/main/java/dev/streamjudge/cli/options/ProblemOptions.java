package dev.streamjudge.cli.options;

import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.sandbox.Sandbox;
import dev.streamjudge.setup.JudgeFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The problems that a command knows. */
public final class ProblemOptions {
    @Option(
            names = "--problems",
            paramLabel = "DIR",
            description = "Add the problems in this folder: ICPC packages and generator folders. Repeatable; its"
                    + " variable may hold several folders, separated by colons.")
    private List<String> folders = List.of();

    @Mixin
    private LanguageOptions languages;

    public LanguageOptions languageOptions() {
        return languages;
    }

    /** Returns the maker of judges and problems that run their programs in this sandbox. */
    public JudgeFactory factory(Sandbox sandbox) throws IOException {
        return new JudgeFactory(sandbox, languages.languages());
    }

    /** Returns the built-in problems and those of the folders. */
    public Problems problems(JudgeFactory factory) throws IOException {
        return JudgeFactory.withBuiltIn(factory.problemsIn(folders()));
    }

    /** For a command that grades nothing. The boxes of a problem's own programs end with the process. */
    public Problems problems() throws IOException {
        return problems(factory(Sandbox.bubblewrap()));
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
}
