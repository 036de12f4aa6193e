package dev.streamjudge.batch.replay;

import dev.streamjudge.event.Submission;
import dev.streamjudge.report.Row;

/** Which old verdict a replay shows beside the new one. */
public enum Baseline {
    /** The latest on the verdicts topic. */
    VERDICTS,
    /** The one that an earlier judge gave. */
    RECORDED;

    Row.Previous previous(Submission submission, LiveOutcome live) {
        return this == VERDICTS ? live.previous() : Row.Previous.recordedIn(submission.details());
    }
}
