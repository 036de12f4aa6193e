package dev.streamjudge.catalog.boj7682;

import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.compare.Difference;
import java.util.Optional;

/** Whether a board can be the last position of a game of tic-tac-toe. */
public final class TicTacToe extends BuiltInProblem<Boards> {
    private static final String VALID = "valid";
    private static final String INVALID = "invalid";

    private static final Description DESCRIPTION =
            new Description("boj-7682", "Tic-Tac-Toe", "틱택토", """
            X and O take turns on a 3 x 3 board, X first, until one has three in a line or the board is
            full. Tell which of the given boards can be a game's last position.
            Input: boards of 9 characters (X, O, or . for a free cell) in reading order, one a line,
            followed by the line "end".
            Output: "valid" or "invalid", one line a board.""", "OO.XXX...\nX...O....\nOOOXX.XX.\nend\n");

    public TicTacToe() {
        super(DESCRIPTION, new Limits(1000, 128), "c00769bd6ac387e9", Boards::read, BoardGenerators::all);
    }

    @Override
    protected String answer(Boards input) {
        return Texts.lines(input.boards().stream()
                .map(board -> Standing.of(board).isFinal() ? VALID : INVALID)
                .toList());
    }

    @Override
    protected Optional<String> explain(Boards input, Difference difference) {
        if (difference.expected() == null) {
            return Optional.of("each board gets one line, and \"end\" gets none");
        }
        String opposite = difference.expected().equals(VALID) ? INVALID : VALID;
        if (difference.found() == null || !difference.found().strip().equalsIgnoreCase(opposite)) {
            return Optional.empty();
        }
        return Optional.of(Reasons.of(input.boards().get(difference.line() - 1)));
    }
}
