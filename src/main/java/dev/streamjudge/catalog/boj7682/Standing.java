package dev.streamjudge.catalog.boj7682;

import dev.streamjudge.problem.code.Solver;

/**
 * How a game stops on a board, or why none can.
 *
 * <p>Turns alternate from X, so X has as many marks as O or one more, and that tells who moved last. Only that player
 * may have a line, and without a line the board must be full. This is also enough: two lines without a common cell take
 * six marks, as do three lines, so all the lines of a winner pass through one cell. Played last, after the
 * other marks in any order, it ends the game on this board and no sooner. O(1) time.
 */
@Solver
enum Standing {
    X_WON,
    O_WON,
    DRAWN,
    TOO_MANY_X,
    TOO_MANY_O,
    BOTH_HAVE_LINES,
    X_MOVED_AFTER_LOSING,
    O_MOVED_AFTER_LOSING,
    UNFINISHED;

    static Standing of(Board board) {
        int lead = board.xCount() - board.oCount();
        if (lead < 0) {
            return TOO_MANY_O;
        }
        if (lead > 1) {
            return TOO_MANY_X;
        }
        boolean xMovedLast = lead == 1;
        if (Board.hasLine(board.xs())) {
            if (Board.hasLine(board.os())) {
                return BOTH_HAVE_LINES;
            }
            return xMovedLast ? X_WON : O_MOVED_AFTER_LOSING;
        }
        if (Board.hasLine(board.os())) {
            return xMovedLast ? X_MOVED_AFTER_LOSING : O_WON;
        }
        return board.free() == 0 ? DRAWN : UNFINISHED;
    }

    boolean isFinal() {
        return this == X_WON || this == O_WON || this == DRAWN;
    }
}
