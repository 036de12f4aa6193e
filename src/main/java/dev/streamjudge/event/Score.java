package dev.streamjudge.event;

import dev.streamjudge.io.Utf8;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The points of a program, and how they came about. Its lists are cut, so that a verdict stays bounded.
 *
 * @param maxScore null if the problem has no highest score
 * @param lowerIsBetter whether the problem asks for as few points as possible
 * @param groups empty unless the problem groups its tests
 * @param tests those that were run
 */
public record Score(
        double score,
        @Nullable Double maxScore,
        boolean lowerIsBetter,
        List<GroupResult> groups,
        List<TestResult> tests) {
    private static final int MAX_GROUPS = 200;
    private static final int MAX_TESTS = 1000;
    private static final int MAX_NAME_BYTES = 200;

    public Score {
        groups = groups.stream().limit(MAX_GROUPS).toList();
        tests = tests.stream().limit(MAX_TESTS).toList();
    }

    /** A group of tests. One that was not run has the verdict of the failure that kept it from running. */
    public record GroupResult(
            String name,
            VerdictCode verdict,
            double score,
            @Nullable Double maxScore) {
        public GroupResult {
            name = Utf8.cut(name, MAX_NAME_BYTES);
        }
    }

    /**
     * One run on a test.
     *
     * @param number its place among the problem's tests, from 1, which is also the name of a hidden test
     */
    public record TestResult(
            String name, int number, @Nullable String group, VerdictCode verdict, long timeMs, long memoryKb) {
        public TestResult {
            name = Utf8.cut(name, MAX_NAME_BYTES);
            group = group == null ? null : Utf8.cut(group, MAX_NAME_BYTES);
        }

        public TestResult hidden() {
            return new TestResult(Integer.toString(number), number, group, verdict, timeMs, memoryKb);
        }
    }

    public boolean isBetterThan(Score other) {
        return lowerIsBetter ? score < other.score : score > other.score;
    }

    /** Returns the points alone, for those who keep many. */
    public Score withoutDetails() {
        return new Score(score, maxScore, lowerIsBetter, List.of(), List.of());
    }
}
