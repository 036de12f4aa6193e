package dev.streamjudge.pack.files;

import dev.streamjudge.io.HostException;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.problem.Data;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;

/** A file as it was when its folder was read. */
public record StoredFile(Path path, long size, FileTime modified) implements Data {
    /** Refuses other content than was there, which the version of the tests would not vouch for. */
    @Override
    public byte[] bytes() {
        byte[] bytes = new byte[Math.toIntExact(size)];
        try (InputStream in = Files.newInputStream(path)) {
            // In pieces, as the JDK keeps a buffer outside the heap of the size of each thread's largest read.
            int read = 0;
            for (int piece = 1; piece > 0 && read < bytes.length; read += piece) {
                piece = in.readNBytes(bytes, read, Math.min(bytes.length - read, 1 << 16));
            }
            if (read != size
                    || in.read() >= 0
                    || !Files.getLastModifiedTime(path).equals(modified)) {
                throw new HostException(path.getFileName() + " changed while it was in use");
            }
            return bytes;
        } catch (IOException e) {
            throw new HostException("cannot read " + path.getFileName() + ": " + IoErrors.fileAndCause(e));
        }
    }

    public static StoredFile at(Path path) throws IOException {
        BasicFileAttributes facts = Files.readAttributes(path, BasicFileAttributes.class);
        return new StoredFile(path, facts.size(), facts.lastModifiedTime());
    }
}
