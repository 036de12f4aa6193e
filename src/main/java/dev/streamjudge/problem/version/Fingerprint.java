package dev.streamjudge.problem.version;

/**
 * Changes whenever a problem would judge differently. Its parts go into {@code testsVersion}, so a change in their form
 * makes every stored verdict stale.
 *
 * @param tests a hash of the tests, or of the files that make them
 * @param limits empty if that hash covers them
 * @param derivation the version of the method by which tests are derived for it, or empty if none can be
 */
public record Fingerprint(String problemId, String tests, String limits, String derivation) {
    public Fingerprint(String problemId, String tests, String limits) {
        this(problemId, tests, limits, "");
    }

    public Fingerprint withDerivation(String version) {
        return new Fingerprint(problemId, tests, limits, version);
    }
}
