package dev.streamjudge.runner;

import dev.streamjudge.event.VerdictCode;

/** How a program did on one test, without its output, so that a whole suite's outcomes can be kept. */
public record TestOutcome(String test, VerdictCode code, long timeMs, long memoryKb) {
    public boolean passed() {
        return code == VerdictCode.AC;
    }
}
