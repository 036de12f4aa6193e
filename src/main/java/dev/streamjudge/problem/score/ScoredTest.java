package dev.streamjudge.problem.score;

/**
 * A test, by its name, with its points, which hold unless the problem's checker gives others.
 *
 * @param sameAs the name of the first test that has the same data and rules, and whose run therefore serves for both
 */
public record ScoredTest(String test, double ifPassed, double ifFailed, String sameAs) implements GroupMember {
    public ScoredTest(String test, double ifPassed) {
        this(test, ifPassed, 0, test);
    }
}
