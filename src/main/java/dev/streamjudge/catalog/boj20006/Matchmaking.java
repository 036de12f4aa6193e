package dev.streamjudge.catalog.boj20006;

import static dev.streamjudge.catalog.boj20006.Arrivals.MAX_LEVEL;
import static dev.streamjudge.catalog.boj20006.Room.REACH;

import dev.streamjudge.problem.code.Solver;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Seats the players one by one.
 *
 * <p>A room opens only if no waiting room is within reach, so each base level has at most one waiting room. A table of
 * these by level leaves 21 places to look at for a player, however many rooms there are: O(p) time and memory, before
 * the nicknames are sorted.
 */
@Solver
final class Matchmaking {
    private Matchmaking() {}

    /** Returns the rooms in the order of opening. */
    static List<Room> rooms(Arrivals arrivals) {
        List<Room> rooms = new ArrayList<>();
        @Nullable Room[] waiting = new Room[MAX_LEVEL + 1];
        for (Player player : arrivals.players()) {
            Room room = oldestInReach(waiting, player.level());
            if (room == null) {
                room = new Room(rooms.size() + 1, arrivals.capacity(), new ArrayList<>());
                rooms.add(room);
            }
            room.players().add(player);
            waiting[room.base()] = room.isFull() ? null : room;
        }
        return rooms;
    }

    private static @Nullable Room oldestInReach(@Nullable Room[] waiting, int level) {
        Room oldest = null;
        for (int base = Math.max(1, level - REACH); base <= Math.min(MAX_LEVEL, level + REACH); base++) {
            Room room = waiting[base];
            if (room != null && (oldest == null || room.number() < oldest.number())) {
                oldest = room;
            }
        }
        return oldest;
    }
}
