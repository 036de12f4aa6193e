package dev.streamjudge.catalog.boj21610;

import static dev.streamjudge.catalog.boj21610.Command.DIRECTIONS;
import static dev.streamjudge.catalog.boj21610.Command.MAX_DISTANCE;
import static dev.streamjudge.catalog.boj21610.Spell.MAX_COMMANDS;
import static dev.streamjudge.catalog.boj21610.Spell.MAX_SIDE;
import static dev.streamjudge.catalog.boj21610.Spell.MAX_WATER;
import static dev.streamjudge.catalog.boj21610.Spell.MIN_SIDE;
import static dev.streamjudge.problem.generate.Generator.once;
import static dev.streamjudge.problem.generate.Generator.times;

import dev.streamjudge.catalog.support.Grid;
import dev.streamjudge.problem.generate.Choices;
import dev.streamjudge.problem.generate.Generator;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The suite. Where water is plentiful the total hardly depends on where the clouds go, so most grids are nearly dry:
 * there one misplaced cloud changes all that follows.
 */
final class SpellGenerators {
    private static final int CANDIDATES = 20;

    private SpellGenerators() {}

    static List<Generator<Spell>> all() {
        return Generator.all(traps(), randomSpells(), largestSpells());
    }

    private static List<Generator<Spell>> traps() {
        return Generator.all(
                once("smallest", c -> new Spell(level(MIN_SIDE, 0), List.of(new Command(1, 1)))),
                once("all-dries-up", c -> new Spell(level(MIN_SIDE, 0), anyCommands(c, 2))),
                once("smallest-full", c -> new Spell(level(MIN_SIDE, MAX_WATER), anyCommands(c, MAX_COMMANDS))),
                once("exactly-two", c -> new Spell(level(side(c, 4), 2), anyCommands(c, 1))),
                once("ones-only", c -> new Spell(level(side(c, 5), 1), anyCommands(c, 6))),
                once("cloudless-then-clouds", c -> new Spell(level(side(c, 5), 0), commands(c, 6, i -> up(1)))),
                once("first-clouds-split", c -> new Spell(water(c, side(c, 5), 3), commands(c, 3, i -> downLeft(1)))),
                once("whole-laps", c -> laps(c, 5, 0)),
                once("one-short-of-a-lap", c -> laps(c, 6, -1)),
                once("one-past-a-lap", c -> laps(c, 7, 1)),
                IntStream.of(2, 3, 4, 7)
                        .mapToObj(side ->
                                new Generator<Spell>("farthest-on-side-" + side, c -> farthest(c, side, DIRECTIONS)))
                        .toList(),
                once("one-spot-floods", c -> flood(c, side(c, 8))),
                IntStream.rangeClosed(1, DIRECTIONS)
                        .mapToObj(
                                direction -> new Generator<Spell>("direction-" + direction, c -> oneWay(c, direction)))
                        .toList());
    }

    private static List<Generator<Spell>> randomSpells() {
        return Generator.all(
                times(3, "one-command", c -> telling(c, c.between(3, 5), 1)),
                times(8, "tiny", c -> telling(c, c.between(2, 4), c.between(2, 5))),
                times(8, "small", c -> telling(c, c.between(5, 8), c.between(4, 12))),
                times(2, "small-most-commands", c -> random(c, c.between(3, 6), 3, MAX_COMMANDS)),
                times(2, "any-amounts", c -> random(c, c.between(4, 12), MAX_WATER, c.between(10, 60))),
                times(4, "medium", c -> random(c, c.between(13, 30), c.between(2, 6), c.between(20, 60))));
    }

    private static List<Generator<Spell>> largestSpells() {
        return Generator.all(
                once("largest-one-command", c -> random(c, MAX_SIDE, MAX_WATER, 1)),
                once("largest-dry", c -> random(c, MAX_SIDE, 0, MAX_COMMANDS)),
                once("largest-nearly-dry", c -> random(c, MAX_SIDE, 3, MAX_COMMANDS)),
                once("largest-random", c -> random(c, MAX_SIDE, MAX_WATER, MAX_COMMANDS)),
                once("largest-full", c -> flood(c, side(c, MAX_SIDE))),
                once("largest-farthest", c -> farthest(c, MAX_SIDE, 2 * DIRECTIONS)),
                once("one-below-largest-farthest", c -> farthest(c, MAX_SIDE - 1, 2 * DIRECTIONS)));
    }

    private static int side(Choices c, int wanted) {
        return c.upTo(MIN_SIDE, wanted);
    }

    private static Grid level(int side, int amount) {
        return Grid.of(side, side, (row, column) -> amount);
    }

    private static Grid water(Choices c, int side, int most) {
        return Grid.of(side, side, (row, column) -> c.between(0, most));
    }

    private static Command up(int distance) {
        return new Command(3, distance);
    }

    private static Command upRight(int distance) {
        return new Command(4, distance);
    }

    private static Command downLeft(int distance) {
        return new Command(8, distance);
    }

    private static List<Command> commands(Choices c, int count, IntFunction<Command> command) {
        return IntStream.range(0, c.upTo(1, count)).mapToObj(command).toList();
    }

    private static List<Command> anyCommands(Choices c, int count) {
        return commands(c, count, i -> new Command(c.between(1, DIRECTIONS), c.between(1, MAX_DISTANCE)));
    }

    private static Spell random(Choices c, int side, int most, int count) {
        return new Spell(water(c, side(c, side), most), anyCommands(c, count));
    }

    /** Every direction, each for some times round the grid and {@code extra} cells more. */
    private static Spell laps(Choices c, int wantedSide, int extra) {
        int side = side(c, wantedSide);
        return new Spell(
                water(c, side, 3), commands(c, DIRECTIONS, i -> new Command(i + 1, side * c.between(1, 7) + extra)));
    }

    private static Spell farthest(Choices c, int side, int count) {
        return new Spell(
                water(c, side(c, side), 3), commands(c, count, i -> new Command(i % DIRECTIONS + 1, MAX_DISTANCE)));
    }

    /** Going to and fro over a full grid keeps raining on the same four cells, until they outgrow a byte. */
    private static Spell flood(Choices c, int side) {
        return new Spell(level(side, MAX_WATER), commands(c, MAX_COMMANDS, i -> i % 2 == 0 ? upRight(2) : downLeft(2)));
    }

    /** Uses one direction only, on a grid where as few others as possible would give the same total. */
    private static Spell oneWay(Choices c, int direction) {
        int side = side(c, 5);
        List<Command> commands = commands(c, 3, i -> new Command(direction, c.between(1, 2)));
        return best(
                () -> new Spell(water(c, side, 3), commands),
                spell -> refuted(spell, IntStream.rangeClosed(1, DIRECTIONS).map(other -> totalGoing(other, spell))));
    }

    private static int totalGoing(int direction, Spell spell) {
        List<Command> commands = spell.commands().stream()
                .map(command -> new Command(direction, command.distance()))
                .toList();
        return WaterBalance.after(new Spell(spell.water(), commands)).total();
    }

    /** The grid on which the most misreadings go wrong. */
    private static Spell telling(Choices c, int wantedSide, int count) {
        int side = side(c, wantedSide);
        List<Command> commands = anyCommands(c, count);
        return best(
                () -> new Spell(water(c, side, c.between(1, 4)), commands),
                spell -> refuted(spell, Arrays.stream(Misreading.values()).mapToInt(fault -> fault.total(spell))));
    }

    private static long refuted(Spell spell, IntStream totals) {
        int right = WaterBalance.after(spell).total();
        return totals.filter(total -> total != right).count();
    }

    private static Spell best(Supplier<Spell> candidate, ToLongFunction<Spell> score) {
        return Stream.generate(candidate)
                .limit(CANDIDATES)
                .max(Comparator.comparingLong(score))
                .orElseThrow();
    }
}
