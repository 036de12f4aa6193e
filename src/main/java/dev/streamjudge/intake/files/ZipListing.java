package dev.streamjudge.intake.files;

import dev.streamjudge.io.IoErrors;
import dev.streamjudge.io.TemporarySpace;
import dev.streamjudge.io.ZipEntries;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Lists a zip as {@link FolderListing} lists a folder. Entries are read in place; only an inner zip is copied to disk. */
public final class ZipListing {
    private static final long MAX_UNPACKED_BYTES = 1L << 30;

    private final ReadContext context;
    private final List<ListedFile> entries = new ArrayList<>();
    private long unpackedBytes;

    private ZipListing(ReadContext context) {
        this.context = context;
    }

    /** Lists the files, each with the prefix before its path. */
    public static List<ListedFile> list(Path file, String prefix, ReadContext context) throws IOException {
        ZipListing zip = new ZipListing(context);
        zip.addAll(Files.newByteChannel(file), DiskNames.of(file, context.decoder()), prefix, true);
        return zip.entries;
    }

    private void addAll(SeekableByteChannel channel, String zipName, String prefix, boolean outermost)
            throws IOException {
        context.openFiles().add(channel);
        ZipFile zip;
        try {
            zip = ZipFile.builder().setSeekableByteChannel(channel).get();
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException("this is not a zip, or it is damaged or cut short", e);
        }
        context.openFiles().add(zip);
        List<ZipArchiveEntry> all = Collections.list(zip.getEntries());
        Charset names = charsetOfNames(zipName, all);
        List<String> paths = all.stream().map(entry -> nameOf(entry, names)).toList();
        Set<String> environments = paths.stream()
                .filter(path -> path.endsWith("/" + FileKind.VENV_MARK))
                .map(PathNames::folder)
                .collect(Collectors.toSet());
        Set<String> clutter = new HashSet<>();
        if (!prefix.isEmpty() && all.stream().allMatch(ZipArchiveEntry::isDirectory)) {
            entries.add(new ListedFile.PassedOver(prefix, true));
        }
        for (int at = 0; at < all.size(); at++) {
            ZipArchiveEntry entry = all.get(at);
            String name = paths.get(at);
            if (entry.isDirectory()) {
                continue;
            }
            FileKind kind = context.kindOf(name);
            FileContent content = new Unpacking(zip, entry);
            Optional<String> passedOver = PathNames.foldersOnTheWay(name)
                    .filter(environments::contains)
                    .findFirst()
                    .or(() -> FileKind.clutterIn(name));
            if (passedOver.isPresent()) {
                if (clutter.add(passedOver.get())) {
                    entries.add(new ListedFile.PassedOver(prefix + passedOver.get(), false));
                }
            } else if (entry.isUnixSymlink()) {
                if (kind == FileKind.SOURCE) {
                    entries.add(new ListedFile.Link(prefix + name));
                }
            } else if (kind == FileKind.ZIP) {
                addInner(content, prefix + name, outermost);
            } else {
                entries.add(new ListedFile.Regular(prefix + name, entry.getSize(), content));
            }
        }
    }

    /** A course site hands out one zip that holds the zip of each student. */
    private void addInner(FileContent content, String path, boolean allowed) {
        if (!allowed) {
            entries.add(new ListedFile.Broken(path, "a zip in a zip in a zip is not opened"));
            return;
        }
        try (InputStream in = content.open()) {
            addAll(TemporarySpace.copyOf(in), path, path + "/", false);
        } catch (IOException e) {
            entries.add(new ListedFile.Broken(path, IoErrors.cause(e)));
        }
    }

    /** Windows writes names in its own code page and macOS in UTF-8, and often neither says so. */
    private Charset charsetOfNames(String zipName, List<ZipArchiveEntry> all) {
        ByteArrayOutputStream names = new ByteArrayOutputStream();
        for (ZipArchiveEntry entry : all) {
            if (!statesItsEncoding(entry)) {
                names.writeBytes(entry.getRawName());
                names.write('\n');
            }
        }
        return context.decoder().charsetOfNames(zipName, names.toByteArray());
    }

    private static boolean statesItsEncoding(ZipArchiveEntry entry) {
        return entry.getNameSource() != ZipArchiveEntry.NameSource.NAME;
    }

    private static String nameOf(ZipArchiveEntry entry, Charset charset) {
        String name = statesItsEncoding(entry) ? entry.getName() : new String(entry.getRawName(), charset);
        return Arrays.stream(PathNames.composed(name).split("[/\\\\]"))
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .collect(Collectors.joining("/"));
    }

    /** An entry's bytes. Its stated size counts towards the zip's limit once, however often it is opened. */
    private final class Unpacking implements FileContent {
        private final ZipFile zip;
        private final ZipArchiveEntry entry;
        private boolean counted;

        Unpacking(ZipFile zip, ZipArchiveEntry entry) {
            this.zip = zip;
            this.entry = entry;
        }

        @Override
        public InputStream open() throws IOException {
            if (!counted && entry.getSize() > MAX_UNPACKED_BYTES - unpackedBytes) {
                throw new IOException("the zip is too large, allowed 1 GiB unpacked");
            }
            unpackedBytes += counted ? 0 : entry.getSize();
            counted = true;
            return ZipEntries.open(zip, entry);
        }
    }
}
