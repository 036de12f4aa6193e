package dev.streamjudge.catalog.boj17142;

import dev.streamjudge.catalog.support.Grid;
import dev.streamjudge.catalog.support.Mazes;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.code.Input;
import dev.streamjudge.problem.code.InputReader;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.generate.Choices;

/** An input: a square laboratory, and how many of its viruses are active at first. */
record Lab(Grid grid, int active) implements Input<Lab> {
    static final int MIN_SIDE = 4;
    static final int MAX_SIDE = 50;
    static final int MAX_VIRUSES = 10;

    static final int EMPTY = Mazes.FLOOR;
    static final int WALL = Mazes.WALL;
    static final int VIRUS = 2;

    static Lab read(InputReader in) throws InvalidInputException {
        int side = in.nextInt("N", MIN_SIDE, MAX_SIDE);
        int active = in.nextInt("M", 1, MAX_VIRUSES);
        Grid grid = Grid.readSquare(in, "cell", side, VIRUS);
        int viruses = grid.cellsOf(VIRUS).length;
        if (viruses < active || viruses > MAX_VIRUSES) {
            throw in.invalid("the number of viruses is " + viruses + ", allowed " + active + ".." + MAX_VIRUSES);
        }
        return new Lab(grid, active);
    }

    /** Makes a valid input of a grid that may have lost viruses. */
    static Lab fitted(Grid grid, int active) {
        int viruses = grid.cellsOf(VIRUS).length;
        return viruses == 0 ? new Lab(grid.with(VIRUS, 0), 1) : new Lab(grid, Math.min(active, viruses));
    }

    @Override
    public String write() {
        return Texts.line(grid.height(), active) + grid.writeNumbers();
    }

    @Override
    public Lab redraw(Choices choices) {
        Grid smaller = grid.smallerSquare(choices, MIN_SIDE);
        int fewer = choices.upTo(1, active);
        return fitted(smaller.plainer(choices), fewer);
    }
}
