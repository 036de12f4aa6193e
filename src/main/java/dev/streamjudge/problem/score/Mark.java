package dev.streamjudge.problem.score;

import dev.streamjudge.problem.audit.ExpectedVerdicts.Result;

/** What a test or a group of tests came to. A group may be accepted although some of its tests failed. */
public record Mark(Result result, double score) {
    public boolean accepted() {
        return result == Result.AC;
    }
}
