package dev.streamjudge.catalog.boj5427;

import static dev.streamjudge.catalog.boj5427.Building.FIRE;
import static dev.streamjudge.catalog.boj5427.Building.FLOOR;
import static dev.streamjudge.catalog.boj5427.Building.MAX_SIDE;
import static dev.streamjudge.catalog.boj5427.Building.WALL;
import static dev.streamjudge.catalog.boj5427.Buildings.MAX_COUNT;
import static dev.streamjudge.catalog.boj5427.Layouts.breachedTunnel;
import static dev.streamjudge.catalog.boj5427.Layouts.drawn;
import static dev.streamjudge.catalog.boj5427.Layouts.farFromDoor;
import static dev.streamjudge.catalog.boj5427.Layouts.hall;
import static dev.streamjudge.catalog.boj5427.Layouts.race;
import static dev.streamjudge.catalog.boj5427.Layouts.scattered;
import static dev.streamjudge.catalog.boj5427.Layouts.tunnel;
import static dev.streamjudge.catalog.boj5427.Layouts.turned;
import static dev.streamjudge.catalog.boj5427.Layouts.uniform;
import static dev.streamjudge.catalog.boj5427.Layouts.wallOfFire;
import static dev.streamjudge.catalog.boj5427.Layouts.walled;
import static dev.streamjudge.problem.generate.Generator.once;
import static dev.streamjudge.problem.generate.Generator.times;

import dev.streamjudge.catalog.support.Grid;
import dev.streamjudge.catalog.support.Mazes;
import dev.streamjudge.problem.generate.Choices;
import dev.streamjudge.problem.generate.Generator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The suite. The constraints allow a hundred maps of full size, but the time limit does not, so no test has more than
 * one and a half million cells.
 */
final class BuildingGenerators {
    private static final int SYMMETRIES = 8;

    private BuildingGenerators() {}

    static List<Generator<Buildings>> all() {
        return Generator.all(traps(), manyMaps(), largeMaps());
    }

    private static List<Generator<Buildings>> traps() {
        return Generator.all(
                single("one-cell", c -> drawn("@")),
                everyWayUp("edge-beside-fire", "#*#/*@*"),
                everyWayUp("corner-behind-walls", "@#./##."),
                everyWayUp("one-door", "####/#@../####"),
                everyWayUp("only-corners-open", ".##./#@.#/.##."),
                everyWayUp("door-ignites-on-arrival", "#.*#/#@##/####"),
                everyWayUp("tie-before-the-door", "##.##/##.##/#@.*#/#####"),
                everyWayUp("one-second-ahead", "##.###/#@..*#/######"),
                everyWayUp("fire-at-heels", "######/#*@.../######"),
                everyWayUp("fire-in-the-door", "####/#@.*/####"),
                everyWayUp("fire-behind-a-wall", "#####/#@.../#####/#***#"),
                everyWayUp("fire-only-diagonal", "###*#/#@.#./##.##/##.##"),
                everyWayUp("fire-stays-on-the-map", "########/#@....../########/#######*"),
                everyWayUp("fire-does-not-wrap", "#######/*#@..../*######"),
                everyWayUp("near-door-burns", "###.#####/#*..@..../#########"),
                everyWayUp("one-fire-of-three-matters", "*#####/##@..*/#*#.##/###.##"),
                everyWayUp("away-from-the-door-first", "#####/#...#/#@#.#/###.#/#...#/#.###"));
    }

    private static List<Generator<Buildings>> manyMaps() {
        return Generator.all(
                once("every-neighbourhood", c -> maps(c, 81, BuildingGenerators::neighbourhood)),
                once("one-or-two-wide", c -> maps(c, MAX_COUNT, i -> thin(c, 1 + i % 2, c.between(1, 6), i / 2))),
                once("same-map-again", c -> maps(c, MAX_COUNT, i -> drawn("#####/#*#@#/#.#.#/#...#/###.#"))),
                once("escape-then-shut-in", c -> maps(c, 20, i -> i % 2 == 0 ? hurried(c) : shutIn(c))),
                once("fire-then-none", c -> maps(c, 20, i -> i % 2 == 0 ? blaze(c) : hall(7, 9, false))),
                once("ever-smaller", c -> maps(c, 30, i -> room(c, 32 - i, 35 - i))),
                once("ever-larger", c -> maps(c, 30, i -> room(c, 6 + i, 3 + i))),
                times(3, "tiny", c -> maps(c, MAX_COUNT, i -> open(c, 3, 6))),
                times(3, "small", c -> maps(c, MAX_COUNT, i -> open(c, 7, 14))),
                times(4, "rooms", c -> maps(c, MAX_COUNT, i -> room(c, c.between(4, 12), c.between(4, 12)))),
                once("no-fire", c -> maps(c, MAX_COUNT, i -> walled(c, scattered(c, 8, 11, 30, 0), 3))),
                times(2, "close-races", c -> maps(c, MAX_COUNT, i -> closeRace(c))),
                times(2, "mazes-with-loops", c -> maps(c, 50, i -> loops(c, c.between(5, 25), c.between(5, 25)))),
                once("many-equal-routes", c -> maps(c, 4, i -> anyWayUp(c, hall(40, 45, i % 2 == 0)))),
                once("medium", c -> maps(c, MAX_COUNT, i -> room(c, c.between(20, 60), c.between(20, 60)))),
                once("one-fire-of-many-matters", c -> everyWayUp(c, breachedTunnel(side(c, 60), side(c, 70)))),
                once("longest-lines", c -> maps(c, 12, i -> thin(c, 1 + i / 4, side(c, MAX_SIDE), i))),
                once("longest-corridors", c -> everyWayUp(c, tunnel(3, side(c, MAX_SIDE)))),
                once("longest-corridors-door-burns", c -> everyWayUp(c, breachedTunnel(3, side(c, MAX_SIDE)))));
    }

    private static List<Generator<Buildings>> largeMaps() {
        return Generator.all(
                single("long-race-won", c -> race(Mazes.stairs(side(c, 400), side(c, 200)), true)),
                single("long-race-tied", c -> race(Mazes.stairs(side(c, 500), side(c, 250)), false)),
                single("many-fires", c -> anyWayUp(c, tunnel(side(c, 300), side(c, 400)))),
                single("wide-maze", c -> farFromDoor(Mazes.winding(c, side(c, 199), side(c, MAX_SIDE - 2)), false)),
                once(
                        "largest-hall-then-chase",
                        c -> pair(
                                c,
                                hall(side(c, MAX_SIDE), side(c, MAX_SIDE), false),
                                hall(side(c, MAX_SIDE), side(c, 200), true))),
                once(
                        "largest-blaze-then-wall-of-fire",
                        c -> pair(
                                c,
                                breachedTunnel(side(c, MAX_SIDE), side(c, MAX_SIDE)),
                                wallOfFire(side(c, 500), side(c, MAX_SIDE)))),
                single("largest-longest-route", c -> farFromDoor(Mazes.stairs(inside(c), inside(c)), false)),
                single("largest-snake-chased", c -> turned(farFromDoor(Mazes.snake(inside(c), inside(c)), true), 3)),
                single("large-open", c -> uniform(side(c, 400), side(c, 400), FLOOR)),
                single("large-shut-in", c -> walled(c, scattered(c, side(c, 400), side(c, 400), 25, 0), 0)),
                once("largest-among-tiny", BuildingGenerators::largestAmongTiny));
    }

    private static List<Generator<Buildings>> single(String name, Function<Choices, Building> map) {
        return once(name, c -> new Buildings(List.of(map.apply(c))));
    }

    private static List<Generator<Buildings>> everyWayUp(String name, String rows) {
        return once(name, c -> everyWayUp(c, drawn(rows)));
    }

    private static Buildings everyWayUp(Choices c, Building map) {
        return maps(c, SYMMETRIES, i -> turned(map, i));
    }

    /** Together they overrun a queue that has room for any one map and is never wound back. */
    private static Buildings pair(Choices c, Building first, Building second) {
        return new Buildings(c.some(List.of(first, second), 1));
    }

    private static Buildings maps(Choices c, int count, IntFunction<Building> map) {
        return new Buildings(IntStream.range(0, c.upTo(1, count)).mapToObj(map).toList());
    }

    private static int side(Choices c, int wanted) {
        return c.upTo(3, wanted);
    }

    private static int inside(Choices c) {
        return side(c, MAX_SIDE - 2);
    }

    private static Building anyWayUp(Choices c, Building map) {
        return turned(map, c.between(0, SYMMETRIES - 1));
    }

    /** One of the 81 ways to fill the four cells around the runner. */
    private static Building neighbourhood(int number) {
        Grid grid = Grid.of(3, 3, (row, column) -> FLOOR)
                .with(number % 3, 1)
                .with(number / 3 % 3, 3)
                .with(number / 9 % 3, 5)
                .with(number / 27, 7);
        return new Building(grid, 4);
    }

    private static Building thin(Choices c, int height, int width, int variant) {
        return turned(scattered(c, height, width, 30, c.between(0, 2)), variant % 2 * 4);
    }

    private static Building open(Choices c, int minSide, int maxSide) {
        return scattered(
                c, c.between(minSide, maxSide), c.between(minSide, maxSide), c.between(10, 45), c.between(0, 4));
    }

    private static Building room(Choices c, int height, int width) {
        return walled(c, scattered(c, height - 2, width - 2, c.between(0, 25), c.between(1, 3)), c.between(1, 4));
    }

    /** He is out while both searches still have cells queued, which must not reach the next map. */
    private static Building hurried(Choices c) {
        return anyWayUp(c, drawn("........./........./..@....../........./......*../........./........."));
    }

    private static Building shutIn(Choices c) {
        return walled(c, scattered(c, c.between(3, 7), c.between(3, 7), 10, 0), 0);
    }

    private static Building blaze(Choices c) {
        return uniform(c.between(7, 12), c.between(9, 12), FIRE);
    }

    private static Building closeRace(Choices c) {
        return anyWayUp(c, race(Mazes.winding(c, c.between(3, 9), c.between(1, 7)), c.oneIn(2)));
    }

    private static Building loops(Choices c, int height, int width) {
        int last = height * width - 1;
        Grid grid = Mazes.winding(c, height, width)
                .with(FLOOR, c.numbers(last / 5, 0, last))
                .with(FIRE, c.numbers(2, 0, last));
        return walled(c, Building.at(grid, c.between(0, last)), 5);
    }

    /** The large map is solid but for the runner's corridor, so its leftovers would block the maps that follow. */
    private static Buildings largestAmongTiny(Choices c) {
        int side = side(c, MAX_SIDE);
        int middle = side / 2;
        Grid solid = Grid.of(side, side, (row, column) -> column == middle && row > 0 ? FLOOR : WALL);
        return maps(c, MAX_COUNT, i -> i == 1 ? new Building(solid, side + middle) : open(c, 3, 8));
    }
}
