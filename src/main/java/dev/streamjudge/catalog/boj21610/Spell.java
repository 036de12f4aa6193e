package dev.streamjudge.catalog.boj21610;

import dev.streamjudge.catalog.support.Grid;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.code.Input;
import dev.streamjudge.problem.code.InputReader;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.generate.Choices;
import java.util.ArrayList;
import java.util.List;

/** An input: the water in each cell at first, and the moves of the clouds. */
record Spell(Grid water, List<Command> commands) implements Input<Spell> {
    static final int MIN_SIDE = 2;
    static final int MAX_SIDE = 50;
    static final int MAX_COMMANDS = 100;
    static final int MAX_WATER = 100;

    static Spell read(InputReader in) throws InvalidInputException {
        int side = in.nextInt("N", MIN_SIDE, MAX_SIDE);
        int count = in.nextInt("M", 1, MAX_COMMANDS);
        Grid water = Grid.readSquare(in, "A", side, MAX_WATER);
        List<Command> commands = new ArrayList<>(count);
        for (int i = 1; i <= count; i++) {
            commands.add(new Command(
                    in.nextInt("d", i, 1, Command.DIRECTIONS), in.nextInt("s", i, 1, Command.MAX_DISTANCE)));
        }
        return new Spell(water, commands);
    }

    int side() {
        return water.height();
    }

    @Override
    public String write() {
        StringBuilder text = new StringBuilder(Texts.line(side(), commands.size())).append(water.writeNumbers());
        commands.forEach(command -> text.append(Texts.line(command.direction(), command.distance())));
        return text.toString();
    }

    @Override
    public Spell redraw(Choices choices) {
        Grid smaller = water.smallerSquare(choices, MIN_SIDE);
        List<Command> simpler = choices.some(commands, 1).stream()
                .map(command -> new Command(choices.upTo(1, command.direction()), choices.upTo(1, command.distance())))
                .toList();
        return new Spell(smaller.plainer(choices), simpler);
    }
}
