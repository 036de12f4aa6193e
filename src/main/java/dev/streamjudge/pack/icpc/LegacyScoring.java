package dev.streamjudge.pack.icpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.pack.files.YamlMap;
import dev.streamjudge.pack.program.JuryProgram;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.audit.ExpectedVerdicts.Result;
import dev.streamjudge.problem.score.GroupGrader;
import dev.streamjudge.problem.score.GroupMember;
import dev.streamjudge.problem.score.Mark;
import dev.streamjudge.problem.score.ScoredTest;
import dev.streamjudge.problem.score.Scoring;
import dev.streamjudge.problem.score.TestGroup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Scores by the legacy format, in which every folder of {@code data/} is a group, and inherits its parent's settings. */
final class LegacyScoring implements PackageScoring {
    private static final Pattern GRADED = Pattern.compile("(AC|WA|TLE|RTE)\\s+(\\S+)");

    private final IcpcPackage pack;
    private final ProgramPool pool;
    private final boolean validatorScores;
    private final Map<List<Object>, String> firstOfLikeness = new HashMap<>();
    private final Set<ProgramSource> graders = new HashSet<>();
    private final Scoring scoring;

    LegacyScoring(IcpcPackage pack, ProgramPool pool) {
        this.pack = pack;
        this.pool = pool;
        this.validatorScores = pack.config().validation().contains("score");
        // The format's first version had these settings in problem.yaml.
        TestGroup root =
                group("", pack.tests(), List.of(pack.settings(IcpcConfig.FILE).map("grading")));
        boolean lower = pack.config().lowerIsBetter();
        this.scoring = new Scoring(root, lower ? bound(settingsOf(""), 0) : root.maxScore(), lower);
    }

    @Override
    public Scoring scoring() {
        return scoring;
    }

    @Override
    public List<ProgramSource> programs() {
        return List.copyOf(graders);
    }

    @Override
    public OptionalDouble pointsOf(TestCase test, Map<String, byte[]> feedback) {
        OptionalDouble points =
                validatorScores ? PackageScoring.numberIn(feedback, SCORE_FILE, test) : OptionalDouble.empty();
        if (validatorScores && points.isEmpty()) {
            throw new BrokenProblemException(
                    "problem.yaml says that its validator gives scores, but it writes no score.txt on " + test.name());
        }
        return points;
    }

    private TestGroup group(String name, List<TestCase> tests, List<YamlMap> inherited) {
        YamlMap own = settingsOf(name);
        List<YamlMap> chain = Stream.concat(Stream.of(own), inherited.stream()).toList();
        Function<String, YamlMap> nearest =
                key -> chain.stream().filter(yaml -> yaml.has(key)).findFirst().orElse(own);
        double accepted = nearest.apply("accept_score").number("accept_score").orElse(1.0);
        double rejected = nearest.apply("reject_score").number("reject_score").orElse(0.0);
        String prefix = name.isEmpty() ? "" : name + "/";
        List<GroupMember> members = new ArrayList<>();
        tests.stream()
                .collect(Collectors.groupingBy(
                        test -> test.name().substring(prefix.length()).replaceFirst("/.*", "/"),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .forEach((child, below) -> members.add(
                        child.endsWith("/")
                                ? group(prefix + child.substring(0, child.length() - 1), below, chain)
                                : new ScoredTest(
                                        below.get(0).name(),
                                        accepted,
                                        rejected,
                                        firstOfLikeness.computeIfAbsent(
                                                pack.likenessOf(below.get(0)),
                                                first -> below.get(0).name()))));
        YamlMap flags = nearest.apply("grader_flags");
        boolean custom = isSecond(nearest.apply("grading"), "grading", "default", "custom");
        GroupGrader grader = custom ? customGrader(flags.words("grader_flags")) : defaultGrader(flags, name.isEmpty());
        OptionalDouble max = own.has("range") || custom || validatorScores
                ? bound(nearest.apply("range"), 1)
                : best(members, grader);
        boolean goesOn = isSecond(nearest.apply("on_reject"), "on_reject", "break", "continue");
        return new TestGroup(
                name,
                members,
                name.isEmpty() ? withoutPointsIfRejected(grader) : grader,
                goesOn ? TestGroup.NEVER_STOPS : TestGroup.STOPS_AT_FAILURE,
                List.of(),
                max);
    }

    private YamlMap settingsOf(String group) {
        return pack.settings("data/" + (group.isEmpty() ? "" : group + "/") + "testdata.yaml");
    }

    private static boolean isSecond(YamlMap yaml, String key, String usual, String other) {
        String value = yaml.text(key).orElse(usual);
        if (!value.equals(usual) && !value.equals(other)) {
            throw yaml.fault(key, key + " is " + Excerpts.quote(value) + ", allowed " + usual + " or " + other);
        }
        return value.equals(other);
    }

    /** Returns the first or the second number of a range, unless that is infinite. */
    private static OptionalDouble bound(YamlMap yaml, int which) {
        List<String> range = yaml.has("range") ? yaml.words("range") : List.of("-inf", "inf");
        if (range.size() != 2
                || !range.stream()
                        .allMatch(end ->
                                end.matches("[-+]?inf") || YamlMap.numberOf(end).isPresent())) {
            throw yaml.fault(
                    "range",
                    "range is " + Excerpts.quote(String.join(" ", range)) + ", allowed two numbers like 0 100");
        }
        return YamlMap.numberOf(range.get(which)).map(OptionalDouble::of).orElse(OptionalDouble.empty());
    }

    /** Returns what a group comes to if every member has its highest score. */
    private static OptionalDouble best(List<GroupMember> members, GroupGrader grader) {
        double best = grader.grade(members.stream()
                        .map(member -> member instanceof TestGroup group
                                ? group.maxScore().orElse(Double.POSITIVE_INFINITY)
                                : ((ScoredTest) member).ifPassed())
                        .map(score -> new Mark(Result.AC, score))
                        .toList())
                .score();
        return Double.isFinite(best) ? OptionalDouble.of(best) : OptionalDouble.empty();
    }

    private static GroupGrader withoutPointsIfRejected(GroupGrader grader) {
        return marks -> {
            Mark mark = grader.grade(marks);
            return mark.accepted() ? mark : new Mark(mark.result(), 0);
        };
    }

    private static GroupGrader defaultGrader(YamlMap yaml, boolean isRoot) {
        for (String flag : yaml.words("grader_flags")) {
            if (!DefaultGrader.knows(flag)) {
                throw yaml.fault("grader_flags", "the default grader has no flag " + Excerpts.quote(flag));
            }
        }
        DefaultGrader grader = new DefaultGrader(yaml.words("grader_flags"));
        return isRoot ? grader : grader.belowRoot();
    }

    private GroupGrader customGrader(List<String> flags) {
        List<ProgramSource> found = pack.programsIn("graders");
        if (found.size() != 1) {
            throw new BrokenProblemException(
                    "`grading: custom` needs one program in graders/, and there are " + found.size());
        }
        ProgramSource code = found.get(0);
        graders.add(code);
        return marks -> {
            String lines = marks.stream()
                    .map(mark -> mark.result() + " " + mark.score() + "\n")
                    .collect(Collectors.joining());
            String said = new String(
                    pool.program(code)
                            .produce(flags, lines.getBytes(UTF_8), JuryProgram.LIMITS, "on a group")
                            .output(),
                    UTF_8);
            Matcher graded = GRADED.matcher(said.strip());
            Optional<Double> score = graded.matches() ? YamlMap.numberOf(graded.group(2)) : Optional.empty();
            if (score.isEmpty()) {
                throw new BrokenProblemException(
                        code.name() + " prints no verdict and score", JuryProgram.oneLine(said));
            }
            return new Mark(Result.valueOf(graded.group(1)), score.get());
        };
    }
}
