package dev.streamjudge.problem.version;

import dev.streamjudge.io.Digests;
import dev.streamjudge.problem.compare.Outputs;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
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
        return known.computeIfAbsent(problem, first -> hash(problem, seedHash, derived));
    }

    /** Tells whether a verdict's version stands for these tests. An earlier release hashed the seed in even where no test depends on it, so that form counts too. */
    public boolean isCurrent(Fingerprint problem, String version) {
        return version.equals(of(problem))
                || (!hasDerived(problem, derived) && version.equals(hash(problem, "", seedHash)));
    }

    /** Names the options that a verdict's version came from, if the problem is as it was and they can be guessed. */
    public Optional<String> optionsBehind(Fingerprint problem, String version) {
        if (version.equals(hash(problem, "", derived))) {
            return Optional.of("--test-seed");
        }
        return Stream.of(DerivedUse.values())
                .filter(use -> version.equals(hash(problem, seedHash, use)))
                .findAny()
                .map(use -> "--derived-tests");
    }

    private static boolean hasDerived(Fingerprint problem, DerivedUse use) {
        return use != DerivedUse.OFF && !problem.derivation().isEmpty();
    }

    private static String hash(Fingerprint problem, String seedHash, DerivedUse use) {
        return hasDerived(problem, use)
                ? hash(problem, " " + use + problem.derivation(), seedHash)
                : hash(problem, "", problem.generated() ? seedHash : "");
    }

    private static String hash(Fingerprint problem, String derivation, String seedHash) {
        String rules = problem.limits() + Outputs.RULES_VERSION + derivation;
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
