package dev.streamjudge.broker;

import dev.streamjudge.io.IoErrors;
import dev.streamjudge.io.TemporarySpace;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;
import org.apache.commons.io.FileUtils;

/**
 * A private folder that is removed when it is closed or this process ends, however it ends.
 *
 * <p>A shell waits on a pipe from this process and then removes the folder. The pipe also closes on {@code kill -9},
 * which no shutdown hook survives. If the shell is killed too, a later process finds the folder's lock free, and
 * removes it.
 */
public final class TemporaryFolder implements AutoCloseable {
    private static final String PREFIX = "streamjudge-";
    private static final String LOCK_FILE = ".streamjudge-in-use";
    private static final String REMOVE_AT_END_OF_INPUT = "trap '' INT TERM HUP; read -r _; exec rm -rf -- \"$1\"";

    /** The folders of this process. Their locks must not be tried, as closing any channel to a file frees its lock. */
    private static final Set<Path> OWN = new HashSet<>();

    private final Path path;
    private final FileChannel lock;
    private final Process remover;

    public TemporaryFolder() throws IOException {
        this(TemporarySpace.folder());
    }

    TemporaryFolder(Path root) throws IOException {
        synchronized (OWN) {
            try {
                path = Files.createTempDirectory(root, PREFIX);
            } catch (IOException e) {
                throw TemporarySpace.failure(IoErrors.cause(e));
            }
            remover = new ProcessBuilder("/bin/sh", "-c", REMOVE_AT_END_OF_INPUT, "remover", path.toString())
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
            OWN.add(path);
            removeAbandoned(root);
            lock = takeLock();
        }
    }

    /** The file gets its name only once it is locked, so that nobody finds it free in between. */
    private FileChannel takeLock() {
        Path draft = path.resolve(LOCK_FILE + "-draft");
        try {
            FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            channel.lock();
            Files.move(draft, path.resolve(LOCK_FILE), StandardCopyOption.ATOMIC_MOVE);
            return channel;
        } catch (IOException e) {
            throw TemporarySpace.failure(IoErrors.cause(e));
        }
    }

    private void removeAbandoned(Path root) {
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(root, PREFIX + "[0-9]*")) {
            for (Path folder : folders) {
                if (!OWN.contains(folder) && isAbandoned(folder)) {
                    FileUtils.deleteQuietly(folder.toFile());
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            // Some hosts let nobody list the folder. This run needs only its own.
        }
    }

    private boolean isAbandoned(Path folder) {
        try {
            if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                    || !Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(path))) {
                return false;
            }
            try (FileChannel theirs = FileChannel.open(folder.resolve(LOCK_FILE), StandardOpenOption.WRITE)) {
                return theirs.tryLock() != null;
            }
        } catch (IOException e) {
            // Without our lock file it is not ours, or is just being made.
            return false;
        }
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() throws IOException {
        remover.getOutputStream().close();
        remover.onExit().join();
        synchronized (OWN) {
            lock.close();
            OWN.remove(path);
        }
    }
}
