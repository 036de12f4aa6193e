package dev.streamjudge.stream.audit;

/** What has become of a submission. A replay's verdicts are not counted as outcomes. */
public enum Standing {
    ONE_OUTCOME,
    /** The lanes have yet to finish it. */
    WAITING,
    /** The operator chose not to have it graded. */
    SKIPPED,
    /** The lanes have passed it, and nothing of it is left on any topic that they write. */
    NO_OUTCOME,
    SEVERAL_OUTCOMES
}
