package dev.streamjudge.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.output.ProxyOutputStream;

/** The user's folder for temporary files. */
public final class TemporarySpace {
    private TemporarySpace() {}

    public static Path folder() {
        String chosen = System.getenv().getOrDefault("TMPDIR", "");
        return Path.of(chosen.isEmpty() ? System.getProperty("java.io.tmpdir") : chosen)
                .toAbsolutePath();
    }

    /** Says that the folder cannot be written to, and what to do. */
    public static HostException failure(String cause) {
        return new HostException("cannot write to the temporary folder " + folder() + ": " + cause
                + "; make room there, or set TMPDIR to another");
    }

    /**
     * Copies a stream to a file that vanishes when it is closed.
     *
     * @throws IOException if the stream cannot be read
     * @throws HostException if the copy cannot be written, which is not the input's fault
     */
    public static SeekableByteChannel copyOf(InputStream in) throws IOException {
        SeekableByteChannel copy = newFile();
        try {
            in.transferTo(new ProxyOutputStream(Channels.newOutputStream(copy)) {
                @Override
                protected void handleIOException(IOException e) {
                    throw failure(IoErrors.cause(e));
                }
            });
            return copy;
        } catch (IOException | HostException e) {
            copy.close();
            throw e;
        }
    }

    private static SeekableByteChannel newFile() {
        try {
            return Files.newByteChannel(
                    Files.createTempFile(folder(), "streamjudge-", ""),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw failure(IoErrors.cause(e));
        }
    }
}
