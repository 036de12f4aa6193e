package dev.streamjudge.runner;

import dev.streamjudge.problem.score.Mark;
import dev.streamjudge.problem.score.Scoring;
import java.util.Map;

/**
 * What a program's runs came to under a problem's rules.
 *
 * @param marks by the names of the groups that the rules came to
 * @param cutOff how many tests were counted as failed because there was no time to run them
 */
public record Scorecard(Scoring scoring, Map<String, Mark> marks, int cutOff) {
    /** Returns the card of a program that was not run. */
    public static Scorecard blank(Scoring scoring) {
        return new Scorecard(scoring, Map.of(), 0);
    }

    public boolean isAccepted(String group) {
        Mark mark = marks.get(group);
        return mark != null && mark.accepted();
    }

    public double scoreOf(String group) {
        Mark mark = marks.get(group);
        return mark == null ? 0 : Scoring.rounded(mark.score());
    }

    public double score() {
        return scoreOf(scoring.root().name());
    }

    public boolean isAccepted() {
        return isAccepted(scoring.root().name());
    }

    public boolean hasFullMarks() {
        Mark mark = marks.get(scoring.root().name());
        return mark != null && scoring.isFullMarks(mark);
    }

    boolean isBetterThan(Scorecard other) {
        return scoring.lowerIsBetter()
                ? isAccepted() && (!other.isAccepted() || score() < other.score())
                : score() > other.score();
    }
}
