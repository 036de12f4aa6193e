package dev.streamjudge.stream.topology;

import dev.streamjudge.judge.Judge;

/** What the lanes of one grader share. */
public record GradingContext(Judge judge, GradingListener listener, ProgramSlots slots, ProblemUpdates updates) {
    /** Keeps a judge's problems up with those that are published. */
    public interface ProblemUpdates {
        ProblemUpdates NONE = (problem, sinceNanos) -> {};

        /** Returns once the judge knows all that was published of a problem before this {@link System#nanoTime}. */
        void await(String problem, long sinceNanos);
    }

    /** For a lane that runs by itself, and with the judge's own problems alone. */
    public GradingContext(Judge judge, GradingListener listener) {
        this(judge, listener, ProgramSlots.unlimited(), ProblemUpdates.NONE);
    }
}
