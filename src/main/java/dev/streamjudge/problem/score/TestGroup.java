package dev.streamjudge.problem.score;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Tests that are scored together.
 *
 * @param stopsAfter tells the mark after which the remaining members are left out
 * @param requires the names of the groups that must be accepted for this one to be run
 * @param maxScore empty if there is no highest score
 */
public record TestGroup(
        String name,
        List<GroupMember> members,
        GroupGrader grader,
        Predicate<Mark> stopsAfter,
        List<String> requires,
        OptionalDouble maxScore)
        implements GroupMember {
    public static final Predicate<Mark> NEVER_STOPS = mark -> false;
    public static final Predicate<Mark> STOPS_AT_FAILURE = mark -> !mark.accepted();

    public List<TestGroup> subgroups() {
        return members.stream()
                .filter(TestGroup.class::isInstance)
                .map(TestGroup.class::cast)
                .toList();
    }

    /** Returns this group and all below it, each before its subgroups. */
    public Stream<TestGroup> withDescendants() {
        return Stream.concat(Stream.of(this), subgroups().stream().flatMap(TestGroup::withDescendants));
    }

    public Stream<ScoredTest> tests() {
        return members.stream()
                .flatMap(member -> member instanceof TestGroup group ? group.tests() : Stream.of((ScoredTest) member));
    }
}
