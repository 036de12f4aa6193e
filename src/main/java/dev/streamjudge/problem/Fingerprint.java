package dev.streamjudge.problem;

/**
 * Changes whenever a problem would judge differently. Its parts go into {@code testsVersion}, so a change in their form
 * makes every stored verdict stale.
 *
 * @param tests a hash of the tests, or of the files that make them
 * @param limits empty if that hash covers them
 */
public record Fingerprint(String problemId, String tests, String limits) {}
