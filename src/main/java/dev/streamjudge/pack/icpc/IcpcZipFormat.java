package dev.streamjudge.pack.icpc;

import dev.streamjudge.io.HostException;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.files.PreparedCache;
import dev.streamjudge.pack.files.StoredFile;
import dev.streamjudge.pack.format.Heading;
import dev.streamjudge.pack.format.PreparedFolder;
import dev.streamjudge.pack.format.ProblemFormat;
import dev.streamjudge.pack.format.ProblemLocation;
import dev.streamjudge.pack.program.ProgramPool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An ICPC package as a zip, which is unpacked into the cache when it is first opened. */
public final class IcpcZipFormat implements ProblemFormat {
    private static final Pattern ZIP = Pattern.compile("(?i)(.+)\\.(zip|kpp)");

    @Override
    public String name() {
        return IcpcFolderFormat.NAME;
    }

    /** A zip that the user has named counts whatever it holds, so that its fault is reported. */
    @Override
    public Optional<ProblemLocation> inFile(Path file, Path root) {
        Matcher zip = ZIP.matcher(String.valueOf(file.getFileName()));
        return zip.matches() && (file.equals(root) || PackageZip.mayBeOne(file))
                ? Optional.of(new ProblemLocation(zip.group(1), this, file, root))
                : Optional.empty();
    }

    @Override
    public Heading heading(Path zip) {
        return IcpcConfig.read(name -> PackageZip.text(zip, name)).heading();
    }

    @Override
    public FileTree files(Path zip) throws IOException {
        return new FileTree(new TreeMap<>(Map.of("zip", StoredFile.at(zip))), List.of());
    }

    @Override
    public PreparedFolder open(ProblemLocation location, ProgramPool pool) {
        Path zip = location.path();
        PreparedCache.CachedFolder unpacked = pool.prepared("unpacked", folder -> {
            PackageZip.unpack(zip, folder, pool::checkDeadline);
            if (!pool.snapshot().tree().equals(files(zip))) {
                throw new HostException(zip.getFileName() + " changed while it was in use");
            }
        });
        try {
            return IcpcProblem.open(location, FileTree.read(unpacked.folder(), FileTree.Scope.PACKAGE), pool);
        } catch (IOException e) {
            throw new HostException("cannot read an unpacked zip: " + IoErrors.fileAndCause(e));
        }
    }
}
