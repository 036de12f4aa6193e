package dev.streamjudge.intake;

import dev.streamjudge.event.Submission;
import dev.streamjudge.intake.program.Programs;
import org.jspecify.annotations.Nullable;
import dev.streamjudge.intake.program.DiskIndex;
import java.util.Locale;
import dev.streamjudge.intake.item.Item;

import dev.streamjudge.intake.author.AuthorLayout;
import dev.streamjudge.intake.author.Authors;
import dev.streamjudge.intake.author.ClassroomDetector;
import dev.streamjudge.intake.clues.PathClues;
import dev.streamjudge.intake.clues.SourceFile;
import dev.streamjudge.intake.files.DiskNames;
import dev.streamjudge.intake.files.FileContent;
import dev.streamjudge.intake.files.FileKind;
import dev.streamjudge.intake.files.FolderListing;
import dev.streamjudge.intake.files.InputDecoder;
import dev.streamjudge.intake.files.ListedFile;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.intake.files.ReadContext;
import dev.streamjudge.intake.files.ZipListing;
import dev.streamjudge.intake.git.GitHistory;
import dev.streamjudge.intake.item.Items;
import dev.streamjudge.intake.table.TableFile;
import dev.streamjudge.intake.table.TableReader;
import dev.streamjudge.problem.Problems;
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
import org.apache.commons.io.input.CloseShieldInputStream;

/** Finds out what each path is and what it holds, so that a mistake in any is told before the first item is graded. */
final class InputPlan {
    private final Problems problems;
    private final IntakeOptions options;
    private final ReadContext context;
    private final SourceReader sources;
    private final TableReader tables;
    private final ClassroomDetector classrooms;

    /** The authors of a tree are known only when all paths are, so its parts are made last. */
    private final List<Supplier<List<PendingInput>>> partsOfPaths = new ArrayList<>();

    private final List<SourceTree> trees = new ArrayList<>();
    private final Map<Path, SourceTree> foldersOfSingleFiles = new HashMap<>();
    private final DiskIndex aroundSingleFiles;
private final List<String> singleFiles = new ArrayList<>();
private @Nullable Programs programsOfSingleFiles;
private Authors ownersOfTrees = Authors.NOBODY;

    InputPlan(Problems problems, IntakeOptions options, ReadContext context) {
        this.problems = problems;
        this.options = options;
        this.context = context;
this.aroundSingleFiles = new DiskIndex(context);
        this.sources = new SourceReader(problems, options, context);
        this.tables = new TableReader(options.problem(), context);
        this.classrooms = new ClassroomDetector(problems);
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
        String name = (path.isAbsolute() ? "/" : "") + String.join("/", DiskNames.along(path, context.decoder()));
        if (options.history()) {
            for (Supplier<SourceFile> version :
                    GitHistory.open(path, context).sourceFiles(problems, options.authors())) {
                addPart(new PendingInput.OneItem(() -> sources.read(version.get())));
            }
        } else if (Files.isDirectory(path)) {
            addTree(FolderListing.list(path, context), path);
        } else if (context.kindOf(name) == FileKind.ZIP) {
            addTree(ZipListing.list(path, "", context), path);
        } else if (context.kindOf(name) == FileKind.SOURCE) {
            addSourceFile(path, name);
        } else {
            long size = Files.isRegularFile(path) ? Files.size(path) : TableFile.UNKNOWN_SIZE;
            addPart(new PendingInput.RowsOf(new TableFile(name, size, () -> Files.newInputStream(path)), false));
        }
    }

    Items items() {
        if (trees.size() > 1 && options.authors() == AuthorLayout.AUTO) {
            findOwners();
        }
        List<PendingInput> parts =
                partsOfPaths.stream().flatMap(path -> path.get().stream()).toList();
        return new ItemReader(parts, tables, context.openFiles(), this::withChosenPython);
    }

    private Item withChosenPython(Item item) {
        if (options.python() == IntakeOptions.PythonRuntime.AUTO
                || !(item instanceof Item.Ready ready && ready.submission().content() instanceof Submission.Program program)
                || context.languages().find(program.language()).filter(language -> language.id().equals("python")).isEmpty()) {
            return item;
        }
        Submission read = ready.submission();
        String runtime = options.python().name().toLowerCase(Locale.ROOT);
        return new Item.Ready(new Submission(read.id(), read.problem(), new Submission.Program(runtime, program.source(), program.files(), program.customInput()), read.details()));
    }

    private void addPart(PendingInput part) {
        partsOfPaths.add(() -> List.of(part));
    }

    private void addStandardInput(InputStream stdin) throws IOException {
        if (options.history()) {
            throw new IOException("--history needs a git repository, not standard input");
        }
        FileContent unclosed = () -> CloseShieldInputStream.wrap(stdin);
        addPart(new PendingInput.RowsOf(new TableFile(TableFile.STDIN, TableFile.UNKNOWN_SIZE, unclosed), false));
    }

    private void addTree(List<ListedFile> entries, Path path) {
        SourceTree tree = new SourceTree(entries, surroundings(path), problems, context);
        trees.add(tree);
        partsOfPaths.add(() -> tree.parts(authorsOf(tree), sources, tables));
    }

    private Authors authorsOf(SourceTree tree) {
        if (options.authors() != AuthorLayout.AUTO) {
            return Authors.by(options.authors());
        }
        String owner = ownersOfTrees.of(tree.name() + "/");
        return classrooms.find(tree.sourcePaths(), tree::cluesOf).orElse(path -> owner);
    }

    /** In {@code grade class/*} the folders or zips themselves are the people. */
    private void findOwners() {
        Map<String, Supplier<PathClues>> clues = new HashMap<>();
        for (SourceTree tree : trees) {
            tree.sourcePaths().forEach(path -> clues.put(tree.name() + "/" + path, () -> tree.cluesOf(path)));
        }
        ownersOfTrees = classrooms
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
        SourceTree neighbours = foldersOfSingleFiles.get(folder);
        ListedFile.Regular entry = fileIn(folder, file);
        String path = aroundSingleFiles.add(folder, file);
        singleFiles.add(path);
        partsOfPaths.add(() -> sources.pending(programsOfSingleFiles(), path, () -> neighbours.describe(entry, shownPath, Authors.by(options.authors()))).stream().toList());
    }

    /** In {@code grade *.py} a helper is named beside the program that uses it. */
    private Programs programsOfSingleFiles() {
        if (programsOfSingleFiles == null) {
            programsOfSingleFiles = new Programs(singleFiles, aroundSingleFiles, context);
        }
        return programsOfSingleFiles;
    }

    private SourceTree neighboursIn(Path folder) throws IOException {
        List<ListedFile> entries = new ArrayList<>();
        if (Files.isReadable(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                files.filter(Files::isRegularFile).forEach(file -> entries.add(fileIn(folder, file)));
            }
        }
        return new SourceTree(entries, surroundings(folder.resolveSibling(".")), problems, context);
    }

    private ListedFile.Regular fileIn(Path folder, Path file) {
        InputDecoder names = context.decoder().silent();
        String path = DiskNames.of(folder, names) + "/" + DiskNames.of(file, names);
        return new ListedFile.Regular(path, TableFile.UNKNOWN_SIZE, () -> Files.newInputStream(file));
    }

    private List<String> surroundings(Path path) {
        return DiskNames.along(
                        path.toAbsolutePath().normalize(), context.decoder().silent())
                .stream()
                .map(PathNames::withoutZip)
                .toList();
    }
}
