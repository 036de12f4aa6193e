package dev.streamjudge.stream.topology;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.judge.GradingProgress;
import java.time.Duration;

/** Hears, on the lanes' threads, of each outcome before it is committed. After a crash it may hear of one again. */
public interface GradingListener {
    GradingListener NONE = new GradingListener() {};

    default void graded(Submission submission, Verdict verdict, Duration took) {}

    /** Hears how far a submission that needs the sandbox has come. It must not block. */
    default void progressed(Submission submission, Origin origin, GradingProgress progress) {}

    default void rejected(Rejection rejection) {}
}
