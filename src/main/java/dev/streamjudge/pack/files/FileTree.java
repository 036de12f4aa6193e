package dev.streamjudge.pack.files;

import dev.streamjudge.io.Digests;
import dev.streamjudge.io.HostException;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.problem.BrokenProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * The files below a folder at one moment, by their paths from it. Two trees are equal if no file has been touched.
 *
 * @param ignored the paths that were left out for their names, but for those that are hidden by custom
 */
public record FileTree(NavigableMap<String, StoredFile> files, List<String> ignored) {
    private static final int MAX_FILES = 100_000;
    private static final int MAX_DEPTH = 24;

    /** Which names count. */
    public enum Scope {
        ALL(".+", ".+"),
        PACKAGE(
                "[a-zA-Z0-9_][a-zA-Z0-9_.+-]*|\\.timelimit",
                "(data|output_validators?|graders|include)(/.*)?|[^/]*\\.(yaml|ini|in|out|ans|timelimit)"),
        VISIBLE("[^.\\p{Cntrl}]\\P{Cntrl}*", ".+"),
        TOP_FILES("[^.\\p{Cntrl}]\\P{Cntrl}*", ".+");

        @SuppressWarnings("ImmutableEnumChecker")
        private final Pattern names;

        /** The paths on which verdicts may depend. A link elsewhere that cannot be followed is left out. */
        @SuppressWarnings("ImmutableEnumChecker")
        private final Pattern needed;

        Scope(String names, String needed) {
            this.names = Pattern.compile(names, Pattern.DOTALL);
            this.needed = Pattern.compile(needed, Pattern.DOTALL);
        }
    }

    public static FileTree read(Path folder, Scope scope) throws IOException {
        return read(folder, scope, path -> true);
    }

    /**
     * Lists a part of a folder.
     *
     * @param wanted is asked about each path, and that of a folder ends with a slash
     */
    public static FileTree read(Path folder, Scope scope, Predicate<String> wanted) throws IOException {
        FileTree tree = new FileTree(new TreeMap<>(), new ArrayList<>());
        Path root = folder.toRealPath();
        tree.add(new Walk(root, scope, wanted, new AtomicInteger(MAX_FILES)), root, "");
        return tree;
    }

    private record Walk(Path root, Scope scope, Predicate<String> wanted, AtomicInteger entriesLeft) {}

    /** Reads one small file, for a listing that should not have to look at all the others. */
    public static Optional<String> textIn(Path folder, String name) {
        Path file = folder.resolve(name);
        try {
            BasicFileAttributes facts =
                    Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            return facts.isRegularFile()
                    ? Optional.of(
                            PlainText.ofSettings(name, new StoredFile(file, facts.size(), facts.lastModifiedTime())))
                    : read(folder, Scope.ALL, name::equals).text(name);
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw unreadable(e);
        } catch (HostException e) {
            throw new BrokenProblemException(e.getMessage());
        }
    }

    public static BrokenProblemException unreadable(IOException e) {
        return new BrokenProblemException("its files cannot be read: " + IoErrors.fileAndCause(e));
    }

    private void add(Walk walk, Path folder, String prefix) throws IOException {
        Scope scope = walk.scope();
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
            if (walk.entriesLeft().decrementAndGet() < 0) {
                throw new BrokenProblemException("it has more than " + MAX_FILES + " files");
            }
            if (!scope.names.matcher(name).matches()) {
                if (!name.startsWith(".") && !name.startsWith("-")) {
                    ignored.add(prefix + name);
                }
            } else if (walk.wanted().test(prefix + name + (Files.isDirectory(entry) ? "/" : ""))
                    && (scope != Scope.TOP_FILES || !(Files.isDirectory(entry) || name.equals(TestlibHeader.NAME)))) {
                Path real = Files.isSymbolicLink(entry) ? follow(entry, walk.root()) : entry;
                if (real == null && scope.needed.matcher(prefix + name).matches()) {
                    throw new BrokenProblemException(
                            prefix + name + " is a link to nothing inside the problem's folder");
                } else if (real == null) {
                    ignored.add(prefix + name);
                } else if (Files.isDirectory(real)) {
                    add(walk, real, prefix + name + "/");
                } else if (Files.isRegularFile(real)) {
                    files.put(prefix + name, StoredFile.at(real));
                } else {
                    throw new BrokenProblemException(prefix + name + " is neither a file nor a folder");
                }
            }
        }
    }

    /**
     * Returns null for a link that leads outside. A verdict can show a test, so a link must not make one of any other
     * file of the host. The problems of a contest may share a header, though.
     */
    private static @Nullable Path follow(Path link, Path root) throws IOException {
        if (!Files.exists(link)) {
            return null;
        }
        Path real = link.toRealPath();
        boolean sharedHeader =
                link.toString().endsWith(".h") && real.endsWith(link.getFileName()) && Files.isRegularFile(real);
        return real.startsWith(root) || sharedHeader ? real : null;
    }

    /** Returns the files below a folder, by their paths from that folder. */
    public NavigableMap<String, StoredFile> below(String folder) {
        NavigableMap<String, StoredFile> below = new TreeMap<>();
        files.subMap(folder + "/", folder + (char) ('/' + 1))
                .forEach((name, file) -> below.put(name.substring(folder.length() + 1), file));
        return below;
    }

    /** Returns the names of the files and folders directly in a folder. */
    public List<String> namesIn(String folder) {
        return below(folder).keySet().stream()
                .map(path -> path.replaceFirst("/.*", ""))
                .distinct()
                .toList();
    }

    /** Settings under a name like {@code Problem.yml} or {@code problem.yaml.txt} would silently not hold. */
    public void refuseMisspelt(String name) {
        for (String other : files.containsKey(name) ? Set.<String>of() : files.keySet()) {
            if (other.toLowerCase(Locale.ROOT)
                    .replace(".yml", ".yaml")
                    .replace(".txt", "")
                    .equals(name)) {
                throw new BrokenProblemException(other + " would not be read; name it " + name);
            }
        }
    }

    public StoredFile file(String name) {
        return Objects.requireNonNull(files.get(name), name);
    }

    public Optional<String> text(String name) {
        return Optional.ofNullable(files.get(name)).map(file -> PlainText.ofSettings(name, file));
    }

    /** Hashes names and contents; {@code checkDeadline} is run before each file, and throws if the work must stop. */
    String hash(Runnable checkDeadline) throws IOException {
        List<String> parts = new ArrayList<>(ignored);
        for (Map.Entry<String, StoredFile> file : files.entrySet()) {
            checkDeadline.run();
            parts.add(file.getKey() + "\0"
                    + new DigestUtils("SHA-256").digestAsHex(file.getValue().path()));
        }
        return Digests.hex(parts);
    }
}
