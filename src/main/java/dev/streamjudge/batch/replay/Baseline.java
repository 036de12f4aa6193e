package dev.streamjudge.batch.replay;

/** Which old verdict a replay shows beside the new one. */
public enum Baseline {
    /** The one that counts on the verdicts topic. */
    VERDICTS,
    /** The one that an earlier judge gave. */
    RECORDED
}
