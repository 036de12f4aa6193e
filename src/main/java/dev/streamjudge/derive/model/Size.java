package dev.streamjudge.derive.model;

import dev.streamjudge.derive.plan.Place;
import dev.streamjudge.derive.plan.Plan;
import dev.streamjudge.derive.plan.Rule;

/**
 * Something by which inputs grow.
 *
 * @param symbol for a quota
 * @param countsCases whether it says how many separate cases follow
 */
public record Size(Place place, Kind kind, long symbol, boolean countsCases) {
    /** What is counted. */
    public enum Kind {
        /** A number, or the length of a word. */
        VALUE,
        /** The values before a marker. */
        REPEATS,
        /** The cells of a grid that hold a rare symbol. */
        QUOTA
    }

    /** Returns the plan with this size within a range. Only a {@code VALUE} varies; the other kinds take the highest. */
    public Plan set(Plan plan, long low, long high) {
        return switch (kind) {
            case VALUE -> plan.withoutCopiedNumbers(place).with(place, new Rule.Within(low, high));
            case REPEATS ->
                plan.find(place, Rule.Marker.class)
                        .map(marker -> plan.with(place, new Rule.Marker(marker.text(), Math.max(1, high))))
                        .orElse(plan);
            case QUOTA -> plan.with(place, new Rule.Quota(symbol, Math.max(1, high)));
        };
    }
}
