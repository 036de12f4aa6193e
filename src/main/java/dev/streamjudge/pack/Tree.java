package dev.streamjudge.pack;

import dev.streamjudge.io.Digests;
import dev.streamjudge.problem.BrokenProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The files below a folder at one moment, by their paths from it. Two trees are equal if no file has been touched.
 *
 * @param ignored the paths that were left out for their names, but for those that are hidden by custom
 */
record Tree(NavigableMap<String, StoredFile> files, List<String> ignored) {
    private static final int MAX_FILES = 100_000;
    private static final int MAX_DEPTH = 24;

    /** Which names count. */
    enum Scope {
        ALL(".+"),
        PACKAGE("[a-zA-Z0-9_][a-zA-Z0-9_.+-]*"),
        TOP_FILES("[^.\\p{Cntrl}]\\P{Cntrl}*");

        @SuppressWarnings("ImmutableEnumChecker")
        private final Pattern names;

        Scope(String names) {
            this.names = Pattern.compile(names, Pattern.DOTALL);
        }
    }

    static Tree read(Path folder, Scope scope) throws IOException {
        Tree tree = new Tree(new TreeMap<>(), new ArrayList<>());
        Path root = folder.toRealPath();
        tree.add(root, root, "", scope, new int[] {MAX_FILES});
        return tree;
    }

    private void add(Path root, Path folder, String prefix, Scope scope, int[] entriesLeft) throws IOException {
        if (prefix.chars().filter(character -> character == '/').count() > MAX_DEPTH) {
            throw new BrokenProblemException(
                    "its folders are nested too deeply, or a link among them leads in a circle");
        }
        List<Path> entries;
        try (Stream<Path> listed = Files.list(folder)) {
            entries = listed.sorted().toList();
        }
        for (Path entry : entries) {
            String name = entry.getFileName().toString();
            if (--entriesLeft[0] < 0) {
                throw new BrokenProblemException("it has more than " + MAX_FILES + " files");
            }
            if (!scope.names.matcher(name).matches()) {
                if (!name.startsWith(".") && !name.startsWith("-")) {
                    ignored.add(prefix + name);
                }
            } else if (scope != Scope.TOP_FILES || !(Files.isDirectory(entry) || name.equals(TestlibHeader.NAME))) {
                Path real = Files.isSymbolicLink(entry) ? follow(entry, root, prefix + name) : entry;
                if (Files.isDirectory(real)) {
                    add(root, real, prefix + name + "/", scope, entriesLeft);
                } else if (Files.isRegularFile(real)) {
                    files.put(prefix + name, StoredFile.at(real));
                } else {
                    throw new BrokenProblemException(prefix + name + " is neither a file nor a folder");
                }
            }
        }
    }

    /** A verdict can show a test, so a link must not make one of any other file of the host. */
    private static Path follow(Path link, Path root, String name) throws IOException {
        if (!Files.exists(link) || !link.toRealPath().startsWith(root)) {
            throw new BrokenProblemException(name + " is a link to nothing inside the problem's folder");
        }
        return link.toRealPath();
    }

    /** Returns the files below a folder, by their paths from that folder. */
    NavigableMap<String, StoredFile> below(String folder) {
        NavigableMap<String, StoredFile> below = new TreeMap<>();
        files.subMap(folder + "/", folder + (char) ('/' + 1))
                .forEach((name, file) -> below.put(name.substring(folder.length() + 1), file));
        return below;
    }

    /** Returns the names of the files and folders directly in a folder. */
    List<String> namesIn(String folder) {
        return below(folder).keySet().stream()
                .map(path -> path.replaceFirst("/.*", ""))
                .distinct()
                .toList();
    }

    /** Settings under a name like {@code Problem.yml} or {@code problem.yaml.txt} would silently not hold. */
    void refuseMisspelt(String name) {
        for (String other : files.containsKey(name) ? Set.<String>of() : files.keySet()) {
            if (other.toLowerCase(Locale.ROOT)
                    .replace(".yml", ".yaml")
                    .replace(".txt", "")
                    .equals(name)) {
                throw new BrokenProblemException(other + " would not be read; name it " + name);
            }
        }
    }

    StoredFile file(String name) {
        return Objects.requireNonNull(files.get(name), name);
    }

    Optional<String> text(String name) {
        return Optional.ofNullable(files.get(name)).map(file -> PlainText.ofSettings(name, file));
    }

    /** Hashes names and contents; {@code goOn} is run now and then, and throws if the work must stop. */
    String hash(Runnable goOn) throws IOException {
        List<String> parts = new ArrayList<>(ignored);
        byte[] buffer = new byte[1 << 16];
        for (Map.Entry<String, StoredFile> file : files.entrySet()) {
            MessageDigest digest = DigestUtils.getSha256Digest();
            try (InputStream in = Files.newInputStream(file.getValue().path())) {
                for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                    goOn.run();
                    digest.update(buffer, 0, read);
                }
            }
            parts.add(file.getKey() + "\0" + HexFormat.of().formatHex(digest.digest()));
        }
        return Digests.hex(parts);
    }
}
