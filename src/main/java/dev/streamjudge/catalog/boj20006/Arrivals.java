package dev.streamjudge.catalog.boj20006;

import static dev.streamjudge.problem.generate.Alphabet.LOWER;

import dev.streamjudge.catalog.support.WordShapes;
import dev.streamjudge.io.Excerpts;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.code.Input;
import dev.streamjudge.problem.code.InputReader;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.generate.Choices;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** An input: the size of a room, and the players in the order in which they come. */
record Arrivals(int capacity, List<Player> players) implements Input<Arrivals> {
    static final int MAX_PLAYERS = 300;
    static final int MAX_CAPACITY = 300;
    static final int MAX_LEVEL = 500;
    static final int MAX_LENGTH = 16;

    static Arrivals read(InputReader in) throws InvalidInputException {
        int count = in.nextInt("p", 1, MAX_PLAYERS);
        int capacity = in.nextInt("m", 1, MAX_CAPACITY);
        List<Player> players = new ArrayList<>(count);
        Map<String, Integer> owners = new HashMap<>();
        for (int i = 1; i <= count; i++) {
            int level = in.nextInt("level", i, 1, MAX_LEVEL);
            String nickname = in.nextWord("nickname", i, LOWER, 1, MAX_LENGTH);
            Integer owner = owners.putIfAbsent(nickname, i);
            if (owner != null) {
                throw in.invalid("nickname[" + i + "] is " + Excerpts.quote(nickname) + " like nickname[" + owner
                        + "], allowed only different nicknames");
            }
            players.add(new Player(level, nickname));
        }
        return new Arrivals(capacity, players);
    }

    @Override
    public String write() {
        return Texts.line(players.size(), capacity)
                + Texts.lines(players.stream().map(Player::line).toList());
    }

    /** Whole rooms go first. Then a seat goes from every room and from the capacity, so that full rooms stay full. */
    @Override
    public Arrivals redraw(Choices choices) {
        List<Room> rooms = choices.some(Matchmaking.rooms(this), 1);
        BitSet seats = choices.kept(capacity, 1);
        Set<Player> seated = new HashSet<>();
        for (Room room : rooms) {
            seats.stream()
                    .filter(seat -> seat < room.players().size())
                    .forEach(seat -> seated.add(room.players().get(seat)));
        }
        List<Player> kept =
                choices.some(players.stream().filter(seated::contains).toList(), 1);
        List<String> nicknames = WordShapes.respelledInOrder(
                choices, kept.stream().map(Player::nickname).toList());

        // Only differences of levels matter, so they can all come down together.
        int lowest = kept.stream().mapToInt(Player::level).min().orElse(1);
        int floor = choices.upTo(1, lowest);
        return new Arrivals(
                choices.upTo(1, seats.cardinality()),
                IntStream.range(0, kept.size())
                        .mapToObj(i ->
                                new Player(floor + choices.upTo(0, kept.get(i).level() - lowest), nicknames.get(i)))
                        .toList());
    }
}
