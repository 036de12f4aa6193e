package dev.streamjudge.catalog.boj20006;

import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.compare.Difference;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Players who are put into rooms by their level. */
public final class RankedMatchQueue extends BuiltInProblem<Arrivals> {
    private static final Description DESCRIPTION = new Description(
            "boj-20006", "Ranked Match Queue", "랭킹전 대기열", """
            Rooms hold m players. Each arriving player takes a seat in the earliest room that is not full and
            whose first player's level differs from theirs by 10 or less; failing that, they open a room.
            Input: p and m (1..300 each), then p lines with a level (1..500) and a nickname of 1..16 letters
            a-z that nobody else has.
            Output: the rooms in the order of opening. Each has a line Started! if it is full or Waiting! if
            not, then a line with level and nickname for each player, sorted by nickname.""", "4 2\n30 mina\n45 jun\n40 ara\n60 sol\n");

    public RankedMatchQueue() {
        super(DESCRIPTION, new Limits(1000, 256), "180c48182d41f60c", Arrivals::read, ArrivalGenerators::all);
    }

    @Override
    protected String answer(Arrivals input) {
        List<String> lines = new ArrayList<>();
        for (Room room : Matchmaking.rooms(input)) {
            lines.add(room.isFull() ? "Started!" : "Waiting!");
            room.byNickname().forEach(player -> lines.add(player.line()));
        }
        return Texts.lines(lines);
    }

    @Override
    protected Optional<String> explain(Arrivals input, Difference difference) {
        return new Explanation(input).of(difference);
    }
}
