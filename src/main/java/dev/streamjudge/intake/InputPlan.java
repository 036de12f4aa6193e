package dev.streamjudge.intake;

import dev.streamjudge.event.Submission;
import dev.streamjudge.intake.author.AuthorLayout;
import dev.streamjudge.intake.author.Authors;
import dev.streamjudge.intake.author.ClassroomDetector;
import dev.streamjudge.intake.clues.PathClues;
import dev.streamjudge.intake.clues.SourceFile;
import dev.streamjudge.intake.files.DisguisedSource;
import dev.streamjudge.intake.files.DiskNames;
import dev.streamjudge.intake.files.FileContent;
import dev.streamjudge.intake.files.FileKind;
import dev.streamjudge.intake.files.FolderListing;
import dev.streamjudge.intake.files.ListedFile;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.intake.files.ReadContext;
import dev.streamjudge.intake.files.ZipListing;
import dev.streamjudge.intake.git.GitHistory;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.intake.item.Items;
import dev.streamjudge.intake.site.CourseDownload;
import dev.streamjudge.intake.site.SiteNames;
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
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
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
    private final NamedSources namedSources;

    /** The authors of a tree are known only when all paths are, so its parts are made last. */
    private final List<Function<Placer, List<PendingInput>>> partsOfPaths = new ArrayList<>();

    private final List<SourceTree> trees = new ArrayList<>();

    /** Files of a course site's download that were named one by one. They are read as one tree. */
    private final List<ListedFile> namedHandIns = new ArrayList<>();

    private Authors ownersOfTrees = Authors.NOBODY;

    InputPlan(Problems problems, IntakeOptions options, ReadContext context) {
        this.problems = problems;
        this.options = options;
        this.context = context;
        this.sources = new SourceReader(problems, options, context);
        this.tables = new TableReader(options.problem(), context);
        this.classrooms = new ClassroomDetector(problems);
        this.namedSources = new NamedSources(problems, options, context);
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
                    GitHistory.open(path, context).sourceFiles(problems, options.authors(), options.trustTitles())) {
                addPart(new PendingInput.OneItem(() -> sources.read(version.get())));
            }
        } else if (Files.isDirectory(path)) {
            addTree(FolderListing.list(path, context), path);
        } else if (context.kindOf(name) == FileKind.ZIP) {
            addTree(ZipListing.list(path, "", context), path);
        } else {
            addFile(path, name);
        }
    }

    Items items() {
        if (trees.size() > 1 && options.authors() == AuthorLayout.AUTO) {
            findOwners();
        }
        List<String> paths = Stream.concat(trees.stream(), Stream.of(treeOfHandIns()))
                .flatMap(tree -> tree.entries().stream().map(entry -> tree.name() + "/" + entry.path()))
                .toList();
        Placer placer = new Placer(new CourseDownload(paths, problems), problems, options, context);
        List<PendingInput> parts = partsOfPaths.stream()
                .flatMap(path -> path.apply(placer).stream())
                .toList();
        for (PendingInput part : parts) {
            if (part instanceof PendingInput.RowsOf table) {
                tables.nameIgnoredColumns(table.file());
            }
        }
        return new ItemReader(parts, tables, context.openFiles(), this::withChosenPython);
    }

    private void addFile(Path path, String name) throws IOException {
        FileContent content = () -> Files.newInputStream(path);
        long size = Files.isRegularFile(path) ? Files.size(path) : TableFile.UNKNOWN_SIZE;
        Optional<String> asSource = context.kindOf(name) == FileKind.SOURCE
                ? Optional.of(name)
                : context.kindOf(name) == FileKind.OTHER
                                && size > 0
                                && !tables.holdsSubmissions(new TableFile(name, size, content))
                        ? DisguisedSource.properPath(name, content, context)
                        : Optional.empty();
        if (SiteNames.isCertain(PathNames.fileName(name))) {
            if (namedHandIns.isEmpty()) {
                partsOfPaths.add(placer -> partsOf(treeOfHandIns(), placer));
            }
            namedHandIns.add(new ListedFile.Regular(PathNames.fileName(name), size, content));
        } else if (asSource.isPresent()) {
            NamedSources.NamedSource source = namedSources.add(path, name, PathNames.fileName(asSource.get()));
            partsOfPaths.add(
                    placer -> namedSources.pending(source, sources).stream().toList());
        } else {
            addPart(new PendingInput.RowsOf(new TableFile(name, size, content), false));
        }
    }

    private SourceTree treeOfHandIns() {
        return new SourceTree(Path.of(""), namedHandIns, List.of("files"), problems, context);
    }

    private Item withChosenPython(Item item) {
        if (options.python() == IntakeOptions.PythonRuntime.AUTO
                || !(item instanceof Item.Ready ready
                        && ready.submission().content() instanceof Submission.Program program)
                || context.languages()
                        .find(program.language())
                        .filter(language -> language.id().equals("python"))
                        .isEmpty()) {
            return item;
        }
        Submission read = ready.submission();
        String runtime = options.python().name().toLowerCase(Locale.ROOT);
        return new Item.Ready(new Submission(
                read.id(),
                read.problem(),
                new Submission.Program(runtime, program.source(), program.files(), program.customInput()),
                read.details()));
    }

    private void addPart(PendingInput part) {
        partsOfPaths.add(placer -> List.of(part));
    }

    private void addStandardInput(InputStream stdin) throws IOException {
        if (options.history()) {
            throw new IOException("--history needs a git repository, not standard input");
        }
        FileContent unclosed = () -> CloseShieldInputStream.wrap(stdin);
        addPart(new PendingInput.RowsOf(new TableFile(TableFile.STDIN, TableFile.UNKNOWN_SIZE, unclosed), false));
    }

    private void addTree(List<ListedFile> entries, Path path) {
        SourceTree tree = new SourceTree(path, entries, DiskNames.around(path, context.decoder()), problems, context);
        trees.add(tree);
        partsOfPaths.add(placer -> partsOf(tree, placer));
    }

    private List<PendingInput> partsOf(SourceTree tree, Placer placer) {
        return new TreeReader(placer.place(tree, authorsOf(tree)), tree.surroundings(), problems, options, context)
                .parts(sources, tables);
    }

    private Authors authorsOf(SourceTree tree) {
        if (options.authors() != AuthorLayout.AUTO) {
            return Authors.by(options.authors());
        }
        String owner = ownersOfTrees.of(tree.name() + "/");
        return classrooms
                .find(
                        tree.workPaths(),
                        tree.entries().stream().map(ListedFile::path).toList(),
                        tree::cluesOf)
                .orElse(path -> owner);
    }

    /** In {@code grade class/*} the folders or zips themselves are the people. */
    private void findOwners() {
        Map<String, Supplier<PathClues>> clues = new HashMap<>();
        for (SourceTree tree : trees) {
            tree.workPaths().forEach(path -> clues.put(tree.name() + "/" + path, () -> tree.cluesOf(path)));
        }
        ownersOfTrees = classrooms
                .find(
                        clues.keySet(),
                        trees.stream().map(tree -> tree.name() + "/").toList(),
                        path -> Objects.requireNonNull(clues.get(path)).get())
                .orElse(Authors.NOBODY);
    }
}
