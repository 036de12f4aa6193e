package dev.streamjudge.catalog.boj5427;

import dev.streamjudge.catalog.support.Grid;
import dev.streamjudge.catalog.support.Mazes;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.code.InputReader;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.generate.Alphabet;
import dev.streamjudge.problem.generate.Choices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One map.
 *
 * @param grid floor, walls and fire; the runner stands on floor
 * @param start the runner's cell
 */
record Building(Grid grid, int start) {
    static final int MAX_SIDE = 1000;

    static final Alphabet SYMBOLS = Alphabet.of(".#*@");
    static final int FLOOR = Mazes.FLOOR;
    static final int WALL = Mazes.WALL;
    static final int FIRE = 2;
    static final int RUNNER = 3;

    /** Takes the runner's start from a grid that shows it. */
    static Building of(Grid picture) {
        return at(picture, picture.cellsOf(RUNNER)[0]);
    }

    /** Puts the runner in a cell, whatever it held. */
    static Building at(Grid grid, int start) {
        return new Building(grid.with(FLOOR, start), start);
    }

    static Building read(InputReader in, int number) throws InvalidInputException {
        int width = in.nextInt("w", number, 1, MAX_SIDE);
        int height = in.nextInt("h", number, 1, MAX_SIDE);
        String name = "map[" + number + "]";
        String rowName = name + " row";
        List<String> rows = new ArrayList<>();
        int start = -1;
        for (int row = 0; row < height; row++) {
            String text = in.nextWord(rowName, row + 1, SYMBOLS, width, width);
            for (int column = text.indexOf('@'); column >= 0; column = text.indexOf('@', column + 1)) {
                if (start >= 0) {
                    throw in.invalid(name + " has a second \"@\" in column " + (column + 1) + ", allowed exactly 1");
                }
                start = row * width + column;
            }
            rows.add(text);
        }
        if (start < 0) {
            throw in.invalid(name + " has no \"@\", allowed exactly 1");
        }
        return at(Grid.of(rows, SYMBOLS), start);
    }

    int startRow() {
        return start / grid.width();
    }

    int startColumn() {
        return start % grid.width();
    }

    Grid picture() {
        return grid.with(RUNNER, start);
    }

    String write() {
        return Texts.line(grid.width(), grid.height()) + picture().writeWords(SYMBOLS);
    }

    Building redraw(Choices choices) {
        int[] rows = linesKept(choices, grid.height(), startRow());
        int[] columns = linesKept(choices, grid.width(), startColumn());
        return new Building(
                grid.select(rows, columns).plainer(choices),
                Arrays.binarySearch(rows, startRow()) * columns.length + Arrays.binarySearch(columns, startColumn()));
    }

    /** The runner's own row or column always stays. */
    private static int[] linesKept(Choices choices, int count, int own) {
        IntStream others = choices.kept(count - 1, 0).stream().map(line -> line < own ? line : line + 1);
        return IntStream.concat(others, IntStream.of(own)).sorted().toArray();
    }
}
