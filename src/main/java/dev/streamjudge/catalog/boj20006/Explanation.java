package dev.streamjudge.catalog.boj20006;

import static dev.streamjudge.catalog.boj20006.Room.REACH;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.problem.compare.Difference;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says which rule decides the first wrong line of an output. All lines before it are right, so its room is known. */
final class Explanation {
    private record Seat(Player player, Room room) {}

    private final List<Room> rooms;

    Explanation(Arrivals arrivals) {
        this.rooms = Matchmaking.rooms(arrivals);
    }

    Optional<String> of(Difference difference) {
        Seat found = seatOf(difference.found());
        int header = 1;
        Room previous = null;
        for (Room room : rooms) {
            int offset = difference.line() - header;
            if (offset == 0) {
                return Optional.of(found == null || previous == null ? state(room) : surplus(found, previous));
            }
            if (offset <= room.players().size()) {
                return wrongPlayer(new Seat(room.byNickname().get(offset - 1), room), found);
            }
            header += 1 + room.players().size();
            previous = room;
        }
        return Optional.of(
                found == null || previous == null
                        ? "room " + rooms.size() + " is the last that is opened"
                        : surplus(found, previous));
    }

    private @Nullable Seat seatOf(@Nullable String line) {
        String stripped = line == null ? "" : line.strip();
        return rooms.stream()
                .flatMap(room -> room.players().stream().map(player -> new Seat(player, room)))
                .filter(seat -> seat.player().line().equals(stripped))
                .findFirst()
                .orElse(null);
    }

    private static Optional<String> wrongPlayer(Seat expected, @Nullable Seat found) {
        if (found == null) {
            return Optional.of(belongs(expected));
        }
        int order = found.player().nickname().compareTo(expected.player().nickname());
        if (order == 0) {
            return Optional.empty();
        }
        // In a sorted list, an earlier nickname is one too many and a later one means that somebody is missing.
        if (order < 0) {
            return Optional.of(surplus(found, expected.room()));
        }
        return Optional.of(
                found.room().number() == expected.room().number()
                        ? "a room is listed by nickname, and " + name(expected) + " comes before " + name(found)
                        : belongs(expected));
    }

    private static String state(Room room) {
        return "room " + room.number() + " ends with " + room.players().size() + " of " + room.capacity()
                + " seats taken, so it " + (room.isFull() ? "has started" : "is waiting");
    }

    private static String belongs(Seat seat) {
        Room room = seat.room();
        return room.players().get(0).equals(seat.player())
                ? name(seat) + " opens room " + room.number() + ", as no earlier room fits"
                : name(seat) + " joins room " + room.number() + ", opened at level " + room.base()
                        + ", the oldest that fits";
    }

    /** Why a player is not listed at this point of a room. */
    private static String surplus(Seat seat, Room room) {
        int own = seat.room().number();
        if (own == room.number()) {
            return name(seat) + " is already listed";
        }
        if (own < room.number()) {
            return name(seat) + " is already listed in room " + own;
        }
        if (Math.abs(seat.player().level() - room.base()) > REACH) {
            return name(seat) + " is more than " + REACH + " levels from " + room.base() + ", at which room "
                    + room.number() + " was opened";
        }
        return "room " + room.number() + " is full when " + name(seat) + " arrives";
    }

    private static String name(Seat seat) {
        return Excerpts.quote(seat.player().nickname());
    }
}
