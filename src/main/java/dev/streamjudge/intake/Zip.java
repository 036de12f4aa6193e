package dev.streamjudge.intake;

import dev.streamjudge.io.ZipEntries;
import dev.streamjudge.io.IoErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Lists a zip as {@link Folder} lists a folder. Entries are read in place; only an inner zip is copied to disk. */
final class Zip {
    private static final long MAX_UNPACKED_BYTES = 1L << 30;

    private final OpenFiles openFiles;
    private final List<Entry> entries = new ArrayList<>();
    private long unpackedBytes;

    private Zip(OpenFiles openFiles) {
        this.openFiles = openFiles;
    }

    /** @param prefix starts the path of each entry */
    static List<Entry> list(Path file, String prefix, OpenFiles openFiles) throws IOException {
        Zip zip = new Zip(openFiles);
        zip.addAll(Files.newByteChannel(file), prefix, true);
        return zip.entries;
    }

    private void addAll(SeekableByteChannel channel, String prefix, boolean outermost) throws IOException {
        openFiles.add(channel);
        ZipFile zip;
        try {
            zip = ZipFile.builder().setSeekableByteChannel(channel).get();
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException("this is not a zip, or it is damaged or cut short", e);
        }
        openFiles.add(zip);
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            String name = nameOf(entry);
            FileKind kind = entry.isDirectory() ? FileKind.OTHER : FileKind.inArchive(name);
            Content content = new Unpacking(zip, entry);
            if (entry.isUnixSymlink()) {
                if (kind == FileKind.SOURCE) {
                    entries.add(new Entry.Link(prefix + name));
                }
            } else if (kind == FileKind.ZIP) {
                addInner(content, prefix + name, outermost);
            } else if (kind != FileKind.OTHER) {
                entries.add(new Entry.File(prefix + name, entry.getSize(), content));
            }
        }
    }

    /** A course site hands out one zip that holds the zip of each student. */
    private void addInner(Content content, String path, boolean allowed) {
        if (!allowed) {
            entries.add(new Entry.Broken(path, "a zip in a zip in a zip is not opened"));
            return;
        }
        try (InputStream in = content.open()) {
            SeekableByteChannel copy = Files.newByteChannel(
                    Files.createTempFile("streamjudge-", ".zip"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
            openFiles.add(copy);
            in.transferTo(Channels.newOutputStream(copy));
            addAll(copy, path + "/", false);
        } catch (IOException e) {
            entries.add(new Entry.Broken(path, IoErrors.cause(e)));
        }
    }

    /** Windows writes names in its own code page and macOS in UTF-8, and neither says so. */
    private static String nameOf(ZipArchiveEntry entry) {
        String name = entry.getNameSource() == ZipArchiveEntry.NameSource.UNICODE_EXTRA_FIELD
                ? entry.getName()
                : Encodings.decodeAnyhow(entry.getRawName());
        return Arrays.stream(Names.composed(name).split("[/\\\\]"))
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .collect(Collectors.joining("/"));
    }

    /** An entry's bytes. Its stated size counts towards the zip's limit once, however often it is opened. */
    private final class Unpacking implements Content {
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
