package dev.streamjudge.pack;

import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.files.StoredFile;
import dev.streamjudge.pack.files.TestlibHeader;
import dev.streamjudge.pack.format.ProblemLocation;
import dev.streamjudge.pack.generator.GeneratorFormat;
import dev.streamjudge.problem.DefaultLimits;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs a problem into a bundle. The same files give the same bytes. */
public final class BundleWriter {
    private static final LocalDateTime ANY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private BundleWriter() {}

    public static void write(FolderProblem problem, Path bundle) throws IOException {
        ProblemLocation location = problem.location();
        FileTree tree = location.format().files(location.path());
        DefaultLimits defaults = location.defaults();
        BundleIndex index = new BundleIndex(
                location.id(),
                location.format().name(),
                !Files.isDirectory(location.path()),
                pathInBundle(location.path()),
                tree.ignored(),
                problem.statement(),
                defaults.timeMs().isPresent() ? defaults.timeMs().getAsInt() : null,
                defaults.memoryMb().isPresent() ? defaults.memoryMb().getAsInt() : null);
        Map<String, StoredFile> files = new TreeMap<>();
        tree.files()
                .forEach((name, file) -> files.put(index.zipped() ? index.path() : index.path() + "/" + name, file));
        location.format().testlib(location).ifPresent(header -> files.put(TestlibHeader.NAME, header.file()));
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(bundle)))) {
            zip.setLevel(Deflater.BEST_SPEED);
            begin(zip, BundleIndex.FILE);
            zip.write(BundleIndex.JSON.writeValueAsBytes(index));
            for (Map.Entry<String, StoredFile> file : files.entrySet()) {
                begin(zip, BundleIndex.TOP + "/" + file.getKey());
                Files.copy(file.getValue().path(), zip);
            }
        }
    }

    /** Returns the problem's own name or, in the collection, its path there, since a folder such as {@code koi} changes the limits. */
    private static String pathInBundle(Path path) {
        String whole = path.toString();
        int collection = whole.lastIndexOf("/" + GeneratorFormat.COLLECTION + "/");
        return collection < 0 ? String.valueOf(path.getFileName()) : whole.substring(collection + 1);
    }

    private static void begin(ZipOutputStream zip, String name) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(ANY_TIME);
        zip.putNextEntry(entry);
    }
}
