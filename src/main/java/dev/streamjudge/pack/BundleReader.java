package dev.streamjudge.pack;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.files.PreparedCache;
import dev.streamjudge.pack.files.TestlibHeader;
import dev.streamjudge.pack.format.Heading;
import dev.streamjudge.pack.format.PackageFormat;
import dev.streamjudge.pack.format.PreparedFolder;
import dev.streamjudge.pack.format.ProblemFormat;
import dev.streamjudge.pack.format.ProblemLocation;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.zip.ZipFormat;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.ProblemBundles;
import dev.streamjudge.problem.Statement;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Unpacks bundles into the cache of prepared problems, and reads them there like any folder. */
final class BundleReader implements ProblemBundles {
    private static final int MAX_OPEN = 1000;

    private final List<ProblemFormat> formats;
    private final PreparedCache cache;
    private final Function<ProblemLocation, Problem> reader;

    /** A problem remembers the hash of its files, which would otherwise be read again for each submission. */
    private final Cache<Path, Problem> open =
            Caffeine.newBuilder().maximumSize(MAX_OPEN).build();

    BundleReader(List<ProblemFormat> formats, PreparedCache cache, Function<ProblemLocation, Problem> reader) {
        this.formats = formats;
        this.cache = cache;
        this.reader = reader;
    }

    @Override
    public Problem open(String key, BundleSource source) {
        Path folder = cache.get(List.of("bundle", key), () -> {}, draft -> unpack(source, draft))
                .folder();
        return open.get(folder, this::read);
    }

    private static void unpack(BundleSource source, Path folder) throws IOException {
        Path bundle = folder.resolve("bundle.zip");
        try (OutputStream out = Files.newOutputStream(bundle)) {
            source.copyTo(out);
        }
        try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(bundle)))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path file = inside(folder, entry.getName());
                Files.createDirectories(Objects.requireNonNull(file.getParent()));
                Files.copy(zip, file);
            }
        }
        Files.delete(bundle);
    }

    private static Path inside(Path folder, String name) {
        Path path = folder.resolve(name).normalize();
        if (!path.startsWith(folder)) {
            throw new BrokenProblemException("its published files name a path outside its folder");
        }
        return path;
    }

    private Problem read(Path folder) {
        BundleIndex index;
        try {
            index = BundleIndex.JSON.readValue(folder.resolve(BundleIndex.FILE).toFile(), BundleIndex.class);
        } catch (IOException e) {
            throw FileTree.unreadable(e);
        }
        ProblemFormat format = formats.stream()
                .filter(known -> known.name().equals(index.format()))
                .findFirst()
                .orElseThrow(
                        () -> new BrokenProblemException("this release does not know the format " + index.format()));
        if (index.zipped() && format instanceof PackageFormat inner) {
            format = new ZipFormat(List.of(inner));
        }
        Path top = folder.resolve(BundleIndex.TOP);
        ProblemFormat asPacked = new AsPacked(format, index);
        return reader.apply(
                new ProblemLocation(index.id(), asPacked, inside(top, index.path()), top).with(index.defaults()));
    }

    /** A format that knows what is not among a bundle's files: the statement, and the names that the fingerprint covers. */
    private record AsPacked(ProblemFormat format, BundleIndex index) implements ProblemFormat {
        @Override
        public Statement statement(Path path) {
            return index.statement();
        }

        @Override
        public String name() {
            return format.name();
        }

        @Override
        public Heading heading(Path path) {
            return format.heading(path);
        }

        @Override
        public FileTree files(Path path) throws IOException {
            return new FileTree(format.files(path).files(), index.ignored());
        }

        @Override
        public Optional<TestlibHeader> testlib(ProblemLocation location) throws IOException {
            return format.testlib(location);
        }

        @Override
        public PreparedFolder open(ProblemLocation location, ProgramPool pool) {
            return format.open(location, pool);
        }
    }
}
