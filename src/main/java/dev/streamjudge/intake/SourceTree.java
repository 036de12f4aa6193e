package dev.streamjudge.intake;

import dev.streamjudge.intake.clues.PathClueReader;
import dev.streamjudge.intake.clues.PathClues;
import dev.streamjudge.intake.files.FileKind;
import dev.streamjudge.intake.files.ListedFile;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.intake.files.ReadContext;
import dev.streamjudge.problem.Problems;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The files of a folder or zip, as they were listed. */
final class SourceTree {
    private final Path path;
    private final List<String> surroundings;
    private final List<ListedFile> entries;
    private final List<String> sourcePaths;
    private final Problems problems;
    private final PathClueReader pathReader;

    /** @param surroundings the names on the way to the folder or zip, its own last */
    SourceTree(Path path, List<ListedFile> entries, List<String> surroundings, Problems problems, ReadContext context) {
        this.path = path;
        this.surroundings = surroundings;
        this.problems = problems;
        this.entries = entries.stream()
                .sorted(Comparator.comparing(ListedFile::path, PathNames.PATH_ORDER))
                .toList();
        this.sourcePaths = this.entries.stream()
                .filter(entry -> entry instanceof ListedFile.Regular && context.kindOf(entry.path()) == FileKind.SOURCE)
                .map(ListedFile::path)
                .toList();
        this.pathReader = new PathClueReader(problems, surroundings, sourcePaths, false);
    }

    Path path() {
        return path;
    }

    String name() {
        return surroundings.isEmpty() ? "" : surroundings.get(surroundings.size() - 1);
    }

    List<String> surroundings() {
        return surroundings;
    }

    List<ListedFile> entries() {
        return entries;
    }

    /** Returns the sources and the documents, by which the folders of a class are told from others. */
    List<String> workPaths() {
        return Stream.concat(
                        sourcePaths.stream(),
                        entries.stream().map(ListedFile::path).filter(OtherFiles::isDocument))
                .toList();
    }

    PathClues cluesOf(String sourcePath) {
        return pathReader.read(sourcePath);
    }

    boolean namesAProblem(String stem) {
        return problems.find(stem).isPresent();
    }
}
