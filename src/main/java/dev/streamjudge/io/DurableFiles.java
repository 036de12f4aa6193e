package dev.streamjudge.io;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;

/** Writes that survive a power cut. */
public final class DurableFiles {
    private DurableFiles() {}

    /** Replaces a file in one step, and returns once both its content and its name are on disk. */
    public static void write(Path file, String text) throws IOException {
        AtomicFiles.writeFile(file, draft -> flush(Files.writeString(draft, text)));
        flush(Objects.requireNonNull(file.toAbsolutePath().getParent()));
    }

    /** Flushes a file's content, or a folder's list of names. */
    public static void flush(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path, StandardOpenOption.READ)) {
            channel.force(true);
        }
    }
}
