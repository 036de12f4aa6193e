package dev.streamjudge.stream.peers;

import dev.streamjudge.io.Excerpts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * All that a grader's verdicts depend on, apart from the published problems and its hardware.
 *
 * @param settings by the name of their option; a secret one is given as a hash
 * @param toolchains the version for each language that it can run
 * @param problems a hash for each of its own problems
 */
public record GraderProfile(
        Map<String, String> settings, Map<String, String> toolchains, Map<String, String> problems) {
    private static final int NAMED_AT_MOST = 5;
    private static final String ABSENT = "none";

    public GraderProfile {
        settings = Map.copyOf(settings);
        toolchains = Map.copyOf(toolchains);
        problems = Map.copyOf(problems);
    }

    /** Returns a clause for each kind of difference. A problem that is published is the same on both. */
    List<String> differencesFrom(GraderProfile other, Predicate<String> isPublished) {
        Set<String> shared = new TreeSet<>(settings.keySet());
        shared.retainAll(other.settings.keySet());
        List<String> clauses = new ArrayList<>();
        clause(
                        "settings",
                        differing(settings, other.settings)
                                .filter(shared::contains)
                                .map(name -> both(name, settings, other.settings)))
                .ifPresent(clauses::add);
        clause(
                        "toolchains",
                        differing(toolchains, other.toolchains).map(name -> both(name, toolchains, other.toolchains)))
                .ifPresent(clauses::add);
        clause("local problems", differing(problems, other.problems).filter(isPublished.negate()))
                .ifPresent(clause ->
                        clauses.add(clause + "; `streamjudge problems publish` gives all graders one version"));
        return clauses;
    }

    private static Stream<String> differing(Map<String, String> own, Map<String, String> other) {
        return Stream.concat(own.keySet().stream(), other.keySet().stream())
                .distinct()
                .filter(name -> !Objects.equals(own.get(name), other.get(name)))
                .sorted();
    }

    private static String both(String name, Map<String, String> own, Map<String, String> other) {
        return name + " (" + own.getOrDefault(name, ABSENT) + " and " + other.getOrDefault(name, ABSENT) + ")";
    }

    private static Optional<String> clause(String kind, Stream<String> differences) {
        List<String> all = differences.toList();
        return all.isEmpty()
                ? Optional.empty()
                : Optional.of(kind + ": " + Excerpts.list(all, NAMED_AT_MOST, difference -> difference));
    }
}
