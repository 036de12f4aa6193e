package dev.streamjudge.derive.search;

import dev.streamjudge.derive.model.Habit;
import dev.streamjudge.derive.model.InputModel;
import dev.streamjudge.derive.model.PlaceRole;
import dev.streamjudge.derive.plan.Extent;
import dev.streamjudge.derive.plan.Graph;
import dev.streamjudge.derive.plan.Pick;
import dev.streamjudge.derive.plan.Place;
import dev.streamjudge.derive.plan.Plan;
import dev.streamjudge.derive.plan.Relation;
import dev.streamjudge.derive.plan.Rule;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kinds of data that are known to break programs. */
enum Shape {
    RANDOM(Pick.RANDOM, Pick.MIDDLE, Graph.TANGLE),
    HIGHEST(Pick.HIGH, Pick.HIGH, null),
    LOWEST(Pick.LOW, Pick.LOW, null),
    /** Such as small coins, and a large sum to pay. */
    FEW_VALUES(Pick.FEW, Pick.HIGH, Graph.DEEP_TREE),
    HIGH_VALUES(Pick.NEAR_HIGH, Pick.LOW, Graph.SCATTERED),
    ALL_EQUAL(Pick.EQUAL, Pick.RANDOM, null),
    EXTREMES(Pick.EXTREMES, Pick.EXTREMES, null),
    RISING(Pick.RISING, Pick.HIGH, Graph.PATH),
    FALLING(Pick.FALLING, Pick.NEAR_HIGH, Graph.BACKWARD_PATH),
    STAR(Pick.RANDOM, Pick.RANDOM, Graph.STAR),
    /** Each pair that is in order, such as the ends of a query, lies far apart. */
    WIDE_RANGES(Pick.RANDOM, Pick.HIGH, null),
    /** With the shares of values that the problem's own inputs have. */
    USUAL_VALUES(Pick.RANDOM, Pick.HIGH, Graph.TREE),
    MOSTLY_LOW(Pick.MOSTLY_LOW, Pick.RANDOM, Graph.BINARY_TREE),
    MOSTLY_HIGH(Pick.MOSTLY_HIGH, Pick.RANDOM, null),
    /** One value far from all others, which misleads an estimate by the average and a search for {@code aaab}. */
    OUTLIER(Pick.LAST_HIGH, Pick.NEAR_LOW, null),
    /** Words whose pairs cancel only one after another, from the middle outwards. */
    NESTED(Pick.NESTED, Pick.HIGH, null),
    /** Each edge is better than the one before, so a search for shortest paths comes back to a vertex every time. */
    PARALLEL_EDGES(Pick.FALLING, Pick.LOW, null);

    private static final int LONG_WORD = 1000;

    private final Pick ofLists;
    private final Pick ofSingleValues;
    private final @Nullable Graph graph;

    Shape(Pick ofLists, Pick ofSingleValues, @Nullable Graph graph) {
        this.ofLists = ofLists;
        this.ofSingleValues = ofSingleValues;
        this.graph = graph;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the shapes that mean something for a format. */
    static List<Shape> suiting(InputModel model) {
        return Stream.of(values()).filter(shape -> shape.suits(model)).toList();
    }

    boolean suits(InputModel model) {
        return model.roles().stream().anyMatch(this::suits);
    }

    private boolean suits(PlaceRole role) {
        return switch (this) {
            case NESTED -> role.place().isWord() && role.bounds().high() >= LONG_WORD;
            case PARALLEL_EDGES -> role.edges().isPresent() && !role.mustConnect();
            default -> true;
        };
    }

    Plan applyTo(Plan valid, InputModel model) {
        Plan plan = valid;
        for (PlaceRole role : model.roles()) {
            Place place = role.place();
            if (!model.isCount(place) && !place.isEnd()) {
                plan = withValues(plan, role).with(place, new Rule.Picks(role.hasCells() ? ofLists : ofSingleValues));
            }
        }
        for (PlaceRole role : model.roles()) {
            plan = switch (this) {
                case WIDE_RANGES -> widened(plan, role, model);
                case PARALLEL_EDGES -> suits(role) ? amongThreeVertices(plan, role) : plan;
                default -> withGraph(plan, role);
            };
        }
        return graph == null || graph == Graph.STAR ? plan : fromEndToEnd(plan, model);
    }

    /** Single vertices are mostly a start and a goal, and these graphs lead from their first vertex to their last. */
    private static Plan fromEndToEnd(Plan shaped, InputModel model) {
        Set<Extent> vertices = model.roles().stream()
                .flatMap(role -> role.habits(Rule.Edges.class))
                .map(Rule.Edges::lastVertex)
                .collect(Collectors.toSet());
        Plan plan = shaped;
        Pick next = Pick.LOW;
        for (PlaceRole role : model.roles()) {
            if (!role.isList() && !model.isCount(role.place()) && vertices.contains(role.top())) {
                plan = plan.with(role.place(), new Rule.Picks(next));
                next = Pick.HIGH;
            }
        }
        return plan;
    }

    private Plan withValues(Plan plan, PlaceRole role) {
        Plan free = plan.withoutCopiedNumbers(role.place());
        if (ofLists == Pick.HIGH || ofLists == Pick.EXTREMES) {
            // What the largest inputs had to give up, a small one may still have.
            return free.without(
                    role.place(),
                    rule -> role.place().isNumber()
                            && role.isNarrowedBy(rule)
                            && role.habits().contains(new Habit(rule, false)));
        }
        return this == USUAL_VALUES && role.hasCells() && !role.usual().isEmpty() && role.top() == null
                ? free.with(role.place(), new Rule.Symbols(role.usual()))
                : free;
    }

    private Plan withGraph(Plan plan, PlaceRole role) {
        Graph wanted = graph;
        return wanted == null || (role.mustConnect() && wanted == Graph.SCATTERED)
                ? plan
                : role.edges()
                        .map(edges -> plan.with(role.place(), edges.as(wanted)))
                        .orElse(plan);
    }

    /** Half the edges lead from the first vertex to the second, and the others on to the third. */
    private static Plan amongThreeVertices(Plan plan, PlaceRole role) {
        Place from = role.place();
        Place to = role.edges().orElseThrow().otherEnd();
        long first = role.bounds().low();
        return plan.without(from, Rule.Edges.class::isInstance)
                .with(from, new Rule.Within(first, first + 1))
                .with(from, new Rule.Picks(Pick.RISING))
                .with(to, new Rule.Within(first + 1, first + 2))
                .with(to, new Rule.Picks(Pick.RISING));
    }

    private static Plan widened(Plan plan, PlaceRole role, InputModel model) {
        Optional<Place> start = role.habits(Rule.Tie.class)
                .filter(tie -> tie.relation() == Relation.ABOVE || tie.relation() == Relation.AT_LEAST)
                .map(Rule.Tie::other)
                .filter(other -> !other.equals(role.place())
                        && !model.isCount(other)
                        && model.role(other)
                                .filter(first -> first.isList()
                                        && Math.abs(first.bounds().high()
                                                        - role.bounds().high())
                                                <= 1)
                                .isPresent())
                .findFirst()
                .or(() -> model.roles().stream()
                        .filter(first -> first.habits(Rule.Edges.class)
                                .anyMatch(edges -> edges.otherEnd().equals(role.place())))
                        .map(PlaceRole::place)
                        .findFirst());
        return start.map(first -> plan.with(first, new Rule.Picks(Pick.NEAR_LOW))
                        .with(role.place(), new Rule.Picks(Pick.NEAR_HIGH)))
                .orElse(plan);
    }
}
