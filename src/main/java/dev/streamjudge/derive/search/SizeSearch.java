package dev.streamjudge.derive.search;

import dev.streamjudge.derive.model.Habit;
import dev.streamjudge.derive.model.InputModel;
import dev.streamjudge.derive.model.PlaceRole;
import dev.streamjudge.derive.model.Size;
import dev.streamjudge.derive.plan.Plan;
import dev.streamjudge.derive.plan.Rule;
import dev.streamjudge.derive.reading.Bounds;
import dev.streamjudge.derive.reading.ValidatorRun;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.LongStream;

/** Finds a valid plan, and then how large its inputs can be. Bounds that only a check states are found by bisection. */
final class SizeSearch {
    private static final long STEPS_FOR_A_START = 120_000_000;
    private static final long STEPS_FOR_A_REPAIR = 60_000_000;
    private static final long STEPS_IN_ALL = 900_000_000;
    private static final long HUGE = 1L << 40;
    private static final int MAX_FRAMES = 3;
    private static final long MEDIUM = 300;
    private static final long MAX_QUOTA = 100;

    /** Validators write this where a statement gives no bound for the number of cases. */
    private static final long MADE_UP_COUNT = 100_000;

    /** Real tests have few cases where the statement does not say how many. */
    private static final long UNSTATED_CASES = 10;

    private static final long LONGEST_WORD = 2_000_001;
    private static final int MANY_CASES_BYTES = 1 << 20;

    /** The numbers that bounds usually are. */
    private static final long[] ROUND = LongStream.concat(
                    LongStream.range(0, 20),
                    LongStream.iterate(1, unit -> unit <= 1_000_000, unit -> unit * 10)
                            .flatMap(unit -> LongStream.of(20, 25, 30, 40, 50, 60, 80, 100, 150)
                                    .map(step -> step * unit)))
            .toArray();

    private final Fitter fitter;
    private final InputModel model;
    private final List<Size> sizes = new ArrayList<>();
    private Plan plan;
    private int drawnBytes;

    SizeSearch(Fitter fitter, InputModel model, long seed) {
        this.fitter = fitter;
        this.model = model;
        this.plan = model.plainPlan(seed);
    }

    /** Tells whether a size's bound is one that a statement is likely to have given. */
    static boolean isStated(Size size, Bounds bounds) {
        return size.kind() == Size.Kind.VALUE
                && bounds.isStated()
                && !(size.countsCases() && bounds.high() == MADE_UP_COUNT);
    }

    Optional<Groundwork> find() {
        return start().map(small -> {
            Frame limits = Frame.of(sizes, size -> limitOf(size, small));
            Frame oneCase = Frame.of(sizes, size -> model.isOuter(size) ? 1 : limits.amount(size));
            Frame start = Frame.of(sizes, size -> Math.min(small.amount(size), oneCase.amount(size)));
            List<Frame> frames = largest(fits(start).orElse(small), oneCase).stream()
                    .map(this::withFullQuotas)
                    .toList();
            fits(frames.get(0));
            int largeBytes = drawnBytes;
            return new Groundwork(plan, frames, manyCases(frames.get(0), limits), largeBytes);
        });
    }

    /** Returns a small frame at which the plan has been made valid. */
    private Optional<Frame> start() {
        sizes.addAll(model.sizes());
        Frame usual = Frame.of(
                sizes,
                size -> size.countsCases() ? 2 : Math.min(40, boundsOf(size).most()));
        for (Frame frame : List.of(Frame.of(sizes, size -> size.countsCases() ? 2 : 24), usual, usual.atMost(4))) {
            Draft draft = fitter.repairAnyhow(fitter.draw(frame.applyTo(plan)), STEPS_FOR_A_START / 2);
            if (draft.isValid()) {
                return Optional.of(adopt(draft, frame));
            }
        }
        return model.echoPlan().map(fitter::draw).filter(Draft::isValid).map(draft -> {
            // Its markers are among its words, and its words have their own lengths.
            sizes.removeIf(size -> size.kind() != Size.Kind.VALUE);
            return adopt(draft, usual);
        });
    }

    private Frame adopt(Draft valid, Frame frame) {
        plan = valid.plan();
        sizes.removeIf(size -> size.kind() == Size.Kind.VALUE
                && size.place().isWord()
                && plan.find(size.place(), Rule.Vocabulary.class).isPresent());
        Map<Size, Long> quotas = new LinkedHashMap<>();
        for (PlaceRole role : model.roles()) {
            role.habits().stream()
                    .filter(habit -> !habit.firm() && plan.at(role.place()).contains(habit.rule()))
                    .map(Habit::rule)
                    .forEach(rule -> {
                        if (rule instanceof Rule.Quota quota) {
                            quotas.put(new Size(role.place(), Size.Kind.QUOTA, quota.symbol(), false), quota.count());
                        }
                    });
        }
        sizes.addAll(quotas.keySet());
        return Frame.of(sizes, size -> quotas.getOrDefault(size, frame.amount(size)))
                .asDrawn(valid.run());
    }

    /** Where nothing ever refuses more, the problem's own inputs are all that tells of a bound. */
    private long limitOf(Size size, Frame small) {
        Bounds bounds = boundsOf(size);
        if (isStated(size, bounds)) {
            return HUGE;
        } else if (size.kind() == Size.Kind.QUOTA) {
            return small.amount(size);
        } else if (size.kind() == Size.Kind.VALUE && size.countsCases()) {
            return UNSTATED_CASES;
        }
        long probe = size.kind() == Size.Kind.REPEATS ? MADE_UP_COUNT : LONGEST_WORD;
        Frame others = Frame.of(sizes, other -> Math.min(small.amount(other), other.countsCases() ? 1 : 3));
        boolean refused =
                fitter.draw(others.with(size, probe).applyTo(plan)).run().result() == ValidatorRun.Finish.INVALID;
        return refused && !model.isOuter(size)
                ? probe
                : size.kind() == Size.Kind.REPEATS ? UNSTATED_CASES : bounds.most();
    }

    private List<Frame> largest(Frame small, Frame limits) {
        // A repair is much cheaper at a medium size, and mostly holds at the largest.
        adoptIfWhole(
                fitter.repairAnyhow(fitter.draw(limits.atMost(MEDIUM).applyTo(plan)), STEPS_FOR_A_REPAIR),
                limits.atMost(MEDIUM));
        Optional<Frame> whole =
                adoptIfWhole(fitter.repair(fitter.draw(limits.applyTo(plan)), STEPS_FOR_A_REPAIR), limits);
        if (whole.isPresent()) {
            return List.of(whole.get());
        }
        Frame balanced = bisect(
                small,
                0,
                HUGE,
                cap -> Frame.of(sizes, size -> Math.max(small.amount(size), Math.min(cap, limits.amount(size)))));
        List<Frame> frames = new ArrayList<>(List.of(raisedInTurn(balanced, sizes, limits)));
        for (Size size : sizes) {
            if (frames.size() < MAX_FRAMES
                    && sizes.size() > 1
                    && size.kind() != Size.Kind.QUOTA
                    && !model.isOuter(size)) {
                Frame lowest =
                        fits(small.atMost(1).with(size, small.amount(size))).orElse(small);
                Frame alone = raised(lowest, size, limits.amount(size));
                if (frames.stream().allMatch(frame -> frame.amount(size) < alone.amount(size))) {
                    frames.add(raisedInTurn(
                            alone,
                            sizes.stream().filter(other -> !other.equals(size)).toList(),
                            limits));
                }
            }
        }
        return frames;
    }

    /** Rare symbols come last, as their bounds often go by the other sizes. */
    private Frame withFullQuotas(Frame frame) {
        return raisedInTurn(
                frame,
                sizes.stream().filter(size -> size.kind() == Size.Kind.QUOTA).toList(),
                Frame.of(sizes, size -> MAX_QUOTA));
    }

    /** Counts multiply, so there are as many small cases as there may be, and as many large ones as fit a modest input. */
    private List<Frame> manyCases(Frame large, Frame limits) {
        List<Frame> frames = new ArrayList<>();
        for (Size cases : sizes.stream().filter(model::isOuter).limit(1).toList()) {
            fits(large.atMost(4)).ifPresent(tiny -> frames.add(raised(tiny, cases, limits.amount(cases))));
            long fitting = fits(large).isPresent() ? MANY_CASES_BYTES / Math.max(1, drawnBytes) : 0;
            long most = isStated(cases, boundsOf(cases)) ? fitting : Math.min(fitting, 2);
            frames.add(raised(large, cases, most));
        }
        return frames;
    }

    private Frame raisedInTurn(Frame start, List<Size> order, Frame limits) {
        Frame frame = start;
        for (Size size : order) {
            frame = raised(frame, size, limits.amount(size));
        }
        return frame;
    }

    private Frame raised(Frame valid, Size size, long limit) {
        return limit <= valid.amount(size)
                ? valid
                : fits(valid.with(size, limit))
                        .orElseGet(() -> bisect(valid, valid.amount(size), limit, amount -> valid.with(size, amount)));
    }

    /** Returns the largest frame that fits, of those for the round amounts between two. */
    private Frame bisect(Frame valid, long above, long below, LongFunction<Frame> frameFor) {
        long[] amounts = LongStream.concat(
                        Arrays.stream(ROUND),
                        valid.amounts().values().stream().flatMapToLong(other -> LongStream.of(other - 1, other)))
                .filter(amount -> amount > above && amount < below)
                .distinct()
                .sorted()
                .toArray();
        Frame best = valid;
        int low = 0;
        int high = amounts.length;
        // Many sizes have no room left, which one attempt shows.
        for (int next = 0; low < high && fitter.steps() < STEPS_IN_ALL; next = (low + high) / 2) {
            Optional<Frame> larger = fits(frameFor.apply(amounts[next]));
            best = larger.orElse(best);
            low = larger.isPresent() ? next + 1 : low;
            high = larger.isPresent() ? high : next;
        }
        return best;
    }

    private Optional<Frame> fits(Frame frame) {
        return accepted(fitter.draw(frame.applyTo(plan)), frame);
    }

    /** Habits that only chance has kept so far become part of the plan, unless they keep the sizes down. */
    private Optional<Frame> adoptIfWhole(Draft draft, Frame frame) {
        boolean narrowsASize = sizes.stream()
                .anyMatch(size -> size.kind() == Size.Kind.QUOTA
                        ? !draft.plan().at(size.place()).contains(new Rule.Quota(size.symbol(), frame.amount(size)))
                        : !draft.plan()
                                        .find(size.place(), Rule.Vocabulary.class)
                                        .equals(frame.applyTo(plan).find(size.place(), Rule.Vocabulary.class))
                                || (size.place().isNumber()
                                        && !draft.plan()
                                                .find(size.place(), Rule.Symbols.class)
                                                .equals(plan.find(size.place(), Rule.Symbols.class))));
        if (!draft.isValid() || narrowsASize) {
            return Optional.empty();
        }
        plan = draft.plan();
        return accepted(draft, frame);
    }

    private Optional<Frame> accepted(Draft draft, Frame frame) {
        drawnBytes = draft.input().length;
        return draft.isValid() ? Optional.of(frame.asDrawn(draft.run())) : Optional.empty();
    }

    private Bounds boundsOf(Size size) {
        return model.role(size.place()).orElseThrow().bounds();
    }
}
