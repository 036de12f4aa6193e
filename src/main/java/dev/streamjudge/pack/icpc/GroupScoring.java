package dev.streamjudge.pack.icpc;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.pack.files.YamlMap;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.score.GroupGrader;
import dev.streamjudge.problem.score.GroupMember;
import dev.streamjudge.problem.score.Mark;
import dev.streamjudge.problem.score.ScoredTest;
import dev.streamjudge.problem.score.Scoring;
import dev.streamjudge.problem.score.TestGroup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Scores by the 2025-09 format, in which the secret tests may be in one level of groups. */
final class GroupScoring implements PackageScoring {
    private static final String MULTIPLIER_FILE = "score_multiplier.txt";
    private static final String PASS_FAIL = "pass-fail";
    private static final double UNBOUNDED = Double.POSITIVE_INFINITY;

    private final IcpcPackage pack;

    /** The highest score of each test that has one of its own. */
    private final Map<String, Double> maxByTest = new HashMap<>();

    private final Map<List<Object>, String> firstOfLikeness = new HashMap<>();
    private final Set<String> earlierGroups = new HashSet<>();
    private final Scoring scoring;

    GroupScoring(IcpcPackage pack) {
        this.pack = pack;
        List<GroupMember> parts = new ArrayList<>();
        if (!testsIn("sample").isEmpty()) {
            parts.add(new TestGroup(
                    "sample",
                    scored(testsIn("sample"), 0),
                    GroupGrader.SUM,
                    TestGroup.NEVER_STOPS,
                    List.of(),
                    OptionalDouble.of(0)));
        }
        earlierGroups.add("sample");
        if (testsIn("secret").isEmpty()) {
            throw new BrokenProblemException("it is a scoring problem, but data/secret/ has no tests");
        }
        TestGroup secret = group("secret", 100, "sum");
        parts.add(secret);
        this.scoring = new Scoring(new TestGroup(
                "", parts, marks -> marks.get(marks.size() - 1), TestGroup.NEVER_STOPS, List.of(), secret.maxScore()));
    }

    @Override
    public Scoring scoring() {
        return scoring;
    }

    @Override
    public OptionalDouble pointsOf(TestCase test, Map<String, byte[]> feedback) {
        Double max = maxByTest.get(test.name());
        if (max == null) {
            return OptionalDouble.empty();
        }
        OptionalDouble score = PackageScoring.numberIn(feedback, SCORE_FILE, test);
        OptionalDouble share = PackageScoring.numberIn(feedback, MULTIPLIER_FILE, test);
        double points = score.orElse(share.orElse(1) * max);
        if (score.isPresent() && share.isPresent()) {
            throw misscored(test, "both " + SCORE_FILE + " and " + MULTIPLIER_FILE);
        } else if (score.isEmpty() && max == UNBOUNDED) {
            throw misscored(test, "no " + SCORE_FILE + ", which a group without a max_score needs,");
        } else if (points < 0 || Scoring.rounded(points) > (max == UNBOUNDED ? max : Scoring.rounded(max))) {
            throw misscored(test, "a score below 0 or above the test's highest");
        }
        return OptionalDouble.of(points);
    }

    private static BrokenProblemException misscored(TestCase test, String what) {
        return new BrokenProblemException("its validator writes " + what + " on " + test.name());
    }

    private TestGroup group(String name, double usualMax, String usualAggregation) {
        YamlMap yaml = pack.settings(settingsFile(name));
        // The drafts had both settings in a map of their own.
        YamlMap draft = yaml.map("scoring").allowing("score aggregation");
        double max = yaml.text("max_score").equals(Optional.of("unbounded"))
                ? UNBOUNDED
                : yaml.number("max_score").or(() -> draft.number("score")).orElse(usualMax);
        String aggregation = yaml.text("score_aggregation")
                .or(() -> draft.text("aggregation"))
                .orElse(usualAggregation);
        if (max == UNBOUNDED
                && (aggregation.equals(PASS_FAIL) || pack.outputValidators().isEmpty())) {
            throw new BrokenProblemException(settingsFile(name) + " needs a max_score");
        }
        GroupGrader grader = switch (aggregation) {
            case PASS_FAIL -> GroupGrader.allOrNothing(max);
            case "sum" -> GroupGrader.SUM;
            case "min" -> GroupGrader.MIN;
            default ->
                throw new BrokenProblemException(settingsFile(name) + ": score_aggregation is "
                        + Excerpts.quote(aggregation) + ", allowed pass-fail, sum or min");
        };
        List<String> requires = yaml.words("require_pass");
        for (String required : requires) {
            if (!earlierGroups.contains(required)) {
                throw yaml.fault(
                        "require_pass",
                        Excerpts.quote(required) + " is neither sample nor an earlier group, such as secret/group1");
            }
        }
        List<GroupMember> members = name.equals("secret") ? subgroups() : List.of();
        if (members.isEmpty()) {
            List<TestCase> tests = testsIn(name);
            double each = aggregation.equals("sum") ? max / tests.size() : max;
            if (!aggregation.equals(PASS_FAIL)) {
                tests.forEach(test -> maxByTest.put(test.name(), each));
            }
            members = scored(tests, each);
        }
        earlierGroups.add(name);
        Predicate<Mark> stops = aggregation.equals("sum")
                ? TestGroup.NEVER_STOPS
                : mark -> !mark.accepted() && (mark.score() == 0 || aggregation.equals(PASS_FAIL));
        return new TestGroup(
                name,
                members,
                grader,
                stops,
                requires.stream()
                        .filter(required -> !testsIn(required).isEmpty())
                        .toList(),
                max == UNBOUNDED ? OptionalDouble.empty() : OptionalDouble.of(max));
    }

    private List<GroupMember> subgroups() {
        Map<Boolean, List<String>> byBeingGroup = testsIn("secret").stream()
                .map(test -> test.name().replaceFirst("^(secret/[^/]+).*", "$1"))
                .distinct()
                .collect(Collectors.partitioningBy(name -> pack.tree().files().containsKey(settingsFile(name))));
        List<String> groups = byBeingGroup.getOrDefault(true, List.of());
        List<String> others = byBeingGroup.getOrDefault(false, List.of());
        if (!groups.isEmpty() && !others.isEmpty()) {
            throw new BrokenProblemException(
                    "data/secret/ has groups, so data/" + others.get(0) + " must be in one, or have a test_group.yaml");
        }
        return groups.stream()
                .<GroupMember>map(name -> group(name, UNBOUNDED, PASS_FAIL))
                .toList();
    }

    private List<GroupMember> scored(List<TestCase> tests, double points) {
        return tests.stream()
                .<GroupMember>map(test -> {
                    List<Object> likeness =
                            List.of(pack.likenessOf(test), Optional.ofNullable(maxByTest.get(test.name())));
                    return new ScoredTest(
                            test.name(), points, 0, firstOfLikeness.computeIfAbsent(likeness, first -> test.name()));
                })
                .toList();
    }

    private List<TestCase> testsIn(String group) {
        return pack.tests().stream()
                .filter(test -> test.name().startsWith(group + "/"))
                .toList();
    }

    /** The drafts kept the legacy format's name for the file. */
    private String settingsFile(String group) {
        String draft = "data/" + group + "/testdata.yaml";
        return pack.tree().files().containsKey(draft) ? draft : "data/" + group + "/test_group.yaml";
    }
}
