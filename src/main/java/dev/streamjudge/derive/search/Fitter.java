package dev.streamjudge.derive.search;

import dev.streamjudge.derive.model.Habit;
import dev.streamjudge.derive.model.InputModel;
import dev.streamjudge.derive.model.PlaceRole;
import dev.streamjudge.derive.plan.Graph;
import dev.streamjudge.derive.plan.Pick;
import dev.streamjudge.derive.plan.Place;
import dev.streamjudge.derive.plan.Plan;
import dev.streamjudge.derive.plan.Rule;
import dev.streamjudge.derive.reading.Bounds;
import dev.streamjudge.derive.reading.ReversedValidator;
import dev.streamjudge.derive.reading.ValidatorRun;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Changes a plan until its validator accepts what it draws. A change is kept if the validator gets further with it. */
final class Fitter {
    /** Starting a run costs about as much as so many steps. */
    static final long STEPS_PER_RUN = 300_000;

    private static final int NEW_SEEDS = 3;
    private static final List<Pick> OFTEN_VALID = List.of(
            Pick.LOW,
            Pick.HIGH,
            Pick.SMALL,
            Pick.RISING,
            Pick.COUNTING,
            Pick.EARLIER,
            Pick.BALANCED,
            Pick.MOSTLY_LOW,
            Pick.MOSTLY_HIGH,
            Pick.FALLING,
            Pick.RANDOM);

    private final ReversedValidator validator;
    private final InputModel model;
    private long steps;

    Fitter(ReversedValidator validator, InputModel model) {
        this.validator = validator;
        this.model = model;
    }

    /** Returns the work that has been done so far. */
    long steps() {
        return steps;
    }

    Draft draw(Plan plan) {
        return draw(plan, ReversedValidator.MAX_BYTES);
    }

    Draft draw(Plan plan, int maxBytes) {
        ValidatorRun run = validator.draw(plan, maxBytes);
        steps += STEPS_PER_RUN + run.steps();
        return new Draft(plan, run);
    }

    /** Tries the habits of the problem's own inputs and other seeds, which leave the plan's shape as it is. */
    Draft repair(Draft draft, long maxSteps) {
        return climb(draft, maxSteps, (plan, role) -> Stream.empty());
    }

    /** Tries habits, and then the rules that a valid plan has, place by place. */
    Draft repair(Draft draft, long maxSteps, Plan valid) {
        return climb(draft, maxSteps, (plan, role) -> Stream.of(plan.withOnly(role.place(), valid.at(role.place()))));
    }

    /** Tries habits, and then anything that has been seen to help. */
    Draft repairAnyhow(Draft draft, long maxSteps) {
        return climb(draft, maxSteps, (plan, role) -> {
            Place place = role.place();
            Stream<Plan> usual = role.usual().isEmpty() || model.isCount(place)
                    ? Stream.empty()
                    : Stream.of(plan.with(place, new Rule.Symbols(role.usual())));
            Stream<Plan> picks = model.isCount(place)
                    ? Stream.empty()
                    : OFTEN_VALID.stream().map(pick -> plan.with(place, new Rule.Picks(pick)));
            Stream<Plan> without = plan.at(place).stream()
                    .filter(rule -> role.habits().stream()
                            .anyMatch(habit -> habit.rule().equals(rule)))
                    .map(rule -> plan.without(place, rule::equals));
            return Stream.of(usual, picks, without).flatMap(plans -> plans);
        });
    }

    private Draft climb(Draft start, long maxSteps, BiFunction<Plan, PlaceRole, Stream<Plan>> lastResorts) {
        long limit = steps + maxSteps;
        Draft best = start;
        Set<Plan> tried = new HashSet<>(Set.of(start.plan()));
        for (boolean improved = true; improved && best.run().result() == ValidatorRun.Finish.INVALID; ) {
            improved = false;
            for (Plan plan : changes(best, lastResorts)) {
                if (steps < limit && tried.add(plan)) {
                    Draft next = draw(plan);
                    if (next.run().gotFurtherThan(best.run())) {
                        best = next;
                        improved = true;
                        break;
                    }
                }
            }
        }
        return best.isValid() ? pruned(best, start.plan(), limit) : best;
    }

    /** The places that were read last are the likeliest cause. Rules that narrow the values come after all others. */
    private List<Plan> changes(Draft failed, BiFunction<Plan, PlaceRole, Stream<Plan>> lastResorts) {
        Plan plan = failed.plan();
        List<PlaceRole> suspects = failed.run().bounds().stream()
                .sorted(Comparator.comparingLong(Bounds::lastRead).reversed())
                .flatMap(bounds -> model.role(bounds.place()).stream())
                .toList();
        List<Plan> changes = new ArrayList<>();
        suspects.forEach(role -> habits(plan, role, false).forEach(changes::add));
        LongStream.rangeClosed(1, NEW_SEEDS).forEach(step -> changes.add(plan.withSeed(plan.seed() + step)));
        suspects.forEach(role -> habits(plan, role, true).forEach(changes::add));
        suspects.forEach(role -> lastResorts.apply(plan, role).forEach(changes::add));
        return changes;
    }

    private Stream<Plan> habits(Plan plan, PlaceRole role, boolean narrowing) {
        Place place = role.place();

        return role.habits().stream()
                .map(Habit::rule)
                .flatMap(rule -> rule instanceof Rule.Edges edges
                        ? Stream.of(edges, edges.as(Graph.BINARY_TREE))
                        : Stream.of(rule))
                .filter(rule -> !plan.at(place).contains(rule) && !(model.isSize(place) && rule instanceof Rule.Within))
                .filter(rule -> narrowing == role.isNarrowedBy(rule))
                .map(rule -> plan.with(place, rule));
    }

    /** Luck lets useless rules in, and each would cost the tests some variety. */
    private Draft pruned(Draft valid, Plan start, long limit) {
        List<Map.Entry<Place, Rule>> added = valid.plan().rules().entrySet().stream()
                .flatMap(place -> place.getValue().stream()
                        .filter(rule -> !start.at(place.getKey()).contains(rule))
                        .map(rule -> Map.entry(place.getKey(), rule)))
                .toList();
        Draft best = valid;
        for (Map.Entry<Place, Rule> rule : added.size() > 1 ? added : List.<Map.Entry<Place, Rule>>of()) {
            Plan without = best.plan().without(rule.getKey(), rule.getValue()::equals);
            Plan restored = start.at(rule.getKey()).stream()
                    .filter(old -> old.slot().equals(rule.getValue().slot()))
                    .findFirst()
                    .map(old -> without.with(rule.getKey(), old))
                    .orElse(without);
            Draft next = steps < limit ? draw(restored) : best;
            best = next.isValid() ? next : best;
        }
        return best;
    }
}
