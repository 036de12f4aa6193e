package dev.streamjudge.broker;

import dev.streamjudge.sandbox.Host;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A private folder that is removed when it is closed or this process ends, however it ends.
 *
 * <p>A shell waits on a pipe from this process and then removes the folder. The pipe also closes on {@code kill -9},
 * which no shutdown hook survives.
 */
public final class TemporaryFolder implements AutoCloseable {
    private static final String REMOVE_AT_END_OF_INPUT = "trap '' INT TERM HUP; read -r _; exec rm -rf -- \"$1\"";

    private final Path path;
    private final Process remover;

    public TemporaryFolder() throws IOException {
        Path root = Host.temporaryFolder();
        try {
            path = Files.createTempDirectory(root, "streamjudge-");
        } catch (IOException e) {
            throw new IOException("cannot make a temporary folder in " + root + "; set TMPDIR to another", e);
        }
        remover = new ProcessBuilder("/bin/sh", "-c", REMOVE_AT_END_OF_INPUT, "remover", path.toString())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() throws IOException {
        remover.getOutputStream().close();
        remover.onExit().join();
    }
}
