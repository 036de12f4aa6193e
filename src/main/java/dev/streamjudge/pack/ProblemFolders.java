package dev.streamjudge.pack;

import dev.streamjudge.language.Languages;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.problem.ProblemIds;
import dev.streamjudge.sandbox.CacheFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the problems in folders. It only lists folders: no file is opened until its problem is asked about. */
public final class ProblemFolders {
    private static final long MAX_CACHE_BYTES = 4L << 30;
    private static final int MAX_DEPTH = 7;
    private static final String COLLECTION = "testcase";
    private static final Pattern ZIP = Pattern.compile("(?i)(.+)\\.(zip|kpp)");

    private final Toolchains toolchains;
    private final Store store;

    public ProblemFolders(Toolchains toolchains) {
        this(toolchains, () -> CacheFolders.forUser().resolve("problems"));
    }

    /** Keeps what it prepares in a cache folder of the caller's. */
    public ProblemFolders(Toolchains toolchains, Supplier<Path> cache) {
        this.toolchains = toolchains;
        this.store = new Store(cache, MAX_CACHE_BYTES);
    }

    /** Returns the problems at or below a path, of which there is at least one. */
    public List<FolderProblem> read(Path given) throws IOException {
        Path root = given.toAbsolutePath().normalize();
        if (!Files.exists(root)) {
            throw new IOException(given + ": no such folder of problems");
        }
        Search search = new Search(root, toolchains.languages(), new ArrayList<>());
        search.visit(root, 0);
        if (search.found().isEmpty()) {
            throw new IOException(given + " holds no problem: no folder or zip with a problem.yaml, and no folder"
                    + " with a solution named like correct.cpp");
        }
        return withRivals(search.found()).stream()
                .map(place -> new FolderProblem(place, toolchains, store))
                .toList();
    }

    /** Grading against either of two problems with one id could be wrong. A folder and its zip are one problem. */
    private static List<Place> withRivals(List<Place> found) {
        Map<String, Place> byId = new LinkedHashMap<>();
        for (Place place : found) {
            byId.merge(ProblemIds.normalize(place.id()), place, (first, second) -> {
                boolean beside =
                        Objects.equals(first.path().getParent(), second.path().getParent());
                if (beside && (first.kind() == Place.Kind.ZIP) != (second.kind() == Place.Kind.ZIP)) {
                    return first.kind() == Place.Kind.ZIP && first.rival() == null ? second : first;
                }
                return isSame(first.path(), second.path())
                        ? first
                        : new Place(first.id(), first.kind(), first.path(), first.top(), second.path());
            });
        }
        return List.copyOf(byId.values());
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            return false;
        }
    }

    private record Search(Path root, Languages languages, List<Place> found) {
        void visit(Path path, int depth) throws IOException {
            String name = String.valueOf(path.getFileName());
            String[] listed = path.toFile().list();
            if (listed == null) {
                Matcher zip = ZIP.matcher(name);
                if (zip.matches() && (depth == 0 || PackageZip.mayBeOne(path))) {
                    found.add(new Place(zip.group(1), Place.Kind.ZIP, path, root, null));
                } else if (depth == 0 && Files.isDirectory(path)) {
                    throw new IOException(path + ": permission denied");
                }
                return;
            }
            List<String> names = Arrays.asList(listed);
            if (isPackage(path, names)) {
                found.add(new Place(name, Place.Kind.PACKAGE, path, root, null));
            } else if (isGeneratorFolder(names)) {
                found.add(generatorFolder(path));
            } else if (names.contains(COLLECTION) && names.contains("third_party")) {
                // The rest of a collection's repository is its web site and that site's tests.
                visit(path.resolve(COLLECTION), depth + 1);
            } else if (depth < MAX_DEPTH && !leadsBack(path, depth)) {
                names.sort(Comparator.comparingInt(Search::numberLength).thenComparing(Comparator.naturalOrder()));
                for (String inside : names) {
                    if (!inside.startsWith(".") && !inside.equals("__MACOSX")) {
                        visit(path.resolve(inside), depth + 1);
                    }
                }
            }
        }

        private static boolean leadsBack(Path path, int depth) throws IOException {
            return depth > 0
                    && Files.isSymbolicLink(path)
                    && Objects.requireNonNull(path.getParent()).toRealPath().startsWith(path.toRealPath());
        }

        private static int numberLength(String name) {
            return Character.isDigit(name.charAt(0)) ? name.length() : Integer.MAX_VALUE;
        }

        private static boolean isPackage(Path path, List<String> names) {
            return names.contains(IcpcConfig.FILE)
                    || names.contains(DomjudgeIni.FILE)
                    || (names.contains("data") && Files.isDirectory(path.resolve("data/secret")));
        }

        private boolean isGeneratorFolder(List<String> names) {
            return names.contains(Metadata.FILE)
                    || names.stream()
                            .anyMatch(name -> name.startsWith("correct")
                                    && languages.idOfFileName(name).isPresent());
        }

        /** The id is the path from the collection's {@code testcase} folder, or else from the folder given. */
        private Place generatorFolder(Path path) {
            Path base = path.getParent();
            while (base != null && !base.endsWith(COLLECTION)) {
                base = base.getParent();
            }
            Path above = Objects.requireNonNullElse(root.getParent(), root);
            Path top = above;
            if (base == null) {
                base = path.equals(root) || root.endsWith("boj") ? above : root;
            } else if (above.startsWith(base)) {
                top = Objects.requireNonNullElse(base.getParent(), base);
            }
            String id = ProblemIds.normalize(base.relativize(path).toString().replace('/', '-'));
            return new Place(id, Place.Kind.GENERATOR_FOLDER, path, top, null);
        }
    }
}
