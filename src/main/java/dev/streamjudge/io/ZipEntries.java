package dev.streamjudge.io;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ChecksumInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Opens the entries of a zip with checks that commons-compress leaves out, so that damage is never read as content. */
public final class ZipEntries {
    /** The library also offers methods whose code is not bundled, and fails with an error on those. */
    private static final List<Integer> READABLE_METHODS = List.of(
            ZipMethod.STORED.getCode(),
            ZipMethod.DEFLATED.getCode(),
            ZipMethod.ENHANCED_DEFLATED.getCode(),
            ZipMethod.BZIP2.getCode());

    private ZipEntries() {}

    /**
     * Returns a stream of at most the entry's stated size, so callers can check their limits against that beforehand.
     * Its last read fails unless the checksum matches. Every exception has a message for the user.
     */
    public static InputStream open(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new IOException("the zip has a password; unpack it first");
        } else if (!READABLE_METHODS.contains(entry.getMethod())) {
            throw new IOException("the zip is packed by a method that is not read here; unpack it first");
        }
        InputStream bounded = BoundedInputStream.builder()
                .setInputStream(zip.getInputStream(entry))
                .setMaxCount(entry.getSize())
                .get();
        InputStream checked = ChecksumInputStream.builder()
                .setInputStream(bounded)
                .setChecksum(new CRC32())
                .setExpectedChecksumValue(entry.getCrc())
                .setCountThreshold(entry.getSize())
                .get();
        return new ProxyInputStream(checked) {
            @Override
            protected void handleIOException(IOException e) throws IOException {
                throw new IOException("the zip is damaged: this file does not match its size or checksum", e);
            }
        };
    }
}
