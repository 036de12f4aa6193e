package dev.streamjudge.report;

import dev.streamjudge.io.AtomicFiles;
import dev.streamjudge.io.IoErrors;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;
import org.apache.commons.io.function.IOConsumer;

/** A report's file, which is written whole or not at all. */
public final class WholeFile {
    private final Path file;

    /** Fails now if the file could not be written later. Until then nothing is on disk, so Ctrl-C leaves nothing. */
    public WholeFile(Path file) throws IOException {
        this.file = file;
        try {
            Path folder = target().toAbsolutePath().resolveSibling(".");
            if (!Files.isDirectory(folder)) {
                throw new IOException("its folder does not exist");
            }
            Files.delete(Files.createTempFile(folder, AtomicFiles.DRAFT_PREFIX, ""));
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    /** Replaces the file with what {@code content} writes and flushes. */
    public void write(IOConsumer<OutputStream> content) throws IOException {
        try {
            Path target = target();
            AtomicFiles.writeFile(target, draft -> {
                draft.toFile().deleteOnExit();
                if (Files.exists(target)) {
                    keepPermissions(target, draft);
                }
                try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                    content.accept(Channels.newOutputStream(channel));
                    channel.force(true);
                }
            });
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    /** Follows a link, so that the rename replaces the file and not the link. */
    private Path target() throws IOException {
        BasicFileAttributes existing;
        try {
            existing = Files.readAttributes(file, BasicFileAttributes.class);
        } catch (NoSuchFileException e) {
            return file;
        }
        if (!existing.isRegularFile()) {
            throw new IOException(existing.isDirectory() ? "it is a folder" : "it is not a regular file");
        } else if (!Files.isWritable(file)) {
            throw new IOException("it is read-only");
        }
        return file.toRealPath();
    }

    private static void keepPermissions(Path from, Path to) throws IOException {
        Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(from);
        // On a FAT file system all files have the same permissions, and setting them may be refused.
        if (!permissions.equals(Files.getPosixFilePermissions(to))) {
            Files.setPosixFilePermissions(to, permissions);
        }
    }

    private IOException cannotWrite(IOException e) {
        return new IOException(SafeText.line("cannot write " + file + ": " + IoErrors.cause(e)), e);
    }
}
