package dev.streamjudge.catalog.boj7682;

import dev.streamjudge.problem.code.Solver;
import dev.streamjudge.problem.generate.Alphabet;
import dev.streamjudge.problem.generate.Choices;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Marks on the nine cells, which are numbered from 0 in reading order.
 *
 * @param xs bit i is set if cell i holds an X
 * @param os likewise for O
 */
@Solver
record Board(int xs, int os) {
    static final int CELLS = 9;
    static final Alphabet MARKS = Alphabet.of(".XO");

    /** The rows, the columns and the diagonals. An octal digit is one row, the last digit the top one. */
    static final List<Integer> LINES = List.of(0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124);

    private static final boolean[] HAS_LINE = new boolean[1 << CELLS];

    static {
        for (int cells = 0; cells < HAS_LINE.length; cells++) {
            for (int line : LINES) {
                HAS_LINE[cells] |= (cells & line) == line;
            }
        }
    }

    static Board of(String text) {
        int xs = 0;
        int os = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            xs |= text.charAt(cell) == 'X' ? 1 << cell : 0;
            os |= text.charAt(cell) == 'O' ? 1 << cell : 0;
        }
        return new Board(xs, os);
    }

    static boolean hasLine(int cells) {
        return HAS_LINE[cells];
    }

    static IntStream cellsIn(int cells) {
        return IntStream.range(0, CELLS).filter(cell -> ((cells >> cell) & 1) == 1);
    }

    int xCount() {
        return Integer.bitCount(xs);
    }

    int oCount() {
        return Integer.bitCount(os);
    }

    int free() {
        return ((1 << CELLS) - 1) ^ xs ^ os;
    }

    /** Returns this board, or, while shrinking, one with fewer marks. */
    Board emptier(Choices choices) {
        int kept = cellsIn(xs | os).map(cell -> choices.upTo(0, 1) << cell).sum();
        return new Board(xs & kept, os & kept);
    }

    String text() {
        char[] marks = new char[CELLS];
        for (int cell = 0; cell < CELLS; cell++) {
            marks[cell] = MARKS.at(((xs >> cell) & 1) + 2 * ((os >> cell) & 1));
        }
        return new String(marks);
    }
}
