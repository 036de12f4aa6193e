package dev.streamjudge.catalog.boj5427;

import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.code.Input;
import dev.streamjudge.problem.code.InputReader;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.generate.Choices;
import java.util.ArrayList;
import java.util.List;

/** An input: maps that have nothing to do with each other. */
record Buildings(List<Building> maps) implements Input<Buildings> {
    static final int MAX_COUNT = 100;

    static Buildings read(InputReader in) throws InvalidInputException {
        int count = in.nextInt("T", 1, MAX_COUNT);
        List<Building> maps = new ArrayList<>(count);
        for (int number = 1; number <= count; number++) {
            maps.add(Building.read(in, number));
        }
        return new Buildings(maps);
    }

    @Override
    public String write() {
        StringBuilder text = new StringBuilder(Texts.line(maps.size()));
        maps.forEach(map -> text.append(map.write()));
        return text.toString();
    }

    @Override
    public Buildings redraw(Choices choices) {
        return new Buildings(
                choices.some(maps, 1).stream().map(map -> map.redraw(choices)).toList());
    }
}
