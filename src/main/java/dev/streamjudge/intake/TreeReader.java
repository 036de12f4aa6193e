package dev.streamjudge.intake;

import dev.streamjudge.event.Details;
import dev.streamjudge.intake.clues.AssignmentIds;
import dev.streamjudge.intake.clues.HubReadme;
import dev.streamjudge.intake.clues.OnlineJudge;
import dev.streamjudge.intake.clues.PathClueReader;
import dev.streamjudge.intake.clues.PathClues;
import dev.streamjudge.intake.clues.SourceFile;
import dev.streamjudge.intake.files.FileContent;
import dev.streamjudge.intake.files.FileKind;
import dev.streamjudge.intake.files.ListedFile;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.intake.files.ReadContext;
import dev.streamjudge.intake.program.Programs;
import dev.streamjudge.intake.table.TableFile;
import dev.streamjudge.intake.table.TableReader;
import dev.streamjudge.problem.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Sorts the files of one tree into submissions, and rows that say why a file is none. */
final class TreeReader {
    private final List<PlacedFile> files;
    private final ReadContext context;
    private final Map<String, PlacedFile> sourcesByPlace = new LinkedHashMap<>();
    private final Map<String, Map<String, FileContent>> sourcesByFolder = new HashMap<>();
    private final Map<String, ListedFile.Regular> readmesByFolder = new HashMap<>();
    private final PathClueReader pathReader;
    private final @Nullable AssignmentIds assignment;
    private final @Nullable String onlyProblem;
    private final boolean allForOnlyProblem;

    TreeReader(
            List<PlacedFile> files,
            List<String> surroundings,
            Problems problems,
            IntakeOptions options,
            ReadContext context) {
        this.files = files;
        this.context = context;
        for (PlacedFile file : files) {
            if (file.listed() instanceof ListedFile.Regular regular) {
                FileKind kind = context.kindOf(file.place());
                if (kind == FileKind.SOURCE) {
                    sourcesByPlace.put(file.place(), file);
                    sourcesByFolder
                            .computeIfAbsent(PathNames.folder(file.place()), first -> new LinkedHashMap<>())
                            .put(file.place(), regular.content());
                } else if (kind == FileKind.README && file.mark() == null) {
                    readmesByFolder.put(PathNames.folder(file.place()), regular);
                }
            }
        }
        // The name of a site's zip has the site's numbers in it.
        boolean isDownload = files.stream().anyMatch(file -> file.mark() != null);
        List<String> around = isDownload
                ? surroundings.stream()
                        .filter(name -> problems.find(name).isPresent())
                        .toList()
                : surroundings;
        this.pathReader = new PathClueReader(problems, around, sourcesByPlace.keySet(), options.trustTitles());
        this.assignment = isDownload ? new AssignmentIds(problems) : null;
        this.onlyProblem = options.onlyProblem();
        this.allForOnlyProblem =
                onlyProblem != null && (problems.all().size() == 1 || !isArchive(onlyProblem, problems));
    }

    List<PendingInput> parts(SourceReader sources, TableReader tables) {
        Map<Optional<String>, Programs> programsByAuthor = new HashMap<>();
        sourcesByPlace.values().stream()
                .collect(Collectors.groupingBy(
                        TreeReader::ownerOf, Collectors.mapping(PlacedFile::place, Collectors.toList())))
                .forEach((owner, places) -> programsByAuthor.put(
                        owner, new Programs(places, folder -> sourcesSeenBy(owner, folder), context)));
        OtherFiles others = new OtherFiles(files, sourcesByPlace.keySet());
        List<PendingInput> parts = new ArrayList<>();
        for (PlacedFile file : files) {
            if (sourcesByPlace.containsKey(file.place())) {
                Programs programs = Objects.requireNonNull(programsByAuthor.get(ownerOf(file)));
                sources.pending(programs, file.place(), () -> describe(file)).ifPresent(parts::add);
            } else if (file.listed() instanceof ListedFile.Regular regular
                    && isTableOfSubmissions(file, regular, tables)) {
                parts.add(new PendingInput.RowsOf(tableOf(regular), true));
            } else if (!tellsOfASolution(file)) {
                others.itemOf(file).ifPresent(item -> parts.add(new PendingInput.OneItem(() -> item)));
            }
        }
        return parts;
    }

    SourceFile describe(PlacedFile file) {
        String place = file.place();
        HubReadme readme = readmeBeside(place).orElse(null);
        PathClues clues = pathReader.read(place, file.authorDepth());
        if (assignment != null && file.mark() != null) {
            clues = assignment.complete(clues, place, file.authorDepth());
        }
        String assumed = file.mark() != null || allForOnlyProblem ? onlyProblem : null;
        FileContent content = ((ListedFile.Regular) file.listed()).content();
        return new SourceFile(
                file.listed().path(),
                PathNames.fileName(place),
                content,
                clues,
                readme,
                details(file, readme),
                Map.of(),
                assumed);
    }

    /** One's own problem may be graded along with years of other solutions, which must not be taken for it. */
    private boolean isArchive(String problem, Problems problems) {
        List<PathClues> elsewhere = sourcesByPlace.values().stream()
                .map(file -> pathReader.read(file.place(), file.authorDepth()))
                .filter(clues -> clues.site() != null || !List.of(problem).containsAll(clues.problems()))
                .toList();
        return problem.startsWith("boj-")
                || 2 * elsewhere.size() >= sourcesByPlace.size()
                || elsewhere.stream()
                        .flatMap(clues -> clues.problems().stream())
                        .anyMatch(id -> !id.equals(problem) && problems.find(id).isPresent());
    }

    /** Only where authors have folders: a name such as {@code kim_1260.py} gives its helpers no author. */
    private static Optional<String> ownerOf(PlacedFile file) {
        return file.authorDepth() < 0
                ? Optional.empty()
                : PathNames.foldersOnTheWay(file.place())
                        .skip(file.authorDepth())
                        .findFirst();
    }

    /** No program may draw in another author's files. */
    private Map<String, FileContent> sourcesSeenBy(Optional<String> owner, String folder) {
        Map<String, FileContent> sources = sourcesByFolder.getOrDefault(folder, Map.of());
        boolean anothers = sources.keySet().stream()
                .limit(1)
                .map(place -> ownerOf(Objects.requireNonNull(sourcesByPlace.get(place))))
                .anyMatch(other -> other.isPresent() && !other.equals(owner));
        return anothers ? Map.of() : sources;
    }

    /** A student's own table is never read, as it could submit in another's name. */
    private boolean isTableOfSubmissions(PlacedFile file, ListedFile.Regular regular, TableReader tables) {
        return file.mark() == null
                && context.kindOf(file.place()) == FileKind.TABLE
                && tables.holdsSubmissions(tableOf(regular));
    }

    private static TableFile tableOf(ListedFile.Regular file) {
        return new TableFile(file.path(), file.size(), file.content());
    }

    private boolean tellsOfASolution(PlacedFile file) {
        return file.author() != null
                && file.listed().equals(readmesByFolder.get(PathNames.folder(file.place())))
                && readmeBeside(file.place()).isPresent();
    }

    private Optional<HubReadme> readmeBeside(String place) {
        return Optional.ofNullable(readmesByFolder.get(PathNames.folder(place)))
                .flatMap(beside -> HubReadme.read(beside.path(), beside.content(), context.decoder()));
    }

    /** Of several languages in one folder all were accepted, but the README's figures are of the latest alone. */
    private Details details(PlacedFile file, @Nullable HubReadme readme) {
        String path = file.listed().path();
        if (readme != null && readme.site().equals(OnlineJudge.BOJ)) {
            List<String> all = List.copyOf(sourcesByFolder
                    .getOrDefault(PathNames.folder(file.place()), Map.of())
                    .keySet());
            List<String> uploaded =
                    all.size() == 1 ? all : all.stream().filter(readme::isAbout).toList();
            if (uploaded.equals(List.of(file.place()))) {
                return new Details(file.author(), readme.submittedAt(), path, null, readme.recorded());
            } else if (uploaded.contains(file.place())) {
                return new Details(
                        file.author(),
                        null,
                        path,
                        null,
                        new Details.Recorded(readme.recorded().verdict(), null, null));
            }
        }
        return file.details();
    }
}
