package dev.streamjudge.pack.format;

import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.files.YamlMap;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.statement.StatementFiles;
import dev.streamjudge.problem.Statement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A format whose problems come as a folder, or as a zip of one. */
public interface PackageFormat extends ProblemFormat {
    /** Returns the folders of a zip that are problems, each with its last slash. The zip's own top is empty. */
    Set<String> topsIn(List<String> paths);

    Heading heading(YamlMap.SettingsFiles files);

    default Statement statement(StatementFiles files) {
        return Statement.NONE;
    }

    PreparedFolder open(ProblemLocation location, FileTree files, ProgramPool pool);

    @Override
    default Statement statement(Path folder) throws IOException {
        return statement(StatementFiles.in(folder));
    }

    @Override
    default Heading heading(Path folder) {
        return heading(name -> FileTree.textIn(folder, name));
    }

    @Override
    default PreparedFolder open(ProblemLocation location, ProgramPool pool) {
        return open(location, pool.snapshot().tree(), pool);
    }

    /** Returns the first group of each path that matches. */
    static Set<String> topsMarked(List<String> paths, Pattern mark) {
        return paths.stream()
                .map(mark::matcher)
                .filter(Matcher::matches)
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
    }
}
