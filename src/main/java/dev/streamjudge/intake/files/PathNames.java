package dev.streamjudge.intake.files;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes paths with forward slashes apart, and compares names as people mean them. */
public final class PathNames {
    /** Keeps the files of a folder together. */
    public static final Comparator<String> PATH_ORDER = Comparator.comparing(path -> path.replace('/', '\0'));

    private PathNames() {}

    public static String composed(String path) {
        return Normalizer.normalize(path, Normalizer.Form.NFC);
    }

    /** Undoes the full-width signs and narrow spaces that BaekjoonHub puts in names. */
    public static String plain(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC);
    }

    /** Returns only the letters and digits, in lower case. */
    public static String key(String name) {
        StringBuilder key = new StringBuilder();
        plain(name).codePoints().filter(Character::isLetterOrDigit).forEach(key::appendCodePoint);
        return key.toString().toLowerCase(Locale.ROOT);
    }

    public static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Returns all before the file's name, with its last slash. */
    public static String folder(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    /** Returns the folders on the way to a file, outermost first. A zip counts as a folder without its ending. */
    public static List<String> folders(String path) {
        String folder = folder(path);
        return folder.isEmpty()
                ? List.of()
                : List.of(folder.split("/")).stream().map(PathNames::withoutZip).toList();
    }

    /** Returns the path of each folder on the way to a file, outermost first and with its last slash. */
    public static Stream<String> foldersOnTheWay(String path) {
        return IntStream.range(0, path.length())
                .filter(at -> path.charAt(at) == '/')
                .mapToObj(at -> path.substring(0, at + 1));
    }

    public static String withoutZip(String name) {
        return ending(name).equals("zip") ? stem(name) : name;
    }

    public static String stem(String path) {
        String name = fileName(path);
        return name.replaceFirst("\\.+[^.]*$", "");
    }

    /** Returns the ending in lower case, without its dot. */
    public static String ending(String path) {
        String name = fileName(path);
        return name.lastIndexOf('.') < 0
                ? ""
                : name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}
