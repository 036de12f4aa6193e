package dev.streamjudge.problem.version;

/**
 * Changes whenever a problem would judge differently. Its parts go into {@code testsVersion}, so a change in their form
 * makes every stored verdict stale.
 *
 * @param tests a hash of the tests, or of the files that make them
 * @param limits empty if that hash covers them
 * @param derivation the version of the method by which tests are derived for it, or empty if none can be
 * @param generated whether its own tests depend on the seed
 */
public record Fingerprint(String problemId, String tests, String limits, String derivation, boolean generated) {
    public Fingerprint(String problemId, String tests, String limits) {
        this(problemId, tests, limits, "", true);
    }

    public Fingerprint withMaking(String derivationVersion, boolean hasGenerators) {
        return new Fingerprint(problemId, tests, limits, derivationVersion, hasGenerators);
    }

    /** Returns what it would be under another name. */
    public Fingerprint withId(String id) {
        return new Fingerprint(id, tests, limits, derivation, generated);
    }
}
