package dev.streamjudge.derive.search;

import dev.streamjudge.derive.model.InputModel;
import dev.streamjudge.derive.plan.Plan;
import dev.streamjudge.derive.reading.ReversedValidator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** Decides which inputs a problem's derived tests have. The same validator, reference, inputs and seed give the same. */
public final class SuiteDesign {
    /** Large inputs stop at this size in all, once there are {@link #LEAST_LARGE} of them. */
    private static final long MAX_BYTES = 16 << 20;

    private static final long MAX_STEPS = 1_000_000_000;
    private static final int LEAST_LARGE = 4;
    private static final int HEAVY_BYTES = 3 << 20;
    private static final double FAIRLY_LARGE = 0.88;
    private static final int RANDOM_SMALL = 4;
    private static final int RANDOM_SINGLE_VALUES = 10;

    /** For inputs on which the reference itself has too much work. */
    private static final List<Double> SMALLER = List.of(1.0, 0.96, 0.88, 0.75, 0.55, 0.35);

    /** Takes the inputs. */
    public interface Keeper {
        /** Makes a test of an input, unless the problem's unchanged programs object to it. */
        void keep(String name, Draft draft);
    }

    private final Shaper shaper;
    private final Function<byte[], Cost> reference;
    private final Keeper keeper;
    private final Set<String> seen = new HashSet<>();
    private long bytes;
    private long steps;
    private int largeTests;
    private int timesTooCostly;

    private SuiteDesign(Shaper shaper, Function<byte[], Cost> reference, Keeper keeper) {
        this.shaper = shaper;
        this.reference = reference;
        this.keeper = keeper;
    }

    public static void run(
            ReversedValidator validator, InputModel model, Function<byte[], Cost> reference, long seed, Keeper keeper) {
        Shaper.of(validator, model, seed).ifPresent(shaper -> {
            SuiteDesign design = new SuiteDesign(shaper, reference, keeper);
            design.addSmall(seed);
            design.addLarge(seed);
        });
    }

    private void addSmall(long seed) {
        Frame large = shaper.groundwork().large();
        addSmall("smallest", large.atMost(0), Shape.LOWEST, Shape.HIGHEST);
        addSmall("tiny", large.atMost(2), Shape.LOWEST, Shape.HIGHEST, Shape.EXTREMES);
        addSmall(
                "small",
                large.atMost(7),
                Shape.HIGHEST,
                Shape.ALL_EQUAL,
                Shape.RISING,
                Shape.FALLING,
                Shape.FEW_VALUES,
                Shape.EXTREMES,
                Shape.STAR);
        Mutations mutations = new Mutations(shaper.model(), new Random(seed));
        boolean onlySingleValues = large.amounts().isEmpty();
        for (int number = 1; number <= (onlySingleValues ? RANDOM_SINGLE_VALUES : RANDOM_SMALL); number++) {
            Plan plan = mutations.of(mutations.of(shaper.planOf(number % 2 == 0 ? Shape.STAR : Shape.USUAL_VALUES)));
            String name = "mixed-" + number;
            shaper.fitted(plan, shaper.withSomeCases(large.atMost(10L * number)), true)
                    .ifPresent(draft -> add(name, draft));
        }
    }

    private void addSmall(String size, Frame frame, Shape... shapes) {
        for (Shape shape : shapes) {
            shaper.fitted(shaper.planOf(shape), frame, false)
                    .ifPresent(draft -> add(size + "-" + shape.label(), draft));
        }
    }

    /** The most useful come first, since large problems have room for only the first few. */
    private void addLarge(long seed) {
        Groundwork groundwork = shaper.groundwork();
        Frame frame = groundwork.large();
        Map<CostSearch.Aim, Plan> costly = new CostSearch(shaper, reference, seed).run();
        Consumer<CostSearch.Aim> addCostly = aim ->
                Optional.ofNullable(costly.get(aim)).ifPresent(plan -> addLarge("large-" + aim.label(), plan, frame));
        if (!addLarge(Shape.RANDOM)) {
            addLarge("large", groundwork.plan(), frame);
        }
        if (groundwork.largeBytes() > HEAVY_BYTES) {
            // Where the reference is too slow for the largest inputs, this one is left.
            shaper.enlarged(shaper.planOf(Shape.RANDOM), frame.scaled(FAIRLY_LARGE))
                    .ifPresent(draft -> add("fairly-large-random", draft));
        }
        addLarge(Shape.WIDE_RANGES);
        addCostly.accept(CostSearch.Aim.MOST_WORK);
        addLarge(Shape.RISING);
        addOthers(
                "large-in-other-sizes-",
                groundwork.frames().subList(1, groundwork.frames().size()));
        addOthers("many-cases-", groundwork.manyCases());
        addLarge(Shape.HIGHEST);
        addLarge(Shape.FALLING);
        addLarge(Shape.NESTED);
        addLarge(Shape.PARALLEL_EDGES);
        addCostly.accept(CostSearch.Aim.LONGEST_OUTPUT);
        Stream.of(Shape.FEW_VALUES, Shape.OUTLIER, Shape.LOWEST, Shape.STAR, Shape.USUAL_VALUES)
                .forEach(this::addLarge);
        addCostly.accept(CostSearch.Aim.MOST_VARIED_OUTPUT);
        Stream.of(Shape.HIGH_VALUES, Shape.MOSTLY_LOW, Shape.MOSTLY_HIGH).forEach(this::addLarge);
    }

    private void addOthers(String name, List<Frame> frames) {
        for (int at = 0; at < frames.size(); at++) {
            Frame frame = frames.get(at);
            String numbered = name + (at + 1);
            // These are the only tests that reach some bound.
            shaper.enlarged(shaper.planOf(Shape.RANDOM), frame)
                    .or(() -> shaper.fitted(shaper.groundwork().plan(), frame, false))
                    .ifPresent(draft -> add(numbered, draft));
        }
    }

    private boolean addLarge(Shape shape) {
        return shape.suits(shaper.model())
                && addLarge(
                        "large-" + shape.label(),
                        shaper.planOf(shape),
                        shaper.groundwork().large());
    }

    private boolean addLarge(String name, Plan plan, Frame frame) {
        // Sizes that were too much twice are not tried again.
        for (int at = timesTooCostly / 2; at < SMALLER.size() && hasRoom(); at++) {
            long before = shaper.fitter().steps();
            Optional<Draft> draft = shaper.enlarged(plan, at == 0 ? frame : frame.scaled(SMALLER.get(at)));
            steps += shaper.fitter().steps() - before;
            Cost.Solving result = draft.map(valid -> add(name, valid)).orElse(Cost.Solving.FAILED);
            if (result != Cost.Solving.TOO_COSTLY || frame.amounts().isEmpty()) {
                largeTests += result == Cost.Solving.SOLVED ? 1 : 0;
                return result == Cost.Solving.SOLVED;
            }
            timesTooCostly += at == timesTooCostly / 2 ? 1 : 0;
        }
        return false;
    }

    private boolean hasRoom() {
        return largeTests < LEAST_LARGE ? steps < 2 * MAX_STEPS : bytes < MAX_BYTES && steps < MAX_STEPS;
    }

    private Cost.Solving add(String name, Draft draft) {
        if (!seen.add(DigestUtils.sha256Hex(draft.input())) || steps > 3 * MAX_STEPS) {
            return Cost.Solving.FAILED;
        }
        Cost cost = reference.apply(draft.input());
        steps += cost.steps();
        if (cost.isSolved()) {
            bytes += draft.input().length;
            keeper.keep(name, draft);
        }
        return cost.result();
    }
}
