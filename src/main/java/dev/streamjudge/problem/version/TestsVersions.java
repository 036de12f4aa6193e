package dev.streamjudge.problem.version;

import dev.streamjudge.io.Digests;
import dev.streamjudge.problem.compare.Outputs;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** For one seed, each problem's {@code testsVersion}: a hash of its tests, limits and comparison. */
public final class TestsVersions {
    public static final long DEFAULT_SEED = 0;

    private static final int STRETCH_ROUNDS = 100_000;

    private final String seedHash;
    private final DerivedUse derived;
    private final Map<Fingerprint, String> known = new ConcurrentHashMap<>();

    public TestsVersions(long seed, DerivedUse derived) {
        this.derived = derived;
        this.seedHash = seed == DEFAULT_SEED ? "" : stretch(seed);
    }

    public String of(Fingerprint problem) {
        return known.computeIfAbsent(problem, this::hash);
    }

    private String hash(Fingerprint problem) {
        boolean hasDerived = derived != DerivedUse.OFF && !problem.derivation().isEmpty();
        String rules =
                problem.limits() + Outputs.RULES_VERSION + (hasDerived ? " " + derived + problem.derivation() : "");
        return Digests.hex(List.of(problem.problemId(), problem.tests(), rules, seedHash))
                .substring(0, 16);
    }

    /** A slow hash, so that trying seeds against a published version costs as much as trying them on the tests. */
    private static String stretch(long seed) {
        byte[] salt = "streamjudge test seed".getBytes(StandardCharsets.UTF_8);
        try {
            return HexFormat.of()
                    .formatHex(SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                            .generateSecret(
                                    new PBEKeySpec(Long.toString(seed).toCharArray(), salt, STRETCH_ROUNDS, 256))
                            .getEncoded());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every JDK has PBKDF2", e);
        }
    }
}
