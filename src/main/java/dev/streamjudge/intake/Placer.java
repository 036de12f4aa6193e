package dev.streamjudge.intake;

import dev.streamjudge.course.SiteMark;
import dev.streamjudge.intake.author.AuthorLayout;
import dev.streamjudge.intake.author.Authors;
import dev.streamjudge.intake.files.DisguisedSource;
import dev.streamjudge.intake.files.FileKind;
import dev.streamjudge.intake.files.ListedFile;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.intake.files.ReadContext;
import dev.streamjudge.intake.git.GitHistory;
import dev.streamjudge.intake.site.CourseDownload;
import dev.streamjudge.intake.site.HandIn;
import dev.streamjudge.problem.Problems;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the author of each file of a tree, and the path that the file had before a course site renamed it. */
final class Placer {
    /** What Canvas and browsers append to the name of a second copy. */
    private static final Pattern COPY = Pattern.compile("(?:-\\d{1,2}| ?\\(\\d{1,2}\\))+(?=(?:\\.[A-Za-z+\\d]+)*$)");

    private final CourseDownload download;
    private final Problems problems;
    private final IntakeOptions options;
    private final ReadContext context;
    private final Map<Path, Optional<OffsetDateTime>> lastCommits = new HashMap<>();

    Placer(CourseDownload download, Problems problems, IntakeOptions options, ReadContext context) {
        this.download = download;
        this.problems = problems;
        this.options = options;
        this.context = context;
    }

    List<PlacedFile> place(SourceTree tree, Authors authors) {
        List<PlacedFile> placed = new ArrayList<>();
        for (ListedFile entry : tree.entries()) {
            String path = entry.path();
            placed.add(undisguised(
                    tree,
                    download.handIn(tree.name() + "/" + path)
                            .map(handIn -> placeHandIn(entry, handIn, tree, authors))
                            .orElseGet(() ->
                                    new PlacedFile(entry, path, authors.depthIn(path), authors.of(path), null, null))));
        }
        return withOwnPlaces(placed);
    }

    private PlacedFile placeHandIn(ListedFile entry, HandIn handIn, SourceTree tree, Authors authors) {
        SiteMark mark = handIn.mark();
        String around = handIn.around().startsWith(tree.name() + "/")
                ? handIn.around().substring(tree.name().length() + 1)
                : handIn.around();
        String name = PathNames.fileName(handIn.own());
        boolean isCopy = !handIn.own().contains("/")
                && problems.find(PathNames.stem(name)).isEmpty();
        String own = isCopy ? COPY.matcher(name).replaceFirst("") : handIn.own();
        String author = options.authors() == AuthorLayout.AUTO ? download.authorOf(mark) : authors.of(entry.path());
        return new PlacedFile(
                entry,
                around + "by " + mark.student() + "/" + own,
                PathNames.folders(around).size(),
                author,
                mark,
                timeOf(entry, handIn, tree));
    }

    /** Only a repository tells when its work was handed in. */
    private @Nullable OffsetDateTime timeOf(ListedFile entry, HandIn handIn, SourceTree tree) {
        if (options.dueZone() == null || handIn.mark().site() != SiteMark.Site.GITHUB) {
            return null;
        }
        Path repository = tree.path()
                .resolve(entry.path()
                        .substring(0, entry.path().length() - handIn.own().length()));
        return lastCommits.computeIfAbsent(repository, GitHistory::lastCommitIn).orElse(null);
    }

    /** Gives a program that was saved as text its proper ending. Most texts are notes or tests, so one is read only if it has an author, a double ending, or a problem's name. */
    private PlacedFile undisguised(SourceTree tree, PlacedFile file) {
        if (!(file.listed() instanceof ListedFile.Regular regular) || context.kindOf(file.place()) != FileKind.OTHER) {
            return file;
        }
        String name = PathNames.fileName(file.place()).replaceFirst("\\..*", "");
        boolean meant = file.author() != null
                || file.mark() != null
                || PathNames.fileName(file.place()).matches("(?i).*\\.\\w+\\.txt")
                || tree.namesAProblem(name);
        return meant
                ? DisguisedSource.properPath(file.place(), regular.content(), context)
                        .map(file::at)
                        .orElse(file)
                : file;
    }

    /** If two files get the same place, the later upload keeps it. The other gets an extra dot, as in {@code sum..py}. */
    private static List<PlacedFile> withOwnPlaces(List<PlacedFile> files) {
        List<PlacedFile> placed = new ArrayList<>(files);
        Set<String> taken = new HashSet<>();
        IntStream.range(0, files.size())
                .boxed()
                .sorted(Comparator.comparingLong(at -> -uploadOf(files.get(at))))
                .forEach(at -> {
                    String place = files.get(at).place();
                    while (!taken.add(place)) {
                        place = place.replaceFirst("(\\.[^./]*)?$", ".$0");
                    }
                    placed.set(at, files.get(at).at(place));
                });
        return placed;
    }

    private static long uploadOf(PlacedFile file) {
        return file.mark() == null ? 0 : file.mark().upload();
    }
}
