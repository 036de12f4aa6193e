package dev.streamjudge.catalog.boj17142;

import static dev.streamjudge.catalog.boj17142.Lab.EMPTY;
import static dev.streamjudge.catalog.boj17142.Lab.MAX_VIRUSES;
import static dev.streamjudge.catalog.boj17142.Lab.VIRUS;
import static dev.streamjudge.catalog.boj17142.Lab.WALL;

import dev.streamjudge.catalog.support.Grid;
import dev.streamjudge.problem.code.Solver;

/**
 * The best choice of viruses, from one search that serves all choices.
 *
 * <p>Of K viruses, D = K - M stay dormant. All K spread at once, each on its own, and every cell notes the set that has
 * reached it. If a new virus reaches an empty cell at time t, then any choice that leaves all the earlier ones dormant
 * needs at least t. A choice takes as long as the largest such bound among the subsets of its dormant set, which one
 * pass over all sets finds. A cell turns viruses away once it has D + 1: one of those is active in every choice, and is
 * no later anywhere beyond it. O((D + 1) N^2 + K 2^K) time, against C(K, M) N^2 for a search per choice.
 *
 * @param seconds when the last empty cell is reached, or {@link #NEVER}
 * @param chosen bit i is set if the i-th virus in reading order is active
 */
@Solver
record Outbreak(int seconds, int chosen) {
    static final int NEVER = Integer.MAX_VALUE;

    static Outbreak quickest(Lab lab) {
        Grid grid = lab.grid().framed(WALL);
        int[] viruses = grid.cellsOf(VIRUS);
        int dormant = viruses.length - lab.active();
        int[] needed = boundsByDormantSet(grid, viruses, dormant);
        int all = needed.length - 1;
        int best = (1 << dormant) - 1;
        for (int set = 0; set <= all; set++) {
            if (Integer.bitCount(set) <= dormant) {
                for (int rest = set; rest != 0; rest &= rest - 1) {
                    needed[set] = Math.max(needed[set], needed[set ^ Integer.lowestOneBit(rest)]);
                }
                if (Integer.bitCount(set) == dormant && needed[set] < needed[best]) {
                    best = set;
                }
            }
        }
        return new Outbreak(needed[best], all ^ best);
    }

    /** Returns the output: the seconds, or -1 for never. */
    int answer() {
        return seconds == NEVER ? -1 : seconds;
    }

    private static int[] boundsByDormantSet(Grid grid, int[] viruses, int dormant) {
        int all = (1 << viruses.length) - 1;
        int[] needed = new int[all + 1];
        // Walls and cells that take no more count as reached by all, so one test tells whether a virus may enter.
        int[] reached = new int[grid.size()];
        for (int cell = 0; cell < reached.length; cell++) {
            reached[cell] = grid.at(cell) == WALL ? all : 0;
        }
        // An entry is a cell's number above the bit of the virus that has just reached it.
        int[] queue = new int[grid.size() * (dormant + 1)];
        int queued = 0;
        for (int i = 0; i < viruses.length; i++) {
            reached[viruses[i]] = dormant == 0 ? all : 1 << i;
            queue[queued++] = (viruses[i] << MAX_VIRUSES) | (1 << i);
        }
        int[] steps = {-grid.width(), grid.width(), -1, 1};
        for (int head = 0, time = 1; head < queued; time++) {
            for (int end = queued; head < end; head++) {
                int cell = queue[head] >> MAX_VIRUSES;
                int virus = queue[head] & all;
                for (int step : steps) {
                    int next = cell + step;
                    int earlier = reached[next];
                    if ((earlier & virus) == 0) {
                        if (grid.at(next) == EMPTY) {
                            needed[earlier] = time;
                        }
                        reached[next] = Integer.bitCount(earlier) == dormant ? all : earlier | virus;
                        queue[queued++] = (next << MAX_VIRUSES) | virus;
                    }
                }
            }
        }
        for (int cell = 0; cell < reached.length; cell++) {
            if (grid.at(cell) == EMPTY) {
                needed[reached[cell]] = NEVER;
            }
        }
        return needed;
    }
}
