package dev.streamjudge.catalog.boj5427;

import static dev.streamjudge.catalog.boj5427.Building.FIRE;
import static dev.streamjudge.catalog.boj5427.Building.FLOOR;
import static dev.streamjudge.catalog.boj5427.Building.WALL;

import dev.streamjudge.catalog.support.Grid;
import dev.streamjudge.catalog.support.Mazes;
import dev.streamjudge.problem.generate.Choices;
import java.util.List;

/** Single maps for the generators. Sides include the outer wall, where there is one. */
final class Layouts {
    private Layouts() {}

    /** A map from its rows, with a slash between them. */
    static Building drawn(String rows) {
        return Building.of(Grid.of(List.of(rows.split("/", -1)), Building.SYMBOLS));
    }

    static Building turned(Building map, int symmetry) {
        return Building.of(map.picture().turned(symmetry));
    }

    /** Scattered walls and fires. The runner is off the edge where there is room, as the edge always gives 1. */
    static Building scattered(Choices c, int height, int width, int wallPercent, int fires) {
        Grid grid = Grid.of(height, width, (row, column) -> c.between(1, 100) <= wallPercent ? WALL : FLOOR);
        return Building.at(
                grid.with(FIRE, c.numbers(fires, 0, grid.size() - 1)), inner(c, height) * width + inner(c, width));
    }

    /** Puts a wall with some doors around a map. */
    static Building walled(Choices c, Building inside, int doors) {
        Grid grid = inside.picture().framed(WALL);
        for (int door = 0; door < doors; door++) {
            boolean level = c.oneIn(2);
            int row = level ? c.between(0, 1) * (grid.height() - 1) : inner(c, grid.height());
            int column = level ? inner(c, grid.width()) : c.between(0, 1) * (grid.width() - 1);
            grid = grid.with(FLOOR, row * grid.width() + column);
        }
        return Building.of(grid);
    }

    /** The runner in the middle of a map that is otherwise all alike. */
    static Building uniform(int height, int width, int value) {
        return Building.at(Grid.of(height, width, (row, column) -> value), height / 2 * width + width / 2);
    }

    /**
     * Walls in a maze, opens a door at its first cell, and puts the runner as far from it as can be.
     *
     * @param chased whether he starts one cell nearer, with fire at his heels
     */
    static Building farFromDoor(Grid maze, boolean chased) {
        Grid grid = maze.framed(WALL).with(FLOOR, 1);
        int[] cells = Mazes.byDistance(grid, 1);
        int last = cells.length - 1;
        return chased ? Building.at(grid.with(FIRE, cells[last]), cells[last - 1]) : Building.at(grid, cells[last]);
    }

    /**
     * The runner and a fire come down mirrored mazes to the one door, which lies between them.
     *
     * @param wins whether he is there one second before the fire, or else in the same second
     */
    static Building race(Grid maze, boolean wins) {
        int middle = maze.width();
        Grid grid = Grid.of(maze.height(), 2 * middle + 1, (row, column) -> {
                    if (column == middle) {
                        return row == 0 ? FLOOR : WALL;
                    }
                    return maze.at(row, Math.abs(column - middle) - 1);
                })
                .framed(WALL)
                .with(FLOOR, middle + 1);
        int[] cells = Mazes.byDistance(maze, 0);
        int far = cells[cells.length - 1];
        int inFront = (far / middle + 1) * grid.width() + middle + 1;
        int aside = far % middle + 1;
        int start = inFront - aside;
        if (wins) {
            // Every open neighbour of the farthest cell is one step nearer.
            start = Mazes.byDistance(grid, start)[1];
        }
        return Building.at(grid.with(FIRE, inFront + aside), start);
    }

    /** An empty hall with the runner in the corner opposite its door, and perhaps fire in the corner behind him. */
    static Building hall(int height, int width, boolean chased) {
        return farFromDoor(Grid.of(height - 2, width - 2, (row, column) -> FLOOR), chased);
    }

    /** Fire fills the map, but for one corridor with walls at its sides and a door at its end. */
    static Building tunnel(int height, int width) {
        int middle = height / 2;
        Grid grid = Grid.of(height, width, (row, column) -> switch (Math.abs(row - middle)) {
            case 0 -> column == 0 ? FIRE : FLOOR;
            case 1 -> WALL;
            default -> FIRE;
        });
        return Building.at(grid, middle * width + 1);
    }

    /** A tunnel whose wall burns beside the door, so that one of its many fires shuts the runner in. */
    static Building breachedTunnel(int height, int width) {
        Building tunnel = tunnel(height, width);
        return new Building(tunnel.grid().with(FIRE, (tunnel.startRow() + 2) * width - 1), tunnel.start());
    }

    /** Open floor below a row of fires. Spread one after another, each is the nearest so far to much of the floor. */
    static Building wallOfFire(int height, int width) {
        return Building.at(
                Grid.of(height, width, (row, column) -> row == 0 ? FIRE : FLOOR), height / 2 * width + width / 2);
    }

    private static int inner(Choices c, int side) {
        return side > 2 ? c.between(1, side - 2) : c.between(0, side - 1);
    }
}
