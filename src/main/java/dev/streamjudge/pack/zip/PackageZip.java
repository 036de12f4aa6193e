package dev.streamjudge.pack.zip;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.io.ZipEntries;
import dev.streamjudge.pack.files.PlainText;
import dev.streamjudge.pack.format.PackageFormat;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Data;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.output.TaggedOutputStream;

/** A problem as a zip, with its files at the top or in one folder. */
record PackageZip(Path path, PackageFormat format) {
    private static final long MAX_BYTES = 1L << 30;
    private static final int MAX_LINK_BYTES = 4096;
    private static final int MAX_ENTRIES = 100_000;

    /** Lists a zip's files, or returns nothing if it cannot be read. */
    static Optional<List<String>> pathsIn(Path path) {
        // The JDK's reader opens a zip much more quickly, but knows nothing of links.
        try (var zip = new java.util.zip.ZipFile(path.toFile(), ISO_8859_1)) {
            return Optional.of(pathsOf(zip.stream()));
        } catch (IOException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static List<String> pathsOf(Stream<? extends ZipEntry> entries) {
        return entries.map(PackageZip::nameOf)
                .filter(name -> !name.startsWith("__MACOSX/"))
                .toList();
    }

    /** Lists the package's files by their paths from its top. */
    Set<String> paths() {
        try (ZipFile zip = open(path)) {
            return entriesOf(zip).keySet();
        } catch (IOException e) {
            throw unreadable(String.valueOf(path.getFileName()), e);
        }
    }

    Optional<String> text(String name) {
        try (ZipFile zip = open(path)) {
            ZipArchiveEntry entry = entriesOf(zip).get(name);
            if (entry == null) {
                return Optional.empty();
            }
            try (InputStream in = ZipEntries.open(zip, entry)) {
                byte[] start = in.readNBytes(PlainText.MAX_SETTINGS_BYTES + 1);
                return Optional.of(PlainText.ofSettings(name, new Data.Binary(start)));
            }
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    /** Throws an {@link IOException} only for the folder, whose trouble is not the problem's. */
    void unpack(Path folder, Runnable checkDeadline) throws IOException {
        try (ZipFile zip = open(path)) {
            Map<Path, Path> links = new LinkedHashMap<>();
            Map<String, ZipArchiveEntry> entries = entriesOf(zip);
            // As doubles, since sizes that a zip states may overflow a long.
            if (entries.values().stream().mapToDouble(ZipArchiveEntry::getSize).sum() > MAX_BYTES) {
                throw new BrokenProblemException("the zip unpacks to more than 1 GiB; unpack it yourself");
            }
            for (Map.Entry<String, ZipArchiveEntry> named : entries.entrySet()) {
                checkDeadline.run();
                Path file = folder.resolve(named.getKey());
                Files.createDirectories(file.getParent());
                ZipArchiveEntry entry = named.getValue();
                if (entry.isUnixSymlink() && entry.getSize() > MAX_LINK_BYTES) {
                    throw new BrokenProblemException(
                            "the zip's link " + Excerpts.quote(named.getKey()) + " is too long");
                } else if (entry.isUnixSymlink()) {
                    ByteArrayOutputStream target = new ByteArrayOutputStream();
                    copy(zip, entry, target);
                    links.put(file, Path.of(target.toString(UTF_8).replace('\0', '?')));
                } else {
                    try (OutputStream out = Files.newOutputStream(file)) {
                        copy(zip, entry, out);
                    }
                }
            }
            // Last, so that nothing is ever written through one.
            for (Map.Entry<Path, Path> link : links.entrySet()) {
                Files.createSymbolicLink(link.getKey(), link.getValue());
            }
        }
    }

    private static ZipFile open(Path path) {
        try {
            return ZipFile.builder().setPath(path).get();
        } catch (IOException e) {
            throw new BrokenProblemException(path.getFileName() + " is not a zip that can be read");
        }
    }

    /** Returns the package's files by their paths from its top. */
    private Map<String, ZipArchiveEntry> entriesOf(ZipFile zip) {
        List<ZipArchiveEntry> all = Collections.list(zip.getEntries());
        if (all.size() > MAX_ENTRIES) {
            throw new BrokenProblemException("the zip has more than " + MAX_ENTRIES + " entries");
        }
        Set<String> tops = new TreeSet<>(format.topsIn(pathsOf(all.stream())));
        if (tops.size() != 1 && !tops.contains("")) {
            throw new BrokenProblemException(
                    tops.isEmpty()
                            ? "the zip holds no problem: at its top or in one folder there is no problem.yaml, no problem.xml and no test like 1.in"
                            : "the zip holds several packages; unpack it");
        }
        String top = tops.iterator().next();
        NavigableMap<String, ZipArchiveEntry> entries = new TreeMap<>();
        for (ZipArchiveEntry entry : all) {
            String name = nameOf(entry);
            if (name.endsWith("/") || !name.startsWith(top) || name.startsWith("__MACOSX/")) {
                continue;
            }
            if (Stream.of(name.split("/", -1)).anyMatch(part -> part.matches("(?s)\\.{0,2}|.*\\x00.*"))) {
                throw new BrokenProblemException(
                        "the zip's entry " + Excerpts.quote(name) + " leads outside the package");
            }
            if (entries.put(name.substring(top.length()), entry) != null) {
                throw new BrokenProblemException("the zip has two entries named " + Excerpts.quote(name));
            }
        }
        for (String name : entries.keySet()) {
            if (!entries.subMap(name + "/", name + (char) ('/' + 1)).isEmpty()) {
                throw new BrokenProblemException("the zip has both a file and a folder named " + Excerpts.quote(name));
            }
        }
        return entries;
    }

    private static String nameOf(ZipEntry entry) {
        return entry.getName().replace('\\', '/').replaceFirst("^\\./", "");
    }

    private static void copy(ZipFile zip, ZipArchiveEntry entry, OutputStream target) throws IOException {
        // The tag tells a full disk, which is the host's fault, from a damaged zip, which is the problem's.
        TaggedOutputStream out = new TaggedOutputStream(target);
        try (InputStream in = ZipEntries.open(zip, entry)) {
            in.transferTo(out);
        } catch (IOException e) {
            out.throwIfCauseOf(e);
            throw unreadable(entry.getName(), e);
        }
    }

    private static BrokenProblemException unreadable(String name, IOException e) {
        return new BrokenProblemException("cannot read " + Excerpts.quote(name) + ": " + IoErrors.cause(e));
    }
}
