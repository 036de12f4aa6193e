package dev.streamjudge.derive.search;

import dev.streamjudge.derive.model.Size;
import dev.streamjudge.derive.plan.Plan;
import dev.streamjudge.derive.reading.Bounds;
import dev.streamjudge.derive.reading.ValidatorRun;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToLongFunction;

/** An amount for each size of an input. */
record Frame(Map<Size, Long> amounts) {
    static Frame of(Collection<Size> sizes, ToLongFunction<Size> amount) {
        Map<Size, Long> amounts = new LinkedHashMap<>();
        sizes.forEach(size -> amounts.put(size, amount.applyAsLong(size)));
        return new Frame(amounts);
    }

    long amount(Size size) {
        return amounts.getOrDefault(size, 1L);
    }

    Frame with(Size size, long amount) {
        Map<Size, Long> changed = new LinkedHashMap<>(amounts);
        changed.put(size, amount);
        return new Frame(changed);
    }

    Frame atMost(long cap) {
        return of(amounts.keySet(), size -> Math.min(cap, amount(size)));
    }

    /** Raises every amount to a power below 1, which keeps a dense graph dense and a sparse one sparse. */
    Frame scaled(double power) {
        return of(
                amounts.keySet(),
                size -> Math.max(Math.min(amount(size), 4), Math.round(StrictMath.pow((double) amount(size), power))));
    }

    Plan applyTo(Plan plan) {
        return applyTo(plan, false);
    }

    /** With {@code ragged}, each amount is only the most that may be drawn. */
    Plan applyTo(Plan plan, boolean ragged) {
        Plan sized = plan;
        for (Map.Entry<Size, Long> size : amounts.entrySet()) {
            sized = size.getKey().set(sized, ragged ? 0 : size.getValue(), size.getValue());
        }
        return sized;
    }

    /** Returns the amounts that were really drawn, where the validator's range was lower. */
    Frame asDrawn(ValidatorRun drawn) {
        return of(
                amounts.keySet(),
                size -> size.kind() == Size.Kind.VALUE
                        ? drawn.at(size.place()).map(Bounds::most).orElse(amount(size))
                        : amount(size));
    }
}
