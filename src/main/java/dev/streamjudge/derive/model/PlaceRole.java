package dev.streamjudge.derive.model;

import dev.streamjudge.derive.plan.Extent;
import dev.streamjudge.derive.plan.Place;
import dev.streamjudge.derive.plan.Rule;
import dev.streamjudge.derive.reading.Bounds;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one place is in a problem's inputs.
 *
 * @param bounds over the problem's own inputs
 * @param layout null where its reads follow no count, as within one kind of command or before a marker
 * @param length of its words, if an earlier value gives it
 * @param top the upper bound of its numbers, if an earlier value gives it
 * @param isList whether it reads many values for one case
 * @param usual a sorted sample of its numbers or characters, or nothing if the inputs are secret
 */
public record PlaceRole(
        Bounds bounds,
        Rule.@Nullable Layout layout,
        @Nullable Extent length,
        @Nullable Extent top,
        Rule.@Nullable Marker marker,
        boolean isList,
        List<Habit> habits,
        List<Long> usual) {
    public Place place() {
        return bounds.place();
    }

    /** Tells whether it reads many cells, which a word does by itself. */
    public boolean hasCells() {
        return isList || (place().isWord() && bounds.high() > 1);
    }

    /** Returns the rule that draws it as the first end of an edge, if it might be one. */
    public Optional<Rule.Edges> edges() {
        return habits(Rule.Edges.class).findFirst();
    }

    /** Tells whether its edges connect all vertices in the problem's own inputs, beyond what chance explains. */
    public boolean mustConnect() {
        return hasFirm(Rule.Edges.class);
    }

    public boolean hasFirm(Class<? extends Rule> kind) {
        return habits.stream().anyMatch(habit -> habit.firm() && kind.isInstance(habit.rule()));
    }

    /** Tells whether a rule leaves it fewer values than the validator does. */
    public boolean isNarrowedBy(Rule rule) {
        return rule instanceof Rule.Vocabulary
                || rule instanceof Rule.Quota
                || (rule instanceof Rule.Symbols && place().isNumber())
                || (rule instanceof Rule.Within within && within.high() < bounds.high());
    }

    public <R extends Rule> Stream<R> habits(Class<R> kind) {
        return habits.stream().map(Habit::rule).filter(kind::isInstance).map(kind::cast);
    }
}
