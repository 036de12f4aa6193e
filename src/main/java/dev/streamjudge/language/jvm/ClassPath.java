package dev.streamjudge.language.jvm;

import dev.streamjudge.sandbox.Box;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * Where a compiled program's classes are.
 *
 * @param libraries the jars of its language
 * @param jar in the program folder, or "" if the classes lie in that folder itself
 */
record ClassPath(List<Path> libraries, String jar) {
    static final String CLASS_FILE = ".class";

    String in(Box box) {
        return librariesAnd(box.programPath(jar));
    }

    String librariesAnd(String last) {
        return Stream.concat(libraries.stream().map(Path::toString), Stream.of(last))
                .collect(Collectors.joining(":"));
    }

    /** Reads the program's own classes, by names such as {@code a/Main$Node}. */
    Map<String, byte[]> classes(Box box) {
        Map<String, byte[]> folder = box.programFiles();
        Map<String, byte[]> classes = new HashMap<>();
        (jar.isEmpty() ? folder : unzip(Objects.requireNonNull(folder.get(jar)))).forEach((path, bytes) -> {
            if (path.endsWith(CLASS_FILE)) {
                classes.put(path.substring(0, path.length() - CLASS_FILE.length()), bytes);
            }
        });
        return classes;
    }

    private static Map<String, byte[]> unzip(byte[] jar) {
        Map<String, byte[]> files = new HashMap<>();
        try (ZipInputStream entries = new ZipInputStream(new ByteArrayInputStream(jar))) {
            for (ZipEntry entry = entries.getNextEntry(); entry != null; entry = entries.getNextEntry()) {
                files.put(entry.getName(), entries.readAllBytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }
}
