package dev.streamjudge.pack.zip;

import dev.streamjudge.io.HostException;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.files.PreparedCache;
import dev.streamjudge.pack.files.StoredFile;
import dev.streamjudge.pack.files.TestlibHeader;
import dev.streamjudge.pack.format.Heading;
import dev.streamjudge.pack.format.PackageFormat;
import dev.streamjudge.pack.format.PreparedFolder;
import dev.streamjudge.pack.format.ProblemFormat;
import dev.streamjudge.pack.format.ProblemLocation;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.statement.StatementFiles;
import dev.streamjudge.problem.Statement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A package as a zip, which is unpacked into the cache when it is first opened.
 *
 * @param formats those that a zip may hold, of which the first that fits counts
 */
public record ZipFormat(List<PackageFormat> formats) implements ProblemFormat {
    /** Polygon appends a revision and a system to the name. */
    private static final Pattern ZIP = Pattern.compile("(?i)(.+?)(?:-\\d+\\$(?:linux|windows))?\\.(zip|kpp)");

    @Override
    public String name() {
        return inner().name();
    }

    /** A zip that the user has named, or that cannot be read, counts whatever it holds, so that its fault is reported. */
    @Override
    public Optional<ProblemLocation> inFile(Path file, Path root) {
        Matcher zip = ZIP.matcher(String.valueOf(file.getFileName()));
        if (!zip.matches()) {
            return Optional.empty();
        }
        Optional<List<String>> paths = PackageZip.pathsIn(file);
        return formats.stream()
                .filter(format -> paths.isEmpty() || !format.topsIn(paths.get()).isEmpty())
                .findFirst()
                .or(() -> file.equals(root) ? Optional.of(inner()) : Optional.empty())
                .map(format -> new ProblemLocation(zip.group(1), new ZipFormat(List.of(format)), file, root));
    }

    @Override
    public boolean yieldsId() {
        return inner().yieldsId();
    }

    @Override
    public Heading heading(Path zip) {
        return inner().heading(new PackageZip(zip, inner())::text);
    }

    @Override
    public Statement statement(Path zip) {
        PackageZip pack = new PackageZip(zip, inner());
        return inner().statement(new StatementFiles(pack.paths(), pack::text));
    }

    @Override
    public FileTree files(Path zip) throws IOException {
        return new FileTree(new TreeMap<>(Map.of("zip", StoredFile.at(zip))), List.of());
    }

    @Override
    public Optional<TestlibHeader> testlib(ProblemLocation location) throws IOException {
        return inner().testlib(location);
    }

    @Override
    public PreparedFolder open(ProblemLocation location, ProgramPool pool) {
        Path zip = location.path();
        PreparedCache.CachedFolder unpacked = pool.prepared("unpacked", folder -> {
            new PackageZip(zip, inner()).unpack(folder, pool::checkDeadline);
            if (!pool.snapshot().tree().equals(files(zip))) {
                throw new HostException(zip.getFileName() + " changed while it was in use");
            }
        });
        try {
            return inner().open(location, inner().files(unpacked.folder()), pool);
        } catch (IOException e) {
            throw new HostException("cannot read an unpacked zip: " + IoErrors.fileAndCause(e));
        }
    }

    private PackageFormat inner() {
        return formats.get(0);
    }
}
