package dev.streamjudge.sandbox;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A list of a folder's files with their checksums, which tells later whether any was cut short, changed or lost. */
final class Seal {
    private static final String FILE = ".seal";

    /** The sizes and times of the files of each folder that was found intact. While they stay, it is not read again. */
    private static final Map<Path, List<String>> VERIFIED = new ConcurrentHashMap<>();

    private Seal() {}

    static void write(Path folder) throws IOException {
        Files.writeString(folder.resolve(FILE), checksums(folder));
    }

    static boolean isIntact(Path folder) {
        try {
            List<String> stamps = filesIn(folder).stream()
                    .map(file -> file + " " + file.length() + " " + file.lastModified() + " " + file.canExecute())
                    .toList();
            if (!stamps.equals(VERIFIED.get(folder))) {
                if (!Files.readString(folder.resolve(FILE)).equals(checksums(folder))) {
                    return false;
                }
                VERIFIED.put(folder, stamps);
            }
            return true;
        } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
            return false;
        }
    }

    private static String checksums(Path folder) throws IOException {
        StringBuilder lines = new StringBuilder();
        for (File file : filesIn(folder)) {
            lines.append(folder.relativize(file.toPath()) + " " + file.length() + " " + FileUtils.checksumCRC32(file)
                    + " " + file.canExecute() + "\n");
        }
        return lines.toString();
    }

    private static List<File> filesIn(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(path -> Files.isRegularFile(path) && !path.endsWith(FILE))
                    .sorted()
                    .map(Path::toFile)
                    .toList();
        }
    }
}
