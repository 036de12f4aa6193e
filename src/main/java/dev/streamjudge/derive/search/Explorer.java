package dev.streamjudge.derive.search;

import dev.streamjudge.derive.model.InputModel;
import dev.streamjudge.derive.model.Size;
import dev.streamjudge.derive.plan.Plan;
import dev.streamjudge.derive.reading.ReversedValidator;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An endless supply of valid inputs, for a hunt on one program. */
public final class Explorer {
    private static final int KEPT = 3;
    private static final List<Long> SMALL_SIZES = List.of(2L, 3L, 4L, 6L, 10L, 20L, 60L);

    private record Idea(Plan plan, Frame frame, double cost) {}

    private final Shaper shaper;
    private final List<Shape> shapes;
    private final Mutations mutations;
    private final Deque<Idea> untried = new ArrayDeque<>();
    private final List<Idea> costliest = new ArrayList<>();
    private @Nullable Idea latest;

    private Explorer(Shaper shaper, long seed) {
        this.shaper = shaper;
        this.shapes = Shape.suiting(shaper.model());
        this.mutations = new Mutations(shaper.model(), new Random(seed));
        for (Frame frame : frames()) {
            shapes.stream()
                    .limit(untried.isEmpty() ? shapes.size() : 2)
                    .forEach(shape -> untried.add(new Idea(shaper.planOf(shape), frame, 0)));
        }
    }

    public static Optional<Explorer> of(ReversedValidator validator, InputModel model, long seed) {
        return Shaper.of(validator, model, seed).map(shaper -> new Explorer(shaper, seed));
    }

    /** Returns a small input, of which many can be tried for a wrong answer. */
    public Optional<byte[]> nextSmall() {
        Plan plan = mutations.of(mutations.of(shaper.planOf(mutations.oneOf(shapes))));
        return shaper.fitted(
                        plan,
                        mutations.oneOf(frames()).atMost(mutations.oneOf(SMALL_SIZES)),
                        mutations.chance().nextBoolean())
                .map(Draft::input);
    }

    /** Returns a large input: first one of each shape, and then variations of those that cost the program most. */
    public Optional<byte[]> nextLarge() {
        Idea idea = untried.isEmpty()
                        || (costliest.size() == KEPT && mutations.chance().nextInt(3) == 0)
                ? variation()
                : untried.remove();
        Optional<Draft> draft = shaper.enlarged(idea.plan(), idea.frame());
        latest = draft.map(valid -> new Idea(valid.plan(), idea.frame(), 0)).orElse(null);
        return draft.map(Draft::input);
    }

    /** Hears what the last large input cost the program, as a share of its limits. */
    public void hearCost(double cost) {
        if (latest != null) {
            costliest.add(new Idea(latest.plan(), latest.frame(), cost));
            costliest.sort(Comparator.comparingDouble(Idea::cost).reversed());
            costliest
                    .subList(Math.min(KEPT, costliest.size()), costliest.size())
                    .clear();
        }
    }

    private Idea variation() {
        Random chance = mutations.chance();
        Idea parent = costliest.isEmpty()
                ? new Idea(shaper.groundwork().plan(), shaper.groundwork().large(), 0)
                : chance.nextBoolean() ? costliest.get(0) : mutations.oneOf(costliest);
        Plan plan = mutations.of(chance.nextBoolean() ? parent.plan() : mutations.of(parent.plan()));
        List<Size> sizes = List.copyOf(parent.frame().amounts().keySet());
        if (sizes.size() < 2 || chance.nextInt(4) != 0) {
            return new Idea(plan, parent.frame(), 0);
        }
        // Some work is greatest where one size is a part of another, as with a pattern and a text.
        Size size = mutations.oneOf(sizes);
        long whole = mutations.oneOf(frames()).amount(size);
        return new Idea(parent.plan(), parent.frame().with(size, Math.max(1, whole >> chance.nextInt(5))), 0);
    }

    private List<Frame> frames() {
        return Stream.concat(shaper.groundwork().frames().stream(), shaper.groundwork().manyCases().stream())
                .toList();
    }
}
