package dev.streamjudge.catalog.boj21610;

import dev.streamjudge.problem.code.Solver;
import java.util.Arrays;

/**
 * Where the water came from and where it went, by direct simulation.
 *
 * <p>A dry border around the grid spares the diagonal neighbours any bounds check, and a cell notes the last command
 * that rained on it, so nothing is searched or cleared. The diagonal gains can be added in place: they go only to cells
 * that the rain has already made wet, and so change no other cell's count. O(M N^2) time and O(N^2) memory.
 */
@Solver
record WaterBalance(int atStart, int rained, int copied, int evaporated) {
    private static final int PER_CLOUD = 2;

    int total() {
        return atStart + rained + copied - evaporated;
    }

    static WaterBalance after(Spell spell) {
        int side = spell.side();
        int stride = side + 2;
        int[] water = new int[stride * stride];
        Arrays.setAll(water, spell.water().framed(0)::at);
        int atStart = Arrays.stream(water).sum();
        int[] lastRain = new int[water.length];
        int[] clouds = Arrays.copyOf(
                new int[] {(side - 1) * stride + 1, (side - 1) * stride + 2, side * stride + 1, side * stride + 2},
                side * side);
        int cloudCount = 4;
        int rained = 0;
        int copied = 0;
        int evaporated = 0;
        for (int turn = 1; turn <= spell.commands().size(); turn++) {
            Command command = spell.commands().get(turn - 1);
            int down = Math.floorMod(command.rowsDown(), side);
            int right = Math.floorMod(command.columnsRight(), side);
            for (int i = 0; i < cloudCount; i++) {
                int row = clouds[i] / stride + down;
                int column = clouds[i] % stride + right;
                int cell = (row > side ? row - side : row) * stride + (column > side ? column - side : column);
                clouds[i] = cell;
                water[cell]++;
                lastRain[cell] = turn;
            }
            rained += cloudCount;
            for (int i = 0; i < cloudCount; i++) {
                int gain = wetBeside(water, clouds[i] - stride) + wetBeside(water, clouds[i] + stride);
                water[clouds[i]] += gain;
                copied += gain;
            }
            cloudCount = 0;
            for (int cell = 0; cell < water.length; cell++) {
                if (water[cell] >= PER_CLOUD && lastRain[cell] != turn) {
                    water[cell] -= PER_CLOUD;
                    clouds[cloudCount++] = cell;
                }
            }
            evaporated += PER_CLOUD * cloudCount;
        }
        return new WaterBalance(atStart, rained, copied, evaporated);
    }

    /** Counts the wet cells directly left and right of one. */
    private static int wetBeside(int[] water, int cell) {
        return Integer.signum(water[cell - 1]) + Integer.signum(water[cell + 1]);
    }
}
