package dev.streamjudge.catalog.boj7682;

import static dev.streamjudge.catalog.boj7682.Board.CELLS;
import static dev.streamjudge.catalog.boj7682.Board.LINES;
import static dev.streamjudge.problem.generate.Generator.once;
import static dev.streamjudge.problem.generate.Generator.times;

import dev.streamjudge.problem.generate.Choices;
import dev.streamjudge.problem.generate.Generator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The suite. The tests named {@code every-} hold all boards between them, so the others are there to name a fault and
 * to catch state carried between boards.
 *
 * <p>No bound on the number of boards is stated, so a program that tries every order of a board's marks must not be
 * refused. That is slow only on the 2,016 late boards, which are therefore shared out over several tests.
 */
final class BoardGenerators {
    private static final List<Board> EVERY_BOARD = IntStream.range(0, 1 << (2 * CELLS))
            .filter(bits -> ((bits >> CELLS) & bits) == 0)
            .mapToObj(bits -> new Board(bits % (1 << CELLS), bits >> CELLS))
            .toList();

    private static final int LATE_MARKS = 7;
    private static final int LATE_SHARES = 16;

    private BoardGenerators() {}

    static List<Generator<Boards>> all() {
        return Generator.all(
                once("empty-board", c -> new Boards(List.of(new Board(0, 0)))),
                once("one-kind-of-mark", c -> sample(c, 30, board -> board.xs() == 0 || board.os() == 0)),
                once("nine-alike", c -> new Boards(List.of(Board.of("X".repeat(CELLS)), Board.of("O".repeat(CELLS))))),
                eachStanding("one-", 1),
                eachStanding("many-", 20),
                IntStream.range(0, LINES.size())
                        .mapToObj(i -> new Generator<Boards>("line-" + (i + 1), c -> wonOn(c, LINES.get(i))))
                        .toList(),
                once("two-lines-at-once", c -> sample(c, 22, board -> isFinal(board) && linesIn(board.xs()) == 2)),
                once("two-lines-apart", c -> sample(c, 48, BoardGenerators::hasParallelLines)),
                once("quickest-wins", c -> sample(c, 120, board -> isFinal(board) && board.xCount() == 3)),
                once("line-of-free-cells", c -> sample(c, 200, board -> inTurn(board) && Board.hasLine(board.free()))),
                once("full-out-of-turn", c -> sample(c, 386, board -> board.free() == 0 && !inTurn(board))),
                once("players-swapped", c -> afterFinal(c, board -> Stream.of(new Board(board.os(), board.xs())))),
                once("same-board-again", c -> afterFinal(c, board -> Stream.of(board, board))),
                once("same-marks-elsewhere", c -> afterFinal(c, board -> Stream.of(rearranged(c, board)))),
                times(2, "one-cell-changed", c -> afterFinal(c, BoardGenerators::oneCellChanged)),
                times(2, "games-move-by-move", BoardGenerators::games),
                times(3, "in-turn", c -> sample(c, 100, BoardGenerators::inTurn)),
                times(2, "random", c -> sample(c, 200, board -> true)),
                IntStream.range(0, LATE_SHARES)
                        .mapToObj(i -> new Generator<Boards>("every-late-board-" + (i + 1), c -> lateShare(c, i)))
                        .toList(),
                once("every-other-board", c -> sample(c, EVERY_BOARD.size(), board -> !isLate(board))));
    }

    /** Deals the late boards out like cards, so that each share has as many of each kind. */
    private static Boards lateShare(Choices c, int share) {
        List<Board> late = EVERY_BOARD.stream()
                .filter(BoardGenerators::isLate)
                .sorted(Comparator.comparing(Standing::of).thenComparingInt(BoardGenerators::marksOn))
                .toList();
        List<Board> boards = c.shuffled(IntStream.iterate(share, i -> i < late.size(), i -> i + LATE_SHARES)
                .mapToObj(late::get)
                .toList());
        return new Boards(boards.subList(0, c.upTo(1, boards.size())));
    }

    private static List<Generator<Boards>> eachStanding(String prefix, int count) {
        return Arrays.stream(Standing.values())
                .map(standing -> new Generator<Boards>(
                        prefix + standing.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                        c -> sample(c, count, board -> Standing.of(board) == standing && isNearlyInTurn(board))))
                .toList();
    }

    /** Different boards of a kind, in random order: {@code count} of them, or all if there are fewer. */
    private static Boards sample(Choices c, int count, Predicate<Board> kind) {
        List<Board> boards = c.shuffled(EVERY_BOARD.stream().filter(kind).toList());
        return new Boards(boards.subList(0, c.upTo(1, Math.min(count, boards.size()))));
    }

    private static Boards wonOn(Choices c, int line) {
        return sample(c, 30, board -> isFinal(board) && ((board.xs() & line) == line || (board.os() & line) == line));
    }

    /** Final boards, each followed by its look-alikes. */
    private static Boards afterFinal(Choices c, Function<Board, Stream<Board>> alike) {
        return new Boards(sample(c, 15, BoardGenerators::isFinal).boards().stream()
                .flatMap(board -> Stream.concat(Stream.of(board), alike.apply(board)))
                .toList());
    }

    private static Board rearranged(Choices c, Board board) {
        return Board.of(String.join("", c.shuffled(List.of(board.text().split("", CELLS)))));
    }

    private static Stream<Board> oneCellChanged(Board board) {
        return IntStream.range(0, CELLS)
                .mapToObj(cell -> 1 << cell)
                .flatMap(bit -> Stream.of(
                        new Board(board.xs() ^ bit, board.os() & ~bit),
                        new Board(board.xs() & ~bit, board.os() ^ bit)));
    }

    /** Every position of some games in which the players go on until the board is full. */
    private static Boards games(Choices c) {
        List<Board> boards = new ArrayList<>();
        for (int left = c.upTo(1, 8); left > 0; left--) {
            Board board = new Board(0, 0);
            for (int cell : c.shuffled(Board.cellsIn(board.free()).boxed().toList())) {
                board = board.xCount() == board.oCount()
                        ? new Board(board.xs() | (1 << cell), board.os())
                        : new Board(board.xs(), board.os() | (1 << cell));
                boards.add(board);
            }
        }
        return new Boards(boards);
    }

    private static boolean isFinal(Board board) {
        return Standing.of(board).isFinal();
    }

    private static boolean inTurn(Board board) {
        return board.xCount() == board.oCount() || board.xCount() == board.oCount() + 1;
    }

    private static boolean isLate(Board board) {
        return inTurn(board) && marksOn(board) >= LATE_MARKS;
    }

    private static int marksOn(Board board) {
        return board.xCount() + board.oCount();
    }

    /** Counts that are wrong by just one mark are the ones that a careless check lets through. */
    private static boolean isNearlyInTurn(Board board) {
        return board.xCount() >= board.oCount() - 1 && board.xCount() <= board.oCount() + 2;
    }

    private static boolean hasParallelLines(Board board) {
        return board.xCount() == 6
                && LINES.stream().anyMatch(line -> (board.xs() & line) == line && Board.hasLine(board.xs() ^ line));
    }

    private static long linesIn(int cells) {
        return LINES.stream().filter(line -> (cells & line) == line).count();
    }
}
