package dev.streamjudge.intake.files;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads the names of files on disk from their bytes, where the JVM's own encoding makes nonsense of them. */
public final class DiskNames {
    private static final char UNDECODED = '\uFFFD';

    private DiskNames() {}

    /** Returns the last name of a path, in NFC. */
    public static String of(Path path, InputDecoder decoder) {
        String name = String.valueOf(path.getFileName());
        if (name.indexOf(UNDECODED) >= 0) {
            // A path keeps its bytes, and its URI is the only way to them.
            String escaped = PathNames.fileName(path.toUri().getRawPath().replaceFirst("/$", ""));
            String bytes = URLDecoder.decode(escaped.replace("+", "%2B"), StandardCharsets.ISO_8859_1);
            name = decoder.name(bytes.getBytes(StandardCharsets.ISO_8859_1));
        }
        return PathNames.composed(name);
    }

    /** Returns all names of a path, outermost first. */
    public static List<String> along(Path path, InputDecoder decoder) {
        List<String> names = new ArrayList<>();
        for (Path at = path; at != null && at.getFileName() != null; at = at.getParent()) {
            names.add(0, of(at, decoder));
        }
        return names;
    }

    /** Returns the names on the way to a folder or zip, its own last and without the ending of a zip. */
    public static List<String> around(Path path, InputDecoder decoder) {
        return along(path.toAbsolutePath().normalize(), decoder.silent()).stream()
                .map(PathNames::withoutZip)
                .toList();
    }

    /** Finds the file that an argument names, even if some bytes of the name were lost on the way into the JVM. */
    public static Path find(String argument) throws IOException {
        try {
            if (argument.indexOf(UNDECODED) < 0) {
                return Path.of(argument);
            }
            Path path = Path.of(argument.startsWith("/") ? "/" : "");
            for (String name : argument.split("/", -1)) {
                path = name.indexOf(UNDECODED) < 0 ? path.resolve(name) : onlyChildShownAs(name, path);
            }
            return path;
        } catch (InvalidPathException e) {
            throw new IOException("this is not a valid path", e);
        }
    }

    private static Path onlyChildShownAs(String name, Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            List<Path> matches = children.filter(child -> name.equals(String.valueOf(child.getFileName())))
                    .toList();
            if (matches.size() != 1) {
                throw new IOException("its name is not UTF-8; give the folder that holds it");
            }
            return matches.get(0);
        }
    }
}
