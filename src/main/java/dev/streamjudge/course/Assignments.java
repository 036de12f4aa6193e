package dev.streamjudge.course;

/** What is assumed of a course's assignments. */
public final class Assignments {
    /** More problems than this are a collection, of which an assignment uses a few. */
    public static final int MAX_PROBLEMS = 30;

    private Assignments() {}
}
