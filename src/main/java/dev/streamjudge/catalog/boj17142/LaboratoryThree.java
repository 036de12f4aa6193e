package dev.streamjudge.catalog.boj17142;

import dev.streamjudge.catalog.support.Grid;
import dev.streamjudge.catalog.support.Mazes;
import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.compare.Difference;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The viruses to activate so that a laboratory fills soonest. */
public final class LaboratoryThree extends BuiltInProblem<Lab> {
    private static final Description DESCRIPTION = new Description("boj-17142", "Laboratory 3", "연구소 3", """
            A square grid has empty cells (0), walls (1) and dormant viruses (2), of which you activate M.
            The infection moves one cell a second up, down, left and right, through anything but walls.
            How soon can it cover all the empty cells? It does not have to reach the other viruses.
            Input: "N M" (N 4..50, M 1..10), then N rows of N numbers, holding M to 10 viruses.
            Output: the fewest seconds, or -1 if no choice covers every empty cell.""", """
            4 2
            2 0 0 2
            1 1 1 0
            0 0 1 0
            2 0 1 2
            """);

    public LaboratoryThree() {
        super(DESCRIPTION, new Limits(250, 512), "7886542f5a8f88dd", Lab::read, LabGenerators::all);
    }

    @Override
    protected String answer(Lab input) {
        return Texts.line(Outbreak.quickest(input).answer());
    }

    @Override
    protected Optional<String> explain(Lab input, Difference difference) {
        String text = difference.found() == null ? "" : difference.found().strip();
        if (difference.expected() == null || text.equals(difference.expected()) || !text.matches("-?[0-9]{1,10}")) {
            return Optional.empty();
        }
        long found = Long.parseLong(text);
        Outbreak best = Outbreak.quickest(input);
        if (best.seconds() == 0) {
            return Optional.of("no cell is empty, so there is nothing to wait for");
        }
        if (best.seconds() == Outbreak.NEVER) {
            return Optional.of(whyNever(input));
        }
        for (Shortcut shortcut : Shortcut.values()) {
            if (found != best.seconds() && shortcut.answer(input) == found) {
                return Optional.of("that would be the answer " + shortcut.condition());
            }
        }
        int[] viruses = input.grid().cellsOf(Lab.VIRUS);
        String chosen = IntStream.range(0, viruses.length)
                .filter(i -> ((best.chosen() >> i) & 1) == 1)
                .mapToObj(i -> place(input.grid(), viruses[i]))
                .collect(Collectors.joining(", "));
        return Optional.of("a best choice is (row, column) " + chosen + ", which reaches the last empty cell in second "
                + best.seconds());
    }

    private static String whyNever(Lab lab) {
        Grid grid = lab.grid();
        BitSet seen = new BitSet();
        int areas = 0;
        for (int empty : grid.cellsOf(Lab.EMPTY)) {
            if (!seen.get(empty)) {
                int[] area = Mazes.byDistance(grid, empty);
                if (Arrays.stream(area).noneMatch(cell -> grid.at(cell) == Lab.VIRUS)) {
                    return "walls keep every virus from the empty cell at (row, column) " + place(grid, empty);
                }
                Arrays.stream(area).forEach(seen::set);
                areas++;
            }
        }
        return "walls split the empty cells into " + areas + " areas that each need an active virus, and M is "
                + lab.active();
    }

    private static String place(Grid grid, int cell) {
        return "(" + (cell / grid.width() + 1) + ", " + (cell % grid.width() + 1) + ")";
    }
}
