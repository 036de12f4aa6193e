package dev.streamjudge.derive.search;

import dev.streamjudge.derive.plan.Plan;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;

/** Looks for the data that makes most work, since a long input is not yet a hard one. It tries medium sizes only. */
final class CostSearch {
    private static final int TRIES = 70;
    private static final long MAX_STEPS = 250_000_000;

    /** What is made as large as it can be. A slow program's work often goes with the answers, not with the reference's. */
    enum Aim {
        MOST_WORK,
        LONGEST_OUTPUT,
        MOST_VARIED_OUTPUT;

        String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        long of(Cost cost) {
            return switch (this) {
                case MOST_WORK -> cost.steps();
                case LONGEST_OUTPUT -> cost.outputBytes();
                case MOST_VARIED_OUTPUT -> cost.variety();
            };
        }
    }

    private record Costliest(Plan plan, Cost cost) {}

    private final Shaper shaper;
    private final Function<byte[], Cost> reference;
    private final Mutations mutations;
    private final Map<Aim, Costliest> best = new EnumMap<>(Aim.class);
    private long steps;

    CostSearch(Shaper shaper, Function<byte[], Cost> reference, long seed) {
        this.shaper = shaper;
        this.reference = reference;
        this.mutations = new Mutations(shaper.model(), new Random(seed));
    }

    Map<Aim, Plan> run() {
        Frame frame = shaper.groundwork().medium(shaper.groundwork().large());
        for (Shape shape : Shape.suiting(shaper.model())) {
            if (steps < MAX_STEPS / 2) {
                shaper.fitted(shaper.planOf(shape), frame, false).ifPresent(this::weigh);
            }
        }
        for (int tries = 0; tries < TRIES && steps < MAX_STEPS && !best.isEmpty(); tries++) {
            Costliest parent = tries % 2 == 0 && best.containsKey(Aim.MOST_WORK)
                    ? best.get(Aim.MOST_WORK)
                    : mutations.oneOf(List.copyOf(best.values()));
            Draft draft = shaper.fitter().draw(mutations.of(parent.plan()));
            steps += draft.run().steps();
            if (draft.isValid()) {
                weigh(draft);
            }
        }
        Map<Aim, Plan> plans = new EnumMap<>(Aim.class);
        best.forEach((aim, find) -> plans.put(aim, find.plan()));
        return plans;
    }

    private void weigh(Draft draft) {
        Cost cost = reference.apply(draft.input());
        // A reference whose steps are not counted is likely to be one that starts slowly.
        steps += cost.steps() == 0 ? MAX_STEPS / 30 : Fitter.STEPS_PER_RUN + cost.steps();
        for (Aim aim : Aim.values()) {
            Costliest old = best.get(aim);
            if (aim.of(cost) > (old == null ? 0 : aim.of(old.cost())) && cost.isSolved()) {
                best.put(aim, new Costliest(draft.plan(), cost));
            }
        }
    }
}
