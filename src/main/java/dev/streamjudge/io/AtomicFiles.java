package dev.streamjudge.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.UUID;
import org.apache.commons.io.FileUtils;

/** Makes files and folders appear and vanish in one step, so that no reader and no crash ever finds half of one. */
public final class AtomicFiles {
    /** Starts the name of whatever is being written or removed. A killed process can leave one behind. */
    public static final String DRAFT_PREFIX = ".streamjudge-draft-";

    /** Fills a new file or folder. */
    public interface Filler {
        void fill(Path draft) throws IOException;
    }

    private AtomicFiles() {}

    /** Fills an empty file beside the target, and renames it over the target. */
    public static void writeFile(Path target, Filler filler) throws IOException {
        // Not createTempFile, whose files only their owner can read.
        Path draft = Files.createFile(draftBeside(target));
        try {
            filler.fill(draft);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Fills a folder that only its owner can enter, and renames it to the target, unless another process was quicker. */
    public static void createFolder(Path target, Filler filler) throws IOException {
        Path parent = Files.createDirectories(Objects.requireNonNull(target.getParent()));
        Path draft = Files.createTempDirectory(parent, DRAFT_PREFIX);
        try {
            filler.fill(draft);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            if (!Files.isDirectory(target)) {
                throw e;
            }
        } finally {
            FileUtils.deleteQuietly(draft.toFile());
        }
    }

    /** Removes a folder and all that it holds, unless another process has done so. */
    public static void removeFolder(Path folder) throws IOException {
        Path doomed = draftBeside(folder);
        try {
            Files.move(folder, doomed, StandardCopyOption.ATOMIC_MOVE);
        } catch (NoSuchFileException e) {
            return;
        }
        FileUtils.deleteQuietly(doomed.toFile());
    }

    private static Path draftBeside(Path path) {
        return path.resolveSibling(DRAFT_PREFIX + UUID.randomUUID());
    }
}
