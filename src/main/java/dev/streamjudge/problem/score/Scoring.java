package dev.streamjudge.problem.score;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The rules of a scoring problem.
 *
 * @param root holds every test, and its score is the program's
 * @param fullMarks the best score that there is, if any
 */
public record Scoring(TestGroup root, OptionalDouble fullMarks, boolean lowerIsBetter) {
    public static final double PERCENT = 100;

    private static final int DECIMALS = 6;

    public Scoring(TestGroup root) {
        this(root, root.maxScore(), false);
    }

    /** Scores any problem, by the share of its tests that are passed. */
    public static Scoring byShare(List<String> tests) {
        List<GroupMember> members =
                tests.stream().<GroupMember>map(test -> new ScoredTest(test, 1)).toList();
        GroupGrader share = marks -> new Mark(
                GroupGrader.firstFailure(marks),
                PERCENT * marks.stream().filter(Mark::accepted).count() / tests.size());
        return new Scoring(
                new TestGroup("", members, share, TestGroup.NEVER_STOPS, List.of(), OptionalDouble.of(PERCENT)));
    }

    /** Takes off the error that adding up fractions leaves, so that three thirds are a whole. */
    public static double rounded(double score) {
        return BigDecimal.valueOf(score)
                .setScale(DECIMALS, RoundingMode.HALF_UP)
                .doubleValue();
    }

    public boolean isFullMarks(Mark mark) {
        double score = rounded(mark.score());
        return mark.accepted()
                && fullMarks.stream()
                        .map(Scoring::rounded)
                        .anyMatch(best -> lowerIsBetter ? score <= best : score >= best);
    }

    /** Returns the groups that a verdict lists: all but the root, and but those that only wrap others beside the samples. */
    public List<TestGroup> listedGroups() {
        return root.withDescendants()
                .skip(1)
                .filter(group ->
                        !group.name().equals("secret") || group.subgroups().isEmpty())
                .toList();
    }
}
