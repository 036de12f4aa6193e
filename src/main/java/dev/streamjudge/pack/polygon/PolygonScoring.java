package dev.streamjudge.pack.polygon;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.pack.polygon.PolygonXml.ListedTest;
import dev.streamjudge.pack.program.TestlibChecker;
import dev.streamjudge.problem.ExportRules;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.score.GroupGrader;
import dev.streamjudge.problem.score.GroupMember;
import dev.streamjudge.problem.score.ScoredTest;
import dev.streamjudge.problem.score.Scoring;
import dev.streamjudge.problem.score.TestGroup;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The points of a package's tests and groups. */
final class PolygonScoring {
    private static final String NO_GROUP = "";

    /** @param whole whether the points are given only for the complete group */
    private record PointsGroup(
            String name, List<ListedTest> tests, double points, boolean whole, List<String> requires) {
        /** A complete group is worth its worst test, so each of its tests stands for all its points. */
        double pointsOf(ListedTest test) {
            return whole ? points : test.points();
        }
    }

    private final PolygonXml xml;
    private final List<TestCase> tests;
    private final boolean hasPoints;
    private final Map<String, PointsGroup> groups = new LinkedHashMap<>();

    PolygonScoring(PolygonXml xml, List<TestCase> tests) {
        this.xml = xml;
        this.tests = tests;
        this.hasPoints = xml.hasPoints();
        xml.tests().stream()
                .collect(Collectors.groupingBy(ListedTest::group, LinkedHashMap::new, Collectors.toList()))
                .forEach((name, members) -> groups.put(name, read(name, members)));
        groups.values().forEach(group -> withRequired(group, new ArrayDeque<>(), new HashSet<>()));
    }

    Scoring scoring() {
        List<GroupMember> members = new ArrayList<>();
        for (PointsGroup group : groups.values()) {
            List<GroupMember> own = group.tests().stream()
                    .<GroupMember>map(test -> new ScoredTest(testOf(test).name(), group.pointsOf(test)))
                    .toList();
            if (group.name().equals(NO_GROUP)) {
                members.addAll(own);
            } else if (group.whole()) {
                members.add(new TestGroup(
                        group.name(),
                        own,
                        GroupGrader.MIN,
                        mark -> !mark.accepted() && mark.score() == 0,
                        group.requires(),
                        max(group.points())));
            } else {
                members.add(new TestGroup(
                        group.name(),
                        own,
                        GroupGrader.SUM,
                        TestGroup.NEVER_STOPS,
                        group.requires(),
                        max(group.points())));
            }
        }
        double total = groups.values().stream().mapToDouble(PointsGroup::points).sum();
        return new Scoring(
                new TestGroup(NO_GROUP, members, GroupGrader.SUM, TestGroup.NEVER_STOPS, List.of(), max(total)));
    }

    /** Says what the checker's points mean on a test. Where the tests have none, the checker's are taken as they are. */
    TestlibChecker.Worth worthOf(ListedTest test) {
        double full = xml.checkerGivesPercent() ? Scoring.PERCENT : test.points();
        double points = Objects.requireNonNull(groups.get(test.group())).pointsOf(test);
        if (!hasPoints) {
            return new TestlibChecker.Worth(0, 1);
        }
        return full == 0 ? new TestlibChecker.Worth(1, points) : new TestlibChecker.Worth(full, points / full);
    }

    /** Returns the same points as subtasks, each of which has the tests of the groups that it requires. */
    List<ExportRules.Subtask> subtasks() {
        List<ExportRules.Subtask> subtasks = new ArrayList<>();
        for (PointsGroup group : groups.values()) {
            List<TestCase> required = withRequired(group, new ArrayDeque<>(), new LinkedHashSet<>()).stream()
                    .filter(other -> !other.equals(group.name()))
                    .flatMap(other -> Objects.requireNonNull(groups.get(other)).tests().stream())
                    .map(this::testOf)
                    .toList();
            for (List<ListedTest> part : group.whole()
                    ? List.of(group.tests())
                    : group.tests().stream().map(List::of).toList()) {
                String name = group.whole()
                        ? group.name()
                        : group.name() + "-" + part.get(0).number();
                subtasks.add(new ExportRules.Subtask(
                        name,
                        group.pointsOf(part.get(0)),
                        Stream.concat(required.stream(), part.stream().map(this::testOf))
                                .toList()));
            }
        }
        return subtasks;
    }

    private PointsGroup read(String name, List<ListedTest> members) {
        Optional<XmlNode> stated = xml.groups().stream()
                .filter(group -> group.attribute("name").equals(name))
                .findFirst();
        boolean whole = stated.filter(group -> group.attribute("points-policy").equals("complete-group"))
                .isPresent();
        double sum = members.stream().mapToDouble(ListedTest::points).sum();
        List<String> requires = stated.stream()
                .flatMap(group -> group.all("dependencies/dependency").stream())
                .map(other -> other.attribute("group"))
                .toList();
        return new PointsGroup(
                name, members, whole && sum == 0 ? stated.orElseThrow().points() : sum, whole, requires);
    }

    /** Adds to {@code found} the names of all groups that one requires, and then its own. */
    private Set<String> withRequired(PointsGroup group, Deque<String> onTheWay, Set<String> found) {
        onTheWay.push(group.name());
        for (String name : group.requires()) {
            PointsGroup required = groups.get(name);
            if (required == null || name.equals(NO_GROUP) || onTheWay.contains(name)) {
                throw XmlNode.fault("the group " + Excerpts.quote(group.name()) + " depends on " + Excerpts.quote(name)
                        + ", which " + (onTheWay.contains(name) ? "depends on it" : "has no tests"));
            } else if (!found.contains(name)) {
                withRequired(required, onTheWay, found);
            }
        }
        found.add(onTheWay.pop());
        return found;
    }

    private OptionalDouble max(double points) {
        return hasPoints ? OptionalDouble.of(points) : OptionalDouble.empty();
    }

    private TestCase testOf(ListedTest test) {
        return tests.get(test.number() - 1);
    }
}
