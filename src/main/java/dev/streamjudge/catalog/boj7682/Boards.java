package dev.streamjudge.catalog.boj7682;

import static dev.streamjudge.catalog.boj7682.Board.CELLS;
import static dev.streamjudge.catalog.boj7682.Board.MARKS;

import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.code.Input;
import dev.streamjudge.problem.code.InputReader;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.generate.Choices;
import java.util.ArrayList;
import java.util.List;

/** An input: any number of boards, even none. */
record Boards(List<Board> boards) implements Input<Boards> {
    private static final String END = "end";

    static Boards read(InputReader in) throws InvalidInputException {
        List<Board> boards = new ArrayList<>();
        while (!in.skip(END)) {
            if (!in.hasNext()) {
                throw in.invalid("the input ends before the line \"" + END + "\"");
            }
            boards.add(Board.of(in.nextWord("board", boards.size() + 1, MARKS, CELLS, CELLS)));
        }
        return new Boards(boards);
    }

    @Override
    public String write() {
        return Texts.lines(boards.stream().map(Board::text).toList()) + END + "\n";
    }

    /** Keeps a board, as the original judge may never have asked a program to cope with none. */
    @Override
    public Boards redraw(Choices choices) {
        return new Boards(choices.some(boards, 1).stream()
                .map(board -> board.emptier(choices))
                .toList());
    }
}
