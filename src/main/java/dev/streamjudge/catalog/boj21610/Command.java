package dev.streamjudge.catalog.boj21610;

import dev.streamjudge.problem.code.Solver;

/**
 * One move of the clouds.
 *
 * @param direction 1 is left, and each further one lies an eighth of a turn clockwise
 */
@Solver
record Command(int direction, int distance) {
    static final int DIRECTIONS = 8;
    static final int MAX_DISTANCE = 50;

    private static final int[] DOWN = {0, -1, -1, -1, 0, 1, 1, 1};
    private static final int[] RIGHT = {-1, -1, 0, 1, 1, 1, 0, -1};

    int rowsDown() {
        return DOWN[direction - 1] * distance;
    }

    int columnsRight() {
        return RIGHT[direction - 1] * distance;
    }
}
