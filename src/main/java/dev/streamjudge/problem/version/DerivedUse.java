package dev.streamjudge.problem.version;

/** What a failure on a derived test means. */
public enum DerivedUse {
    /** The verdict stays, and has a doubt. */
    DOUBT,
    /** It is the verdict. */
    STRICT,
    /** They are neither made nor run. */
    OFF
}
