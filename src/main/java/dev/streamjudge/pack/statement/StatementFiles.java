package dev.streamjudge.pack.statement;

import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.files.YamlMap;
import dev.streamjudge.problem.Statement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of a folder or a zip that may hold a statement, by their paths from the problem's top. */
public record StatementFiles(Collection<String> paths, YamlMap.SettingsFiles texts) {
    /** Only these are listed, so that a statement costs no walk through the tests. */
    private static final Pattern CANDIDATE = Pattern.compile("(?i)(statement|problem|readme)\\.(md|txt|tex)"
            + "|(problem_statement|statements?|statement-sections)/([^/]+/)?([^/]+\\.(md|tex))?");

    private static final Pattern ENGLISH = Pattern.compile(".*(\\.en([-_]\\w+)?\\.|/english/).*");
    private static final Pattern NO_LANGUAGE = Pattern.compile("[^/]*/problem\\.\\w+");

    public static StatementFiles in(Path folder) throws IOException {
        FileTree tree = FileTree.read(folder, FileTree.Scope.VISIBLE, CANDIDATE.asMatchPredicate());
        return new StatementFiles(tree.files().keySet(), tree::text);
    }

    /** Reads the file that matches the earliest pattern, in any letter case. */
    public Statement first(String... patterns) {
        return Stream.of(patterns)
                .flatMap(pattern -> find(pattern).stream())
                .findFirst()
                .map(this::read)
                .orElse(Statement.NONE);
    }

    /** Of several translations, returns the English one, else one that names no language, else the first by name. */
    public Optional<String> find(String pattern) {
        return paths.stream()
                .filter(Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).asMatchPredicate())
                .min(Comparator.comparing(
                                (String path) -> !ENGLISH.matcher(path).matches())
                        .thenComparing(path -> !NO_LANGUAGE.matcher(path).matches())
                        .thenComparing(Comparator.naturalOrder()));
    }

    /** Reads one file, which is as good as empty if it is missing. */
    public Statement read(String path) {
        return StatementText.of(path, texts.text(path).orElse(""));
    }
}
