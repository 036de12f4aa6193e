package dev.streamjudge.derive.plan;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** All that decides which input a validator draws. Places without rules draw at random. */
public record Plan(long seed, Map<Place, List<Rule>> rules) {
    public static Plan empty(long seed) {
        return new Plan(seed, Map.of());
    }

    /** Returns the plan that draws these texts again, in the order in which each place has them. */
    public static Plan repeating(Map<Place, List<String>> texts) {
        Plan plan = empty(0);
        for (Map.Entry<Place, List<String>> place : texts.entrySet()) {
            plan = plan.with(place.getKey(), new Rule.Vocabulary(place.getValue()))
                    .with(place.getKey(), new Rule.Picks(Pick.IN_TURN));
        }
        return plan;
    }

    public List<Rule> at(Place place) {
        return rules.getOrDefault(place, List.of());
    }

    public <R extends Rule> Optional<R> find(Place place, Class<R> kind) {
        return at(place).stream().filter(kind::isInstance).map(kind::cast).findFirst();
    }

    /** Adds a rule, in place of any in its slot. */
    public Plan with(Place place, Rule rule) {
        return withOnly(
                place,
                Stream.concat(at(place).stream().filter(old -> !old.slot().equals(rule.slot())), Stream.of(rule))
                        .toList());
    }

    public Plan without(Place place, Predicate<Rule> unwanted) {
        return withOnly(place, at(place).stream().filter(unwanted.negate()).toList());
    }

    /** Numbers that are {@linkplain #repeating repeated} from an input would override the other rules of their place. */
    public Plan withoutCopiedNumbers(Place place) {
        return place.isNumber() ? without(place, Rule.Vocabulary.class::isInstance) : this;
    }

    public Plan withOnly(Place place, List<Rule> only) {
        Map<Place, List<Rule>> changed = new LinkedHashMap<>(rules);
        changed.put(place, only);
        return new Plan(seed, changed);
    }

    public Plan withSeed(long other) {
        return new Plan(other, rules);
    }

    /** Returns the words that {@code plan.hpp} reads. */
    public List<Object> words() {
        List<Object> words = new ArrayList<>(List.of(seed));
        rules.forEach((place, list) -> list.forEach(rule -> {
            words.add(place.key());
            words.addAll(rule.words());
        }));
        return words;
    }
}
