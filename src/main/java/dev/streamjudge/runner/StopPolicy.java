package dev.streamjudge.runner;

/** Decides after each test whether the rest of a suite is left out. */
public interface StopPolicy {
    StopPolicy AT_FIRST_FAILURE = outcome -> !outcome.passed();

    boolean stopsAfter(TestOutcome outcome);
}
