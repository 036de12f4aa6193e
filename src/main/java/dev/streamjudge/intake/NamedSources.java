package dev.streamjudge.intake;

import dev.streamjudge.intake.author.Authors;
import dev.streamjudge.intake.files.DiskNames;
import dev.streamjudge.intake.files.ListedFile;
import dev.streamjudge.intake.files.ReadContext;
import dev.streamjudge.intake.program.DiskIndex;
import dev.streamjudge.intake.program.Programs;
import dev.streamjudge.intake.table.TableFile;
import dev.streamjudge.problem.Problems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The source files that were named one by one. Each is seen among its neighbours, which may tell of it or be its parts. */
final class NamedSources {
    /** @param indexPath where {@link Programs} knows it */
    record NamedSource(PlacedFile file, Path folder, String indexPath) {}

    private final Problems problems;
    private final IntakeOptions options;
    private final ReadContext context;
    private final DiskIndex index;
    private final Map<Path, List<PlacedFile>> filesByFolder = new HashMap<>();
    private final Map<Path, TreeReader> readersByFolder = new HashMap<>();
    private final List<String> indexPaths = new ArrayList<>();
    private @Nullable Programs programs;

    NamedSources(Problems problems, IntakeOptions options, ReadContext context) {
        this.problems = problems;
        this.options = options;
        this.context = context;
        this.index = new DiskIndex(context);
    }

    /** @param properName its name with the ending of its language */
    NamedSource add(Path file, String shownPath, String properName) throws IOException {
        Path folder = file.toAbsolutePath().resolveSibling(".").toRealPath();
        if (!filesByFolder.containsKey(folder)) {
            filesByFolder.put(folder, neighboursIn(folder));
        }
        Authors authors = Authors.by(options.authors());
        ListedFile listed = new ListedFile.Regular(shownPath, TableFile.UNKNOWN_SIZE, () -> Files.newInputStream(file));
        String place = placeIn(folder, properName);
        indexPaths.add(index.add(folder, file));
        return new NamedSource(
                new PlacedFile(listed, place, authors.depthIn(place), authors.of(shownPath), null, null),
                folder,
                indexPaths.get(indexPaths.size() - 1));
    }

    /** Is asked once all are added: in {@code grade *.py} a helper is named beside the program that uses it. */
    Optional<PendingInput> pending(NamedSource source, SourceReader sources) {
        if (programs == null) {
            programs = new Programs(indexPaths, index, context);
        }
        TreeReader neighbours = readersByFolder.computeIfAbsent(
                source.folder(),
                folder -> new TreeReader(
                        Objects.requireNonNull(filesByFolder.get(folder)),
                        DiskNames.around(folder.resolveSibling("."), context.decoder()),
                        problems,
                        options,
                        context));
        return sources.pending(programs, source.indexPath(), () -> neighbours.describe(source.file()));
    }

    private List<PlacedFile> neighboursIn(Path folder) throws IOException {
        if (!Files.isReadable(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> {
                        String place = placeIn(
                                folder, DiskNames.of(file, context.decoder().silent()));
                        return new PlacedFile(
                                new ListedFile.Regular(place, TableFile.UNKNOWN_SIZE, () -> Files.newInputStream(file)),
                                place,
                                -1,
                                null,
                                null,
                                null);
                    })
                    .toList();
        }
    }

    private String placeIn(Path folder, String name) {
        return DiskNames.of(folder, context.decoder().silent()) + "/" + name;
    }
}
