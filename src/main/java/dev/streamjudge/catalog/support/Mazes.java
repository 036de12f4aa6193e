package dev.streamjudge.catalog.support;

import dev.streamjudge.problem.generate.Choices;
import java.util.Arrays;

/** Grids of floor and walls for generators. In each, all the floor is connected and the first cell is floor. */
public final class Mazes {
    public static final int FLOOR = 0;
    public static final int WALL = 1;

    private Mazes() {}

    /** One corridor from the first cell, to and fro along every second row: half of the cells. */
    public static Grid snake(int height, int width) {
        return Grid.of(
                height,
                width,
                (row, column) -> row % 2 == 0 || column == (row % 4 == 1 ? width - 1 : 0) ? FLOOR : WALL);
    }

    /** One corridor from the first cell, to and fro along the diagonals: two thirds of the cells, as walls can be thin. */
    public static Grid stairs(int height, int width) {
        return Grid.of(height, width, (row, column) -> {
            int diagonal = row + column;
            boolean gap = diagonal % 2 == 0 ? row == 0 || column == width - 1 : column == 0 || row == height - 1;
            return diagonal % 3 != 2 || gap ? FLOOR : WALL;
        });
    }

    /** Random winding corridors with dead ends, and one route between any two cells. */
    public static Grid winding(Choices choices, int height, int width) {
        boolean[] dug = new boolean[height * width];
        int[] trail = new int[dug.length];
        int[] steps = new int[4];
        dug[0] = true;
        for (int depth = 1; depth > 0; ) {
            int cell = trail[depth - 1];
            int options = 0;
            for (int step : stepsFrom(cell, 2, height, width)) {
                if (!dug[cell + 2 * step]) {
                    steps[options++] = step;
                }
            }
            if (options == 0) {
                depth--;
            } else {
                int step = steps[choices.between(0, options - 1)];
                dug[cell + step] = true;
                dug[cell + 2 * step] = true;
                trail[depth++] = cell + 2 * step;
            }
        }
        return Grid.of(height, width, (row, column) -> dug[row * width + column] ? FLOOR : WALL);
    }

    /** Returns the cells that can be reached from one without crossing a wall, nearest first. */
    public static int[] byDistance(Grid grid, int start) {
        boolean[] seen = new boolean[grid.size()];
        int[] cells = new int[grid.size()];
        int count = 0;
        cells[count++] = start;
        seen[start] = true;
        for (int head = 0; head < count; head++) {
            for (int step : stepsFrom(cells[head], 1, grid.height(), grid.width())) {
                int next = cells[head] + step;
                if (!seen[next] && grid.at(next) != WALL) {
                    seen[next] = true;
                    cells[count++] = next;
                }
            }
        }
        return Arrays.copyOf(cells, count);
    }

    /** Returns, for each direction that has room for {@code reach} steps, what one step adds to a cell's number. */
    private static int[] stepsFrom(int cell, int reach, int height, int width) {
        int row = cell / width;
        int column = cell % width;
        int[] steps = new int[4];
        int count = 0;
        if (row >= reach) {
            steps[count++] = -width;
        }
        if (row + reach < height) {
            steps[count++] = width;
        }
        if (column >= reach) {
            steps[count++] = -1;
        }
        if (column + reach < width) {
            steps[count++] = 1;
        }
        return count == steps.length ? steps : Arrays.copyOf(steps, count);
    }
}
