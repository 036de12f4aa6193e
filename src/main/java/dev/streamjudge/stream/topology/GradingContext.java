package dev.streamjudge.stream.topology;

import dev.streamjudge.judge.Judge;

/** What the lanes of one grader share. */
public record GradingContext(
        Judge judge, GradingListener listener, ProgramSlots slots, ProblemUpdates updates, LookAhead lookAhead) {
    /** Keeps a judge's problems up with those that are published. */
    public interface ProblemUpdates {
        ProblemUpdates NONE = (problem, sinceNanos) -> {};

        /** Returns once the judge knows all that was published of a problem before this {@link System#nanoTime}. */
        void await(String problem, long sinceNanos);
    }

    /** For lanes that do not look ahead. */
    public GradingContext(Judge judge, GradingListener listener, ProgramSlots slots, ProblemUpdates updates) {
        this(judge, listener, slots, updates, LookAhead.NONE);
    }

    public GradingContext with(LookAhead ofOneLane) {
        return new GradingContext(judge, listener, slots, updates, ofOneLane);
    }

    /** For a lane that runs by itself, and with the judge's own problems alone. */
    public GradingContext(Judge judge, GradingListener listener) {
        this(judge, listener, ProgramSlots.unlimited(), ProblemUpdates.NONE);
    }
}
