package dev.streamjudge.catalog.boj16987;

import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.code.Input;
import dev.streamjudge.problem.code.InputReader;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.generate.Choices;
import java.util.ArrayList;
import java.util.List;

/** An input: the eggs in the order of their turns. */
record Eggs(List<Egg> row) implements Input<Eggs> {
    static final int MAX_COUNT = 8;
    static final int MAX_DURABILITY = 300;
    static final int MAX_WEIGHT = 300;

    record Egg(int durability, int weight) {}

    static Eggs read(InputReader in) throws InvalidInputException {
        int count = in.nextInt("N", 1, MAX_COUNT);
        List<Egg> row = new ArrayList<>(count);
        for (int i = 1; i <= count; i++) {
            row.add(new Egg(in.nextInt("S", i, 1, MAX_DURABILITY), in.nextInt("W", i, 1, MAX_WEIGHT)));
        }
        return new Eggs(row);
    }

    @Override
    public String write() {
        StringBuilder text = new StringBuilder(Texts.line(row.size()));
        row.forEach(egg -> text.append(Texts.line(egg.durability(), egg.weight())));
        return text.toString();
    }

    @Override
    public Eggs redraw(Choices choices) {
        List<Egg> kept = choices.some(row, 1);
        // Only the proportions matter, so all numbers are first lowered together.
        int largest = kept.stream()
                .mapToInt(egg -> Math.max(egg.durability(), egg.weight()))
                .reduce(1, Math::max);
        int wanted = choices.upTo(1, largest);
        return new Eggs(kept.stream()
                .map(egg -> new Egg(
                        choices.upTo(1, scaled(egg.durability(), largest, wanted)),
                        choices.upTo(1, scaled(egg.weight(), largest, wanted))))
                .toList());
    }

    private static int scaled(int value, int from, int to) {
        return (value * to + from - 1) / from;
    }
}
