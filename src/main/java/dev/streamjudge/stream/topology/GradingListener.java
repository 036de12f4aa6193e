package dev.streamjudge.stream.topology;

import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import java.time.Duration;

/** Hears, on the lanes' threads, of each outcome before it is committed. After a crash it may hear of one again. */
public interface GradingListener {
    GradingListener NONE = new GradingListener() {};

    default void graded(Submission submission, Verdict verdict, Duration took) {}

    default void rejected(Rejection rejection) {}
}
