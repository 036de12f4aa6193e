package dev.streamjudge.catalog.boj7682;

import dev.streamjudge.io.Excerpts;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;

/** Puts a board's standing into words. */
final class Reasons {
    private Reasons() {}

    /** Gives a game that stops on the board, or the reason why there is none. */
    static String of(Board board) {
        String counts = "has " + board.xCount() + " X and " + board.oCount() + " O";
        String reason = switch (Standing.of(board)) {
            case X_WON -> "is a win for X" + game(board);
            case O_WON -> "is a win for O" + game(board);
            case DRAWN -> "is a draw" + game(board);
            case TOO_MANY_X -> counts + ", but taking turns puts X at most one ahead";
            case TOO_MANY_O -> counts + ", but O moves second and is never ahead";
            case BOTH_HAVE_LINES -> "has a line for each player, but play stops at the first line";
            case X_MOVED_AFTER_LOSING -> counts + ", so X moved last, but O's line had already ended the game";
            case O_MOVED_AFTER_LOSING -> counts + ", so O moved last, but X's line had already ended the game";
            case UNFINISHED -> "has no line and is not full, so the game would go on";
        };
        return Excerpts.quote(board.text()) + " " + reason;
    }

    private static String game(Board board) {
        List<Integer> xs = inPlayingOrder(board.xs());
        List<Integer> os = inPlayingOrder(board.os());
        StringJoiner moves = new StringJoiner(" ", " after the moves ", " (cells 1 to 9 in reading order)");
        for (int move = 0; move < xs.size() + os.size(); move++) {
            moves.add(move % 2 == 0 ? "X" + (xs.get(move / 2) + 1) : "O" + (os.get(move / 2) + 1));
        }
        return moves.toString();
    }

    /** Cells that lie on all of the player's lines come last. */
    private static List<Integer> inPlayingOrder(int cells) {
        return Board.cellsIn(cells)
                .boxed()
                .sorted(Comparator.comparing(cell -> !Board.hasLine(cells ^ (1 << cell))))
                .toList();
    }
}
