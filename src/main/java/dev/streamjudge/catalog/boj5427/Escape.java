package dev.streamjudge.catalog.boj5427;

import static dev.streamjudge.catalog.boj5427.Building.FIRE;
import static dev.streamjudge.catalog.boj5427.Building.FLOOR;

import dev.streamjudge.catalog.support.Grid;
import dev.streamjudge.problem.code.Solver;
import java.util.Arrays;
import java.util.Optional;

/**
 * A shortest way out, by one breadth-first search for the fire and the runner together.
 *
 * <p>The fires are queued before the runner, so in every second they spread before he steps, and a cell goes to
 * whoever claims it first. Fire need not enter a cell that he claimed: wherever it went from there, he could be sooner.
 * So each cell is queued at most once, and the search ends when he is out or has no cell left in the queue. O(wh) time
 * and memory.
 */
@Solver
final class Escape {
    private static final String MOVES = "UDLR";

    // What a cell can hold besides the map's own values. ENTERED + i says that the runner came in by move i.
    private static final byte OUTSIDE = 3;
    private static final byte START = 4;
    private static final byte ENTERED = 5;

    private final int stride;
    private final int[] steps;
    private final byte[] cells;
    private final int[] queue;
    private int queued;

    private Escape(Grid grid) {
        stride = grid.width() + 2;
        steps = new int[] {-stride, stride, -1, 1};
        cells = new byte[stride * (grid.height() + 2)];
        queue = new int[grid.size()];
        Arrays.fill(cells, OUTSIDE);
        for (int row = 0; row < grid.height(); row++) {
            for (int column = 0; column < grid.width(); column++) {
                cells[cellAt(row, column)] = (byte) grid.at(row, column);
            }
        }
    }

    /** Returns the moves of a shortest escape as the letters U, D, L and R, if there is one. */
    static Optional<String> route(Building map) {
        Escape escape = new Escape(map.grid());
        escape.queueFires();
        escape.queueRunner(map);
        return escape.search();
    }

    /** Returns the route under the mistaken rule that the runner may enter a cell as it ignites. */
    static Optional<String> routeWinningTies(Building map) {
        Escape escape = new Escape(map.grid());
        escape.queueRunner(map);
        escape.queueFires();
        return escape.search();
    }

    /** Returns the route that he could take if the fire never spread. */
    static Optional<String> routePastStillFire(Building map) {
        Escape escape = new Escape(map.grid());
        escape.queueRunner(map);
        return escape.search();
    }

    private void queueFires() {
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] == FIRE) {
                queue[queued++] = cell;
            }
        }
    }

    private void queueRunner(Building map) {
        int start = cellAt(map.startRow(), map.startColumn());
        cells[start] = START;
        queue[queued++] = start;
    }

    private Optional<String> search() {
        int lastOfRunner = queued - 1;
        for (int head = 0; head <= lastOfRunner; head++) {
            int cell = queue[head];
            boolean burns = cells[cell] == FIRE;
            for (int move = 0; move < steps.length; move++) {
                int next = cell + steps[move];
                if (cells[next] == FLOOR) {
                    cells[next] = (byte) (burns ? FIRE : ENTERED + move);
                    lastOfRunner = burns ? lastOfRunner : queued;
                    queue[queued++] = next;
                } else if (cells[next] == OUTSIDE && !burns) {
                    return Optional.of(routeTo(cell) + MOVES.charAt(move));
                }
            }
        }
        return Optional.empty();
    }

    private String routeTo(int end) {
        StringBuilder backwards = new StringBuilder();
        for (int cell = end; cells[cell] != START; cell -= steps[cells[cell] - ENTERED]) {
            backwards.append(MOVES.charAt(cells[cell] - ENTERED));
        }
        return backwards.reverse().toString();
    }

    private int cellAt(int row, int column) {
        return (row + 1) * stride + column + 1;
    }
}
