package dev.streamjudge.derive.search;

import dev.streamjudge.derive.model.InputModel;
import dev.streamjudge.derive.model.PlaceRole;
import dev.streamjudge.derive.plan.Graph;
import dev.streamjudge.derive.plan.Pick;
import dev.streamjudge.derive.plan.Place;
import dev.streamjudge.derive.plan.Plan;
import dev.streamjudge.derive.plan.Rule;
import dev.streamjudge.derive.reading.Bounds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Changes one thing in a plan at random, and never a firm habit. */
record Mutations(InputModel model, Random chance) {
    private static final int MAX_ALPHABET = 16;
    private static final List<Pick> FOR_SINGLE_VALUES =
            List.of(Pick.LOW, Pick.HIGH, Pick.MIDDLE, Pick.NEAR_LOW, Pick.NEAR_HIGH, Pick.RANDOM, Pick.ANY_MAGNITUDE);

    Plan of(Plan plan) {
        List<PlaceRole> roles = model.roles().stream()
                .filter(role -> !model.isCount(role.place()) && !role.place().isEnd())
                .toList();
        Plan reseeded = plan.withSeed(chance.nextInt(Integer.MAX_VALUE));
        if (roles.isEmpty()) {
            return reseeded;
        }
        PlaceRole role = oneOf(roles);
        Place place = role.place();
        Plan free = reseeded.withoutCopiedNumbers(place);
        Optional<Rule.Edges> edges = role.edges();
        List<Long> alphabet = role.usual().stream().distinct().toList();
        int kind = chance.nextInt(10);
        if (edges.isPresent() && kind < 6) {
            return withOtherGraph(free, role, edges.get());
        } else if (kind < 3
                && role.hasCells()
                && alphabet.size() > 1
                && (place.isWord() || alphabet.size() <= MAX_ALPHABET)) {
            return free.with(place, mixOf(alphabet)).with(place, new Rule.Picks(Pick.RANDOM));
        } else if (kind < 2 && place.isNumber() && role.bounds().isStated()) {
            return free.with(place, windowIn(role.bounds()));
        }
        return free.with(place, new Rule.Picks(oneOf(role.hasCells() ? List.of(Pick.values()) : FOR_SINGLE_VALUES)));
    }

    <T> T oneOf(List<T> options) {
        return options.get(chance.nextInt(options.size()));
    }

    private Plan withOtherGraph(Plan plan, PlaceRole role, Rule.Edges edges) {
        Graph graph = oneOf(List.of(Graph.values()));
        Plan changed = plan.with(role.place(), edges.as(graph));
        if (role.mustConnect()) {
            return graph == Graph.SCATTERED ? plan : changed;
        }
        return chance.nextInt(4) == 0 ? plan.without(role.place(), Rule.Edges.class::isInstance) : changed;
    }

    /** One symbol prevails, and some of the others are missing. */
    private Rule mixOf(List<Long> alphabet) {
        List<Long> symbols = new ArrayList<>(Collections.nCopies(1 << chance.nextInt(8), oneOf(alphabet)));
        IntStream.rangeClosed(0, chance.nextInt(3)).forEach(more -> symbols.add(oneOf(alphabet)));
        return new Rule.Symbols(symbols.stream().sorted().toList());
    }

    private Rule windowIn(Bounds bounds) {
        long from = Math.max(bounds.low(), Math.min(0, bounds.high()));
        long span = bounds.high() - from;
        return new Rule.Within(
                chance.nextBoolean() ? from : bounds.low(),
                from + (span >> chance.nextInt(65 - Long.numberOfLeadingZeros(span))));
    }
}
