package dev.streamjudge.problem.audit;

import dev.streamjudge.io.Numbers;

/**
 * What an author promises of a solution's score.
 *
 * @param group the name of a group, which is empty for the whole problem
 */
public record ExpectedScore(String group, String description, ScoreTest test) {
    public static final ExpectedScore ACCEPTED =
            new ExpectedScore("", "AC", (accepted, score, fullMarks, passed) -> accepted && passed);
    public static final ExpectedScore PARTIAL = new ExpectedScore(
            "", "a partial score", (accepted, score, fullMarks, passed) -> (accepted || score > 0) && !fullMarks);

    /** Decides on whether the group was accepted and its score, and on whether the program got full marks and {@code AC}. */
    public interface ScoreTest {
        boolean holds(boolean accepted, double score, boolean fullMarks, boolean passed);
    }

    public static ExpectedScore between(String group, double least, double most) {
        String range = least == most ? Numbers.plain(least) : Numbers.plain(least) + " to " + Numbers.plain(most);
        return new ExpectedScore(
                group,
                range + " points" + (group.isEmpty() ? "" : " in " + group),
                (accepted, score, fullMarks, passed) -> least <= score && score <= most);
    }
}
