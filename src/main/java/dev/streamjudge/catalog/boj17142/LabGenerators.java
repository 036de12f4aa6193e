package dev.streamjudge.catalog.boj17142;

import static dev.streamjudge.catalog.boj17142.Lab.EMPTY;
import static dev.streamjudge.catalog.boj17142.Lab.MAX_SIDE;
import static dev.streamjudge.catalog.boj17142.Lab.MAX_VIRUSES;
import static dev.streamjudge.catalog.boj17142.Lab.MIN_SIDE;
import static dev.streamjudge.catalog.boj17142.Lab.VIRUS;
import static dev.streamjudge.catalog.boj17142.Lab.WALL;
import static dev.streamjudge.problem.generate.Generator.once;
import static dev.streamjudge.problem.generate.Generator.times;

import dev.streamjudge.catalog.support.Grid;
import dev.streamjudge.catalog.support.Mazes;
import dev.streamjudge.problem.generate.Alphabet;
import dev.streamjudge.problem.generate.Choices;
import dev.streamjudge.problem.generate.Generator;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The suite. Random walls nearly always cut off a cell and give -1, so most shapes keep the floor connected. */
final class LabGenerators {
    private static final Alphabet PICTURE = Alphabet.of(".#V");
    private static final int CANDIDATES = 12;

    /** Five corridors with two viruses each, of which the lower one is nearer to the empty cell. */
    private static final String PAIRS = "V#V#V#V#V/V#V#V#V#V/.#.#.#.#." + "/#########".repeat(6);

    private LabGenerators() {}

    static List<Generator<Lab>> all() {
        return Generator.all(traps(), randomLabs(), largestLabs());
    }

    private static List<Generator<Lab>> traps() {
        return Generator.all(
                drawn("one-virus-in-walls", 1, "####/#V##/####/####"),
                drawn("nothing-to-fill", 2, "VVVV/###V/VVVV/V###"),
                drawn("nothing-to-fill-apart", 1, "V#V#/#V#V/V#V#/####"),
                drawn("one-empty-cell", 1, "VVVV/###V/.VVV/####"),
                drawn("no-walls", 1, "V.../..../..../...."),
                drawn("all-ten-active", 10, "VVVV/VVVV/VV../...."),
                drawn("only-a-diagonal-gap", 2, "V..V/..../...#/..#."),
                drawn("edges-do-not-wrap", 1, "V.#./..#./###./...."),
                drawn("more-rooms-than-active", 2, "V.#V/..#./####/.V.."),
                drawn("one-active-in-each-room", 3, "VV#V./V.#../#####/VV.../....."),
                drawn("dormant-walled-off", 1, "V.../..../..##/..#V"),
                drawn("dormant-reached-last", 1, "..V../##.##/##V##/##V##/##V##"),
                drawn("dormant-reached-with-last-empty", 1, "V.V./##.#/####/####"),
                drawn("dormant-in-the-doorway", 1, "V..../##V##/...../....#/....."),
                drawn("row-of-dormant-to-cross", 1, ".VVVV/####V/#VVVV/#V###/#...#"),
                drawn("ten-in-a-row-to-cross", 1, ".VVVV/####V/#VVVV/#V###/#.###"),
                drawn("best-single-is-in-no-best-pair", 2, "..V../####./..V../.####/V..##"),
                drawn("spare-active-has-no-use", 3, "V#V#/####/V.../###."),
                once("first-cell-cut-off", c -> cornerCutOff(c, c.upTo(MIN_SIDE, 5), 0, 2)),
                once("only-the-first-choice-works", c -> oneChoiceWorks(List.of(0, 1, 2, 3, 4))),
                once("only-the-last-choice-works", c -> oneChoiceWorks(List.of(5, 6, 7, 8, 9))),
                once("only-every-second-virus-works", c -> oneChoiceWorks(List.of(0, 2, 4, 6, 8))),
                once("only-a-choice-with-both-ends-works", c -> oneChoiceWorks(List.of(0, 1, 5, 8, 9))),
                once(
                        "first-choice-a-second-quicker",
                        c -> new Lab(picture(PAIRS).turned(1), 5)),
                once("last-choice-a-second-quicker", c -> new Lab(picture(PAIRS), 5)));
    }

    private static List<Generator<Lab>> randomLabs() {
        return Generator.all(
                times(6, "tiny", c -> telling(c, c.between(4, 5), c.between(1, 2))),
                times(8, "small", c -> telling(c, c.between(6, 8), c.between(1, 3))),
                times(2, "any-walls", c -> anyCount(c, scattered(c, c.upTo(MIN_SIDE, 7), 20))),
                IntStream.rangeClosed(1, MAX_VIRUSES)
                        .mapToObj(active -> new Generator<Lab>(
                                "ten-viruses-" + active + "-active",
                                c -> reachable(c, scattered(c, c.upTo(MIN_SIDE, 16), 30), MAX_VIRUSES, active)))
                        .toList(),
                times(3, "maze", c -> anyCount(c, maze(c, c.upTo(MIN_SIDE, c.between(11, 25))))));
    }

    private static List<Generator<Lab>> largestLabs() {
        return Generator.all(
                once("largest-most-choices", c -> withViruses(c, scattered(c, largest(c), 0), MAX_VIRUSES, 5)),
                once("largest-most-orderings", c -> withViruses(c, scattered(c, largest(c), 0), MAX_VIRUSES, 10)),
                once("largest-scattered-walls", c -> reachable(c, scattered(c, largest(c), 25), MAX_VIRUSES, 7)),
                once("largest-maze", c -> withViruses(c, maze(c, largest(c)), MAX_VIRUSES, 4)),
                once("largest-longest-route", c -> corridor(largest(c), 1, 1)),
                once("largest-long-route-many-choices", c -> corridor(largest(c), MAX_VIRUSES, 5)),
                once("largest-last-cell-cut-off", c -> cornerCutOff(c, largest(c), 3, 6)),
                once("largest-widest-front", c -> spreadOut(largest(c))),
                once("largest-nothing-to-fill", c -> nothingToFill(c, largest(c))));
    }

    private static List<Generator<Lab>> drawn(String name, int active, String rows) {
        return once(name, c -> new Lab(picture(rows).turned(c.between(0, 7)), active));
    }

    private static Grid picture(String rows) {
        return Grid.of(List.of(rows.split("/", -1)), PICTURE);
    }

    private static int largest(Choices c) {
        return c.upTo(MIN_SIDE, MAX_SIDE);
    }

    /** Ten separate viruses in two rows. The needed ones, counted in reading order, each have an empty cell. */
    private static Lab oneChoiceWorks(List<Integer> needed) {
        Grid grid = picture("V#V#V#V#V/#########/#########/V#V#V#V#V" + "/#########".repeat(5));
        int[] viruses = grid.cellsOf(VIRUS);
        return new Lab(
                grid.with(
                        EMPTY,
                        needed.stream().mapToInt(i -> viruses[i] + grid.width()).toArray()),
                needed.size());
    }

    /** The candidate on which the most shortcuts go wrong. */
    private static Lab telling(Choices c, int wantedSide, int active) {
        int side = c.upTo(MIN_SIDE, wantedSide);
        Lab best = crowded(c, side, active);
        long bestScore = shortcutsRefuted(best);
        for (int i = 1; i < CANDIDATES && bestScore < Shortcut.values().length; i++) {
            Lab candidate = crowded(c, side, active);
            long score = shortcutsRefuted(candidate);
            if (score > bestScore) {
                best = candidate;
                bestScore = score;
            }
        }
        return best;
    }

    private static Lab crowded(Choices c, int side, int active) {
        return reachable(c, scattered(c, side, 30), c.between(active + 2, MAX_VIRUSES), active);
    }

    private static long shortcutsRefuted(Lab lab) {
        int right = Outbreak.quickest(lab).answer();
        return Arrays.stream(Shortcut.values())
                .filter(shortcut -> shortcut.answer(lab) != right)
                .count();
    }

    private static Grid scattered(Choices c, int side, int wallPercent) {
        return Grid.of(side, side, (row, column) -> c.between(1, 100) <= wallPercent ? WALL : EMPTY);
    }

    private static Grid maze(Choices c, int side) {
        return Mazes.winding(c, side, side).turned(c.between(0, 7));
    }

    private static Lab anyCount(Choices c, Grid grid) {
        int viruses = c.between(3, MAX_VIRUSES);
        return withViruses(c, grid, viruses, c.between(2, viruses - 1));
    }

    /** Puts viruses in empty cells, as many as there is room for. */
    private static Lab withViruses(Choices c, Grid grid, int viruses, int active) {
        return Lab.fitted(grid.with(VIRUS, sample(c, grid.cellsOf(EMPTY), viruses)), active);
    }

    /** Walls up all but the largest area, so that every choice works. */
    private static Lab reachable(Choices c, Grid grid, int viruses, int active) {
        BitSet seen = new BitSet();
        int[] largest = {};
        for (int empty : grid.cellsOf(EMPTY)) {
            if (!seen.get(empty)) {
                int[] area = Mazes.byDistance(grid, empty);
                Arrays.stream(area).forEach(seen::set);
                largest = area.length > largest.length ? area : largest;
            }
        }
        return withViruses(c, grid.with(WALL, grid.cellsOf(EMPTY)).with(EMPTY, largest), viruses, active);
    }

    /** The viruses are at one end of a corridor through two thirds of the cells. */
    private static Lab corridor(int side, int viruses, int active) {
        Grid grid = Mazes.stairs(side, side);
        int[] cells = Mazes.byDistance(grid, 0);
        return Lab.fitted(grid.with(VIRUS, Arrays.stream(cells).limit(viruses).toArray()), active);
    }

    /** Walls part one empty cell from open floor: the first cell, before the grid is turned. */
    private static Lab cornerCutOff(Choices c, int side, int symmetry, int active) {
        Lab lab = withViruses(c, scattered(c, side, 0).with(WALL, 0, 1, side), MAX_VIRUSES, active);
        return new Lab(lab.grid().with(EMPTY, 0).turned(symmetry), active);
    }

    /** Nine active viruses as far apart as can be, which puts the most cells in a queue at once. */
    private static Lab spreadOut(int side) {
        int[] cells = IntStream.range(0, 9)
                .map(i -> (i / 3 * 2 + 1) * side / 6 * side + (i % 3 * 2 + 1) * side / 6)
                .toArray();
        return new Lab(Grid.of(side, side, (row, column) -> EMPTY).with(VIRUS, cells), cells.length);
    }

    private static Lab nothingToFill(Choices c, int side) {
        int[] cells = IntStream.range(0, side * side).toArray();
        return new Lab(scattered(c, side, 100).with(VIRUS, sample(c, cells, MAX_VIRUSES)), 5);
    }

    private static int[] sample(Choices c, int[] cells, int count) {
        return c.shuffled(Arrays.stream(cells).boxed().toList()).stream()
                .limit(count)
                .mapToInt(Integer::intValue)
                .toArray();
    }
}
