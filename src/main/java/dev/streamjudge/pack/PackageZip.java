package dev.streamjudge.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.problem.BrokenProblemException;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** An ICPC package as a zip, with its files at the top or in one folder. */
final class PackageZip {
    private static final long MAX_BYTES = 1L << 30;
    private static final int MAX_ENTRIES = 100_000;
    private static final Pattern MARK = Pattern.compile(
            "(?!__MACOSX/)((?:[^/]+/)??)(?:problem\\.yaml|domjudge-problem\\.ini|data/(?:secret|sample)/.*)");

    private PackageZip() {}

    /** Tells a package from the other zips that lie about. One that cannot be read may be a damaged package. */
    static boolean mayBeOne(Path path) {
        // The JDK's reader opens a zip much more quickly, but knows nothing of links.
        try (var zip = new java.util.zip.ZipFile(path.toFile(), ISO_8859_1)) {
            return zip.stream().anyMatch(entry -> MARK.matcher(nameOf(entry)).matches());
        } catch (IOException | IllegalArgumentException e) {
            return true;
        }
    }

    static Optional<String> text(Path path, String name) {
        try (ZipFile zip = open(path)) {
            ZipArchiveEntry entry = entriesOf(zip).get(name);
            if (entry == null) {
                return Optional.empty();
            }
            try (InputStream in = zip.getInputStream(entry)) {
                return Optional.of(new String(PlainText.of(in.readNBytes(PlainText.MAX_SETTINGS_BYTES)), UTF_8));
            }
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    /** Throws an {@link IOException} only for the folder, whose trouble is not the problem's. */
    static void unpack(Path path, Path folder, Runnable goOn) throws IOException {
        try (ZipFile zip = open(path)) {
            Map<Path, Path> links = new LinkedHashMap<>();
            long bytesLeft = MAX_BYTES;
            for (Map.Entry<String, ZipArchiveEntry> named : entriesOf(zip).entrySet()) {
                Path file = folder.resolve(named.getKey());
                Files.createDirectories(file.getParent());
                ZipArchiveEntry entry = named.getValue();
                if (entry.isUnixSymlink()) {
                    ByteArrayOutputStream target = new ByteArrayOutputStream();
                    copy(zip, entry, target, 4096, goOn);
                    links.put(file, Path.of(target.toString(UTF_8).replace('\0', '?')));
                } else {
                    try (OutputStream out = Files.newOutputStream(file)) {
                        bytesLeft -= copy(zip, entry, out, bytesLeft, goOn);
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
    private static Map<String, ZipArchiveEntry> entriesOf(ZipFile zip) {
        List<ZipArchiveEntry> all = Collections.list(zip.getEntries());
        if (all.size() > MAX_ENTRIES) {
            throw new BrokenProblemException("the zip has more than " + MAX_ENTRIES + " entries");
        }
        Set<String> tops = new TreeSet<>();
        all.stream()
                .map(entry -> MARK.matcher(nameOf(entry)))
                .filter(Matcher::matches)
                .forEach(mark -> tops.add(mark.group(1)));
        if (tops.size() != 1 && !tops.contains("")) {
            throw new BrokenProblemException(
                    tops.isEmpty()
                            ? "the zip holds no ICPC package: there is no problem.yaml at its top or in one folder"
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

    private static long copy(ZipFile zip, ZipArchiveEntry entry, OutputStream out, long maxBytes, Runnable goOn)
            throws IOException {
        if (!zip.canReadEntryData(entry)) {
            throw new BrokenProblemException("the zip is encrypted, or packed by a method that is not supported");
        }
        CRC32 sum = new CRC32();
        byte[] buffer = new byte[1 << 16];
        long copied = 0;
        try (InputStream in = zip.getInputStream(entry)) {
            for (int read = read(in, buffer); read >= 0; read = read(in, buffer)) {
                goOn.run();
                copied += read;
                if (copied > maxBytes) {
                    throw new BrokenProblemException("the zip unpacks to more than 1 GiB; unpack it yourself");
                }
                sum.update(buffer, 0, read);
                out.write(buffer, 0, read);
            }
        }
        if (sum.getValue() != entry.getCrc()) {
            throw new BrokenProblemException(
                    "the zip is damaged: " + Excerpts.quote(entry.getName()) + " fails its checksum");
        }
        return copied;
    }

    private static int read(InputStream in, byte[] buffer) {
        try {
            return in.read(buffer);
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    private static BrokenProblemException damaged(IOException e) {
        return new BrokenProblemException("the zip is damaged: " + IoErrors.fileAndCause(e));
    }
}
