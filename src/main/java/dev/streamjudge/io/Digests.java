package dev.streamjudge.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;

/** SHA-256 over a list of texts, such that no two lists share their bytes. */
public final class Digests {
    private Digests() {}

    public static String hex(List<String> parts) {
        return HexFormat.of().formatHex(digest(parts));
    }

    public static long number(List<String> parts) {
        return ByteBuffer.wrap(digest(parts)).getLong();
    }

    private static byte[] digest(List<String> parts) {
        MessageDigest digest = DigestUtils.getSha256Digest();
        for (String part : parts) {
            byte[] bytes = part.getBytes(UTF_8);
            digest.update(
                    ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
            digest.update(bytes);
        }
        return digest.digest();
    }
}
