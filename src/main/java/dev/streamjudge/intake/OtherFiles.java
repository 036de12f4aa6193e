package dev.streamjudge.intake;

import dev.streamjudge.intake.files.ListedFile;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.intake.item.SkipReason;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Gives a row to what is neither a source nor a table of submissions. Everything that has an author gets one. An archive
 * is full of notes and test inputs, so there only what could be somebody's work does.
 */
final class OtherFiles {
    private static final Pattern DOCUMENT =
            Pattern.compile("(?i).*\\.(pdf|docx?|hwpx?|odt|rtf|pages|xlsx?|ods|rar|7z|tar|t?gz|alz|egg|\\w+\\.txt)");
    private static final Pattern TYPED_TEXT = Pattern.compile("(.*/)?(onlinetext|text|link)\\.html");

    /** A folder without sources that holds more files than this has one row for them all. */
    private static final int MAX_LISTED = 3;

    private final Set<String> foldersWithSources = new HashSet<>();
    private final Map<String, Long> countsByFolder;
    private final Set<String> reported = new HashSet<>();

    OtherFiles(List<PlacedFile> files, Set<String> sourcePlaces) {
        sourcePlaces.forEach(place -> PathNames.foldersOnTheWay(place).forEach(foldersWithSources::add));
        this.countsByFolder = files.stream()
                .flatMap(file -> folderWithoutSources(file).stream())
                .collect(Collectors.groupingBy(folder -> folder, Collectors.counting()));
    }

    static boolean isDocument(String path) {
        return DOCUMENT.matcher(path).matches();
    }

    Optional<Item> itemOf(PlacedFile file) {
        ListedFile listed = file.listed();
        String path = listed.path();
        boolean handedIn = file.mark() != null || file.author() != null;
        if (listed instanceof ListedFile.Broken broken) {
            return Optional.of(new Item.Unreadable(path, file.details(), path + ": " + broken.cause()));
        } else if (listed instanceof ListedFile.Link) {
            return skipped(file, SkipReason.LINK, "this is a link to something outside the archive");
        } else if (listed instanceof ListedFile.PassedOver passed) {
            return !handedIn
                    ? Optional.empty()
                    : passed.empty()
                            ? skipped(file, SkipReason.EMPTY, "this holds no file")
                            : skipped(
                                    file,
                                    SkipReason.CLUTTER,
                                    "hidden files, and folders that tools make, are not read");
        }
        boolean emptyTable = ((ListedFile.Regular) listed).size() == 0
                && PathNames.ending(path).matches("[ct]sv|jsonl|ndjson");
        if (!handedIn && !emptyTable && !isDocument(path)) {
            return Optional.empty();
        }
        String folder = folderWithoutSources(file).orElse("");
        long count = countsByFolder.getOrDefault(folder, 0L);
        if (count > MAX_LISTED) {
            String shown = path.substring(0, path.length() - (file.place().length() - folder.length()));
            PlacedFile whole = new PlacedFile(
                    new ListedFile.PassedOver(shown, false),
                    folder,
                    file.authorDepth(),
                    file.author(),
                    file.mark(),
                    file.time());
            return reported.add(folder)
                    ? skipped(whole, SkipReason.NOT_A_PROGRAM, "none of the " + count + " files in it is a program")
                    : Optional.empty();
        }
        return emptyTable
                ? skipped(file, SkipReason.EMPTY, "this table has no rows")
                : skipped(file, SkipReason.NOT_A_PROGRAM, reasonFor(file.place()));
    }

    /** Returns the outermost folder below the author's own that holds a file and no source. */
    private Optional<String> folderWithoutSources(PlacedFile file) {
        return file.authorDepth() < 0 || !(file.listed() instanceof ListedFile.Regular)
                ? Optional.empty()
                : PathNames.foldersOnTheWay(file.place())
                        .skip(file.authorDepth() + 1L)
                        .filter(folder -> !foldersWithSources.contains(folder))
                        .findFirst();
    }

    private static String reasonFor(String place) {
        String ending = PathNames.ending(place);
        if (TYPED_TEXT.matcher(place).matches()) {
            return "text that was typed into the site is not graded";
        } else if (ending.matches("rar|7z|tar|t?gz|alz|egg")) {
            return "only zips are opened, and this is a ." + ending;
        } else if (ending.matches("xlsx|[ct]sv|jsonl?")) {
            return "this is not read as a table of submissions";
        }
        return ending.matches("|txt")
                ? "this is not plainly a program; a program has the ending of its language"
                : "a ." + ending + " file is not a program";
    }

    private static Optional<Item> skipped(PlacedFile file, SkipReason reason, String message) {
        return Optional.of(new Item.NotGraded(file.listed().path(), null, file.details(), reason.words(), message));
    }
}
