package dev.streamjudge.problem;

/** What sets a problem apart from one that is passed or failed, within limits that it states. */
public enum Trait {
    SCORED,
    INTERACTIVE,
    DEFAULT_TIME,
    DEFAULT_MEMORY
}
