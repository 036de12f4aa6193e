package dev.streamjudge.intake;

import dev.streamjudge.language.Languages;
import dev.streamjudge.problem.Problems;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds out what each path is and what it holds, so that a mistake in any is told before the first item is graded. */
final class Plan {
    private final Problems problems;
    private final IntakeOptions options;
    private final OpenFiles openFiles;
    private final SourceReader sources;
    private final Tables tables;
    private final ClassFinder classFinder;

    /** The authors of an archive are known only when all paths are, so its parts are made last. */
    private final List<Supplier<List<Part>>> partsOfPaths = new ArrayList<>();

    private final List<Archive> archives = new ArrayList<>();
    private final Map<Path, Archive> foldersOfSingleFiles = new HashMap<>();
    private Authors ownersOfArchives = Authors.NOBODY;

    Plan(Problems problems, Languages languages, IntakeOptions options, OpenFiles openFiles) {
        this.problems = problems;
        this.options = options;
        this.openFiles = openFiles;
        this.sources = new SourceReader(problems, languages, options);
        this.tables = new Tables(options.problem());
        this.classFinder = new ClassFinder(problems);
    }

    void add(String argument, InputStream stdin) throws IOException {
        if (argument.equals("-")) {
            addStandardInput(stdin);
            return;
        } else if (argument.isEmpty()) {
            throw new IOException("the path is empty");
        }
        Path path = DiskNames.find(argument);
        path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
        String name = (path.isAbsolute() ? "/" : "") + String.join("/", DiskNames.along(path));
        if (options.history()) {
            List<Part> versions = History.open(path, openFiles).parts(problems, options.authors(), sources);
            partsOfPaths.add(() -> versions);
        } else if (Files.isDirectory(path)) {
            addArchive(Folder.list(path, openFiles), path);
        } else if (FileKind.of(name) == FileKind.ZIP) {
            addArchive(Zip.list(path, "", openFiles), path);
        } else if (FileKind.of(name) == FileKind.SOURCE) {
            addSourceFile(path, name);
        } else {
            long size = Files.isRegularFile(path) ? Files.size(path) : Part.Table.UNKNOWN_SIZE;
            addPart(new Part.Table(name, size, () -> Files.newInputStream(path), false));
        }
    }

    Items items() {
        if (archives.size() > 1 && options.authors() == AuthorLayout.AUTO) {
            findOwners();
        }
        List<Part> parts =
                partsOfPaths.stream().flatMap(path -> path.get().stream()).toList();
        return new Sequence(parts, tables, openFiles);
    }

    private void addPart(Part part) {
        partsOfPaths.add(() -> List.of(part));
    }

    private void addStandardInput(InputStream stdin) throws IOException {
        if (options.history()) {
            throw new IOException("--history needs a git repository, not standard input");
        }
        Content unclosed = () -> new FilterInputStream(stdin) {
            @Override
            public void close() {}
        };
        addPart(new Part.Table(Tables.STDIN, Part.Table.UNKNOWN_SIZE, unclosed, false));
    }

    private void addArchive(List<Entry> entries, Path path) {
        Archive archive = new Archive(entries, surroundings(path), problems);
        archives.add(archive);
        partsOfPaths.add(() -> archive.parts(authorsOf(archive), sources, tables));
    }

    private Authors authorsOf(Archive archive) {
        if (options.authors() != AuthorLayout.AUTO) {
            return Authors.by(options.authors());
        }
        String owner = ownersOfArchives.of(archive.name() + "/");
        return classFinder.find(archive.sourcePaths(), archive::cluesOf).orElse(path -> owner);
    }

    /** In {@code grade class/*} the folders or zips themselves are the people. */
    private void findOwners() {
        Map<String, Supplier<PathClues>> clues = new HashMap<>();
        for (Archive archive : archives) {
            archive.sourcePaths().forEach(path -> clues.put(archive.name() + "/" + path, () -> archive.cluesOf(path)));
        }
        ownersOfArchives = classFinder
                .find(
                        clues.keySet(),
                        path -> Optional.ofNullable(clues.get(path))
                                .orElseThrow()
                                .get())
                .orElse(Authors.NOBODY);
    }

    /** The file is seen among its neighbours, since a README beside it may speak of it or of one of them. */
    private void addSourceFile(Path file, String shownPath) throws IOException {
        Path folder = file.toAbsolutePath().resolveSibling(".").toRealPath();
        if (!foldersOfSingleFiles.containsKey(folder)) {
            foldersOfSingleFiles.put(folder, neighboursIn(folder));
        }
        Archive neighbours = foldersOfSingleFiles.get(folder);
        Entry.File entry = fileIn(folder, file);
        addPart(new Part.Single(
                () -> sources.read(neighbours.describe(entry, shownPath, Authors.by(options.authors())))));
    }

    private Archive neighboursIn(Path folder) throws IOException {
        List<Entry> entries = new ArrayList<>();
        if (Files.isReadable(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                files.filter(Files::isRegularFile).forEach(file -> entries.add(fileIn(folder, file)));
            }
        }
        return new Archive(entries, surroundings(folder.resolveSibling(".")), problems);
    }

    private static Entry.File fileIn(Path folder, Path file) {
        String path = DiskNames.of(folder) + "/" + DiskNames.of(file);
        return new Entry.File(path, Part.Table.UNKNOWN_SIZE, () -> Files.newInputStream(file));
    }

    private static List<String> surroundings(Path path) {
        return DiskNames.along(path.toAbsolutePath().normalize()).stream()
                .map(Names::withoutZip)
                .toList();
    }
}
