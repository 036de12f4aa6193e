package dev.streamjudge.catalog.boj17142;

import static dev.streamjudge.catalog.boj17142.Lab.EMPTY;
import static dev.streamjudge.catalog.boj17142.Lab.VIRUS;
import static dev.streamjudge.catalog.boj17142.Lab.WALL;
import static dev.streamjudge.catalog.boj17142.Outbreak.NEVER;

import dev.streamjudge.catalog.support.Grid;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** Tempting but wrong treatments of dormant viruses, for choosing tests and for recognising wrong answers. */
enum Shortcut {
    WAITED_FOR("if dormant viruses had to be reached too, but only empty cells count"),
    BLOCKING("if dormant viruses were walls, but the spread passes through them"),
    FREE("if entering a dormant virus took no time, but it takes a second like any step");

    private final String condition;

    Shortcut(String condition) {
        this.condition = condition;
    }

    /** Completes "that would be the answer". */
    String condition() {
        return condition;
    }

    /** Returns what a program with this fault prints. It searches once per choice, as they do. */
    int answer(Lab lab) {
        Grid grid = lab.grid().framed(WALL);
        int[] viruses = grid.cellsOf(VIRUS);
        int best = NEVER;
        for (int chosen = 0; chosen < 1 << viruses.length; chosen++) {
            if (Integer.bitCount(chosen) == lab.active()) {
                best = Math.min(best, seconds(grid, viruses, chosen));
            }
        }
        return best == NEVER ? -1 : best;
    }

    private int seconds(Grid grid, int[] viruses, int chosen) {
        int[] times = new int[grid.size()];
        Arrays.fill(times, NEVER);
        Deque<Integer> queue = new ArrayDeque<>();
        for (int i = 0; i < viruses.length; i++) {
            if (((chosen >> i) & 1) == 1) {
                times[viruses[i]] = 0;
                queue.add(viruses[i]);
            }
        }
        int[] steps = {-grid.width(), grid.width(), -1, 1};
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            for (int step : steps) {
                int next = cell + step;
                boolean virus = grid.at(next) == VIRUS;
                if (times[next] != NEVER || grid.at(next) == WALL || (virus && this == BLOCKING)) {
                    continue;
                }
                if (virus && this == FREE) {
                    times[next] = times[cell];
                    queue.addFirst(next);
                } else {
                    times[next] = times[cell] + 1;
                    queue.addLast(next);
                }
            }
        }
        int last = 0;
        for (int cell = 0; cell < times.length; cell++) {
            if (grid.at(cell) == EMPTY || (grid.at(cell) == VIRUS && this == WAITED_FOR)) {
                last = Math.max(last, times[cell]);
            }
        }
        return last;
    }
}
