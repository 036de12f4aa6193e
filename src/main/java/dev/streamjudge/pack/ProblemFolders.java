package dev.streamjudge.pack;

import dev.streamjudge.io.SameFile;
import dev.streamjudge.language.Languages;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.pack.files.PreparedCache;
import dev.streamjudge.pack.format.PackageFormat;
import dev.streamjudge.pack.format.ProblemFormat;
import dev.streamjudge.pack.format.ProblemLocation;
import dev.streamjudge.pack.generator.GeneratorFormat;
import dev.streamjudge.pack.icpc.IcpcFormat;
import dev.streamjudge.pack.plain.PlainFormat;
import dev.streamjudge.pack.polygon.PolygonFormat;
import dev.streamjudge.pack.zip.ZipFormat;
import dev.streamjudge.problem.DefaultLimits;
import dev.streamjudge.problem.HeapShare;
import dev.streamjudge.problem.ProblemBundles;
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
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Finds the problems in folders. It only lists folders: no file is opened until its problem is asked about. */
public final class ProblemFolders {
    private static final long MAX_CACHE_BYTES = 4L << 30;
    private static final int MAX_DEPTH = 7;

    private final List<ProblemFormat> formats;
    private final Toolchains toolchains;
    private final HeapShare heap;
    private final PreparedCache cache;
    private final DefaultLimits defaults;

    /** Reads every format that there is, and keeps what it prepares in the user's cache folder. */
    public ProblemFolders(Toolchains toolchains, HeapShare heap, DefaultLimits defaults) {
        this(
                formats(toolchains.languages()),
                toolchains,
                heap,
                () -> CacheFolders.forUser().resolve("problems"),
                defaults);
    }

    ProblemFolders(
            List<ProblemFormat> formats,
            Toolchains toolchains,
            HeapShare heap,
            Supplier<Path> cacheFolder,
            DefaultLimits defaults) {
        this.defaults = defaults;
        this.formats = formats;
        this.toolchains = toolchains;
        this.heap = heap;
        this.cache = new PreparedCache(cacheFolder, MAX_CACHE_BYTES);
    }

    /** A path belongs to the first format that recognises it. */
    static List<ProblemFormat> formats(Languages languages) {
        List<PackageFormat> packages = List.of(new IcpcFormat(), new PolygonFormat(), new PlainFormat());
        List<ProblemFormat> all = new ArrayList<>(packages);
        all.addAll(List.of(new ZipFormat(packages), new LibraryCheckerFormat(), new GeneratorFormat(languages)));
        return all;
    }

    /** Returns the problems at or below a path, of which there is at least one. */
    public List<FolderProblem> find(Path given) throws IOException {
        Path root = given.toAbsolutePath().normalize();
        if (!Files.exists(root)) {
            throw new IOException(given + ": no such folder of problems");
        }
        List<ProblemLocation> found = search(root, root, 0);
        if (found.isEmpty()) {
            throw new IOException(
                    given
                            + " holds no problem: no tests like 1.in with 1.out, no problem.yaml or problem.xml, and no solution named like correct.cpp");
        }
        return withRivals(found).stream()
                .map(location -> new FolderProblem(location.with(defaults), toolchains, cache, heap))
                .toList();
    }

    /** Returns what opens packed problems, with the same cache. */
    public ProblemBundles bundles() {
        return new BundleReader(formats, cache, location -> new FolderProblem(location, toolchains, cache, heap));
    }

    private List<ProblemLocation> search(Path path, Path root, int depth) throws IOException {
        String[] listed = path.toFile().list();
        if (listed == null) {
            if (depth == 0 && Files.isDirectory(path)) {
                throw new IOException(path + ": permission denied");
            }
            return recognise(format -> format.inFile(path, root)).stream().toList();
        }
        List<String> names = Arrays.asList(listed);
        Optional<ProblemLocation> problem = recognise(format -> format.inFolder(path, names, root));
        if (problem.isPresent()) {
            return List.of(problem.get());
        } else if (GeneratorFormat.isCollection(names)) {
            // The rest of a collection's repository is its web site and that site's tests.
            return search(path.resolve(GeneratorFormat.COLLECTION), root, depth + 1);
        } else if (depth == MAX_DEPTH || leadsBack(path, depth)) {
            return List.of();
        }
        names.sort(Comparator.comparingInt(ProblemFolders::numberLength).thenComparing(Comparator.naturalOrder()));
        List<ProblemLocation> found = new ArrayList<>();
        for (String name : names) {
            if (!name.startsWith(".") && !name.equals("__MACOSX")) {
                found.addAll(search(path.resolve(name), root, depth + 1));
            }
        }
        for (ProblemFormat format : formats) {
            found = format.afterSearch(path, names, root, found);
        }
        return found;
    }

    private Optional<ProblemLocation> recognise(Function<ProblemFormat, Optional<ProblemLocation>> asked) {
        return formats.stream().map(asked).flatMap(Optional::stream).findFirst();
    }

    private static boolean leadsBack(Path path, int depth) throws IOException {
        return depth > 0
                && Files.isSymbolicLink(path)
                && Objects.requireNonNull(path.getParent()).toRealPath().startsWith(path.toRealPath());
    }

    private static int numberLength(String name) {
        return Character.isDigit(name.charAt(0)) ? name.length() : Integer.MAX_VALUE;
    }

    private static List<ProblemLocation> withRivals(List<ProblemLocation> found) {
        Map<String, ProblemLocation> byId = new LinkedHashMap<>();
        found.forEach(location -> byId.merge(ProblemIds.normalize(location.id()), location, ProblemFolders::merge));
        return List.copyOf(byId.values());
    }

    /** Grading against either of two problems with one id could be wrong. A folder and its zip are one problem. */
    private static ProblemLocation merge(ProblemLocation first, ProblemLocation second) {
        if (first.format().yieldsId() != second.format().yieldsId()) {
            return first.format().yieldsId() ? second : first;
        }
        boolean firstIsFolder = Files.isDirectory(first.path());
        boolean beside = Objects.equals(first.path().getParent(), second.path().getParent());
        if (beside && firstIsFolder != Files.isDirectory(second.path())) {
            return firstIsFolder || first.rival() != null ? first : second;
        }
        return SameFile.is(first.path(), second.path()) ? first : first.withRival(second.path());
    }
}
