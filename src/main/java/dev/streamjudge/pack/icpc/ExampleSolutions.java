package dev.streamjudge.pack.icpc;

import static dev.streamjudge.problem.audit.ExpectedVerdicts.Result.AC;
import static dev.streamjudge.problem.audit.ExpectedVerdicts.Result.RTE;
import static dev.streamjudge.problem.audit.ExpectedVerdicts.Result.TLE;
import static dev.streamjudge.problem.audit.ExpectedVerdicts.Result.WA;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.pack.files.YamlMap;
import dev.streamjudge.pack.program.BundledSolution;
import dev.streamjudge.problem.Trait;
import dev.streamjudge.problem.audit.ExpectedScore;
import dev.streamjudge.problem.audit.ExpectedVerdicts;
import dev.streamjudge.problem.audit.ExpectedVerdicts.Result;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The solutions of a package, with what their folders and {@code submissions.yaml} promise of them. */
final class ExampleSolutions {
    private static final String RULES_FILE = "submissions/submissions.yaml";
    private static final Set<String> KEYS = Set.of(
            "language",
            "entrypoint",
            "authors",
            "model_solution",
            "permitted",
            "required",
            "score",
            "message",
            "use_for_time_limit");

    private static final Map<String, ExpectedVerdicts> LEGACY = Map.of(
            "accepted", ExpectedVerdicts.ACCEPTED,
            "rejected", ExpectedVerdicts.REJECTED,
            "wrong_answer", ExpectedVerdicts.of(Set.of(AC, WA), WA),
            "time_limit_exceeded", ExpectedVerdicts.of(Set.of(AC, WA, TLE), TLE),
            "run_time_error", ExpectedVerdicts.of(ExpectedVerdicts.ANY, RTE));

    private static final Map<String, ExpectedVerdicts> NEWER = Map.of(
            "accepted", ExpectedVerdicts.ACCEPTED,
            "rejected", ExpectedVerdicts.REJECTED,
            "wrong_answer", ExpectedVerdicts.of(Set.of(AC, WA), WA),
            "time_limit_exceeded", ExpectedVerdicts.of(Set.of(AC, TLE), TLE),
            "run_time_error", ExpectedVerdicts.of(Set.of(AC, RTE), RTE),
            "brute_force", ExpectedVerdicts.of(Set.of(AC, RTE, TLE), RTE, TLE));

    private static final ExpectedVerdicts NOTHING = ExpectedVerdicts.of(ExpectedVerdicts.ANY, Result.values());

    private ExampleSolutions() {}

    static List<BundledSolution> of(IcpcPackage pack) {
        YamlMap rules = pack.settings(RULES_FILE);
        List<BundledSolution> all = new ArrayList<>();
        for (String folder : pack.tree().namesIn("submissions")) {
            pack.programNames("submissions/" + folder)
                    .forEach(name -> all.add(read(pack, rules, folder, folder + "/" + name)));
        }
        return all;
    }

    private static BundledSolution read(IcpcPackage pack, YamlMap rules, String folder, String name) {
        boolean legacy = pack.config().legacy();
        ExpectedVerdicts ofFolder = (legacy ? LEGACY : NEWER).getOrDefault(folder, NOTHING);
        List<ExpectedVerdicts> promises = new ArrayList<>();
        List<ExpectedScore> scores = new ArrayList<>();
        if (pack.config().has(Trait.SCORED)
                && (folder.equals("partially_accepted") || (legacy && folder.equals("accepted")))) {
            // These speak of the whole result, for which a test may not count.
            scores.add(folder.equals("accepted") ? ExpectedScore.ACCEPTED : ExpectedScore.PARTIAL);
        } else {
            promises.add(legacy ? ofFolder : amended(ofFolder, rules.map(folder), test -> true));
        }
        Optional<String> language = Optional.empty();
        Optional<String> entry = Optional.empty();
        for (String glob : legacy ? Set.<String>of() : rules.keys()) {
            if (!matcher(rules, glob).test(name)) {
                continue;
            }
            YamlMap rule = rules.map(glob);
            language = rule.has("language") ? rule.text("language") : language;
            entry = rule.has("entrypoint") ? rule.text("entrypoint") : entry;
            score(rule, "").ifPresent(scores::add);
            if (!glob.equals(folder)) {
                promises.add(amended(NOTHING, rule, test -> true));
            }
            for (String tests : rule.keys()) {
                if (!KEYS.contains(tests)) {
                    promises.add(amended(NOTHING, rule.map(tests), matcher(rule, tests)));
                    score(rule.map(tests), tests).ifPresent(scores::add);
                }
            }
        }
        promises.removeIf(promise -> promise.permitted().equals(ExpectedVerdicts.ANY)
                && promise.required().equals(ExpectedVerdicts.ANY));
        return new BundledSolution(pack.program("submissions/" + name, name, language, entry), promises, scores);
    }

    private static ExpectedVerdicts amended(ExpectedVerdicts usual, YamlMap rule, Predicate<String> tests) {
        String use = rule.text("use_for_time_limit").orElse("").toLowerCase(Locale.ROOT);
        Set<Result> permitted =
                results(rule, "permitted").orElse(use.equals("lower") ? Set.of(AC, WA, RTE) : usual.permitted());
        Set<Result> required = results(rule, "required").orElse(use.equals("upper") ? Set.of(TLE) : usual.required());
        return new ExpectedVerdicts(tests, permitted, required, !permitted.contains(TLE) && !use.equals("false"));
    }

    private static Optional<ExpectedScore> score(YamlMap rule, String group) {
        List<Double> ends = rule.words("score").stream()
                .map(word -> YamlMap.numberOf(word)
                        .orElseThrow(() -> rule.fault("score", "score must be a number, or a list of two")))
                .toList();
        return ends.isEmpty()
                ? Optional.empty()
                : Optional.of(ExpectedScore.between(group, ends.get(0), ends.get(ends.size() - 1)));
    }

    private static Optional<Set<Result>> results(YamlMap rule, String key) {
        try {
            return rule.has(key)
                    ? Optional.of(rule.words(key).stream().map(Result::valueOf).collect(Collectors.toSet()))
                    : Optional.empty();
        } catch (IllegalArgumentException e) {
            throw rule.fault(key, key + " may hold only AC, WA, TLE and RTE");
        }
    }

    /** A pattern that matches a folder matches all that is in it. */
    private static Predicate<String> matcher(YamlMap rules, String glob) {
        PathMatcher matcher;
        try {
            matcher = FileSystems.getDefault().getPathMatcher("glob:" + glob.replaceFirst("/$", ""));
        } catch (PatternSyntaxException e) {
            throw rules.fault(
                    glob, Excerpts.quote(glob) + " is not a pattern that is supported: " + e.getDescription());
        }
        return name ->
                Stream.iterate(Path.of(name), Objects::nonNull, Path::getParent).anyMatch(matcher::matches);
    }
}
