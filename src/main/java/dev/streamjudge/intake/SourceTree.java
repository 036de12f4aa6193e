package dev.streamjudge.intake;

import dev.streamjudge.intake.program.Programs;
import dev.streamjudge.intake.files.FileContent;
import java.util.LinkedHashMap;

import dev.streamjudge.event.Details;
import dev.streamjudge.intake.author.Authors;
import dev.streamjudge.intake.clues.HubReadme;
import dev.streamjudge.intake.clues.OnlineJudge;
import dev.streamjudge.intake.clues.PathClueReader;
import dev.streamjudge.intake.clues.PathClues;
import dev.streamjudge.intake.clues.SourceFile;
import dev.streamjudge.intake.files.FileKind;
import dev.streamjudge.intake.files.ListedFile;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.intake.files.ReadContext;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.intake.item.SkipReason;
import dev.streamjudge.intake.table.TableFile;
import dev.streamjudge.intake.table.TableReader;
import dev.streamjudge.problem.Problems;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The files of a folder or zip, sorted into submissions. */
final class SourceTree {
    private final String name;
    private final List<ListedFile> entries;
    private final Map<String, Map<String, FileContent>> sourcesByFolder = new HashMap<>();
    private final List<String> sourcePaths = new ArrayList<>();
    private final Map<String, ListedFile.Regular> readmesByFolder = new HashMap<>();
    private final PathClueReader pathReader;
    private final ReadContext context;

    /** @param surroundings the names on the way to the folder or zip, its own last */
    SourceTree(List<ListedFile> entries, List<String> surroundings, Problems problems, ReadContext context) {
        this.context = context;
        this.name = surroundings.isEmpty() ? "" : surroundings.get(surroundings.size() - 1);
        this.entries = entries.stream()
                .sorted(Comparator.comparing(ListedFile::path, PathNames.PATH_ORDER))
                .toList();
        for (ListedFile entry : this.entries) {
            if (entry instanceof ListedFile.Regular file) {
                FileKind kind = context.kindOf(file.path());
                if (kind == FileKind.SOURCE) {
                    sourcePaths.add(file.path());
sourcesByFolder.computeIfAbsent(PathNames.folder(file.path()), first -> new LinkedHashMap<>()).put(file.path(), file.content());
                } else if (kind == FileKind.README) {
                    readmesByFolder.put(PathNames.folder(file.path()), file);
                }
            }
        }
        
        this.pathReader = new PathClueReader(problems, surroundings, sourcePaths);
    }

    String name() {
        return name;
    }

    List<String> sourcePaths() {
        return sourcePaths;
    }

    PathClues cluesOf(String path) {
        return pathReader.read(path);
    }

    List<PendingInput> parts(Authors authors, SourceReader sources, TableReader tables) {
        List<PendingInput> parts = new ArrayList<>();
Programs programs = new Programs(sourcePaths, this::sourcesIn, context);
        for (ListedFile entry : entries) {
            String path = entry.path();
            if (entry instanceof ListedFile.Regular file) {
                FileKind kind = context.kindOf(path);
                if (kind == FileKind.SOURCE) {
                    sources.pending(programs, path, () -> describe(file, path, authors)).ifPresent(parts::add);
                } else if (kind == FileKind.TABLE) {
                    TableFile table = new TableFile(path, file.size(), file.content());
                    if (tables.holdsSubmissions(table)) {
                        parts.add(new PendingInput.RowsOf(table, true));
                    }
                }
            } else {
                parts.add(new PendingInput.OneItem(() -> leftOut(entry, authors)));
            }
        }
        return parts;
    }

    private Map<String, FileContent> sourcesIn(String folder) {
        return sourcesByFolder.getOrDefault(folder, Map.of());
    }

    /** @param shownPath becomes the id and the path */
    SourceFile describe(ListedFile.Regular file, String shownPath, Authors authors) {
        String path = file.path();
        ListedFile.Regular beside = readmesByFolder.get(PathNames.folder(path));
        HubReadme readme = beside == null
                ? null
                : HubReadme.read(beside.path(), beside.content(), context.decoder())
                        .orElse(null);
        PathClues clues = pathReader.read(path, authors.depthIn(path));
        Details details = details(path, shownPath, authors.of(shownPath), readme);
        return new SourceFile(shownPath, PathNames.fileName(path), file.content(), clues, readme, details);
    }

    /** Of several languages in one folder all were accepted, but the README's figures are of the latest alone. */
    private Details details(String path, String shownPath, @Nullable String author, @Nullable HubReadme readme) {
        if (readme != null && readme.site().equals(OnlineJudge.BOJ)) {
            List<String> all = List.copyOf(sourcesIn(PathNames.folder(path)).keySet());
            List<String> uploaded =
                    all.size() == 1 ? all : all.stream().filter(readme::isAbout).toList();
            if (uploaded.equals(List.of(path))) {
                return new Details(author, readme.submittedAt(), shownPath, null, readme.recorded());
            } else if (uploaded.contains(path)) {
                Details.Recorded verdict =
                        new Details.Recorded(readme.recorded().verdict(), null, null);
                return new Details(author, null, shownPath, null, verdict);
            }
        }
        return new Details(author, null, shownPath, null, null);
    }

    private static Item leftOut(ListedFile entry, Authors authors) {
        String path = entry.path();
        Details details = new Details(authors.of(path), null, path, null, null);
        return entry instanceof ListedFile.Broken broken
                ? new Item.Unreadable(path, details, path + ": " + broken.cause())
                : new Item.NotGraded(
                        path,
                        null,
                        details,
                        SkipReason.LINK.words(),
                        "this is a link to something outside the archive");
    }
}
