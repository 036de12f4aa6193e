package dev.streamjudge.catalog.boj20006;

import dev.streamjudge.problem.code.Solver;
import java.util.Comparator;
import java.util.List;

/**
 * A room that has been opened.
 *
 * @param number counted from 1 in the order of opening
 * @param players in the order of arrival
 */
@Solver
record Room(int number, int capacity, List<Player> players) {
    /** How far a player's level may be from the base. */
    static final int REACH = 10;

    int base() {
        return players.get(0).level();
    }

    boolean isFull() {
        return players.size() == capacity;
    }

    List<Player> byNickname() {
        return players.stream().sorted(Comparator.comparing(Player::nickname)).toList();
    }
}
