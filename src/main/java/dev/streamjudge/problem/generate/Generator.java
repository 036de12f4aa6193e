package dev.streamjudge.problem.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Makes one test of a suite. It is named for the shape that it makes or the mistake that it exposes.
 *
 * @param draw takes every decision from the choices, and its sizes through {@link Choices#upTo}
 */
public record Generator<I>(String name, Function<Choices, I> draw) {
    /** Returns one generator. */
    public static <I> List<Generator<I>> once(String name, Function<Choices, I> draw) {
        return List.of(new Generator<>(name, draw));
    }

    /** Returns the generators {@code name-1} to {@code name-count}, which differ in their seeds. */
    public static <I> List<Generator<I>> times(int count, String name, Function<Choices, I> draw) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> new Generator<>(name + "-" + number, draw))
                .toList();
    }

    /** Joins groups of generators into one list. */
    @SafeVarargs
    public static <I> List<Generator<I>> all(List<Generator<I>>... groups) {
        List<Generator<I>> all = new ArrayList<>();
        for (List<Generator<I>> group : groups) {
            all.addAll(group);
        }
        return List.copyOf(all);
    }
}
