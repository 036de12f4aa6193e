package dev.streamjudge.catalog.boj5427;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.compare.Difference;
import java.util.Optional;

/** The quickest way out of a building through which fire spreads. */
public final class Fire extends BuiltInProblem<Buildings> {
    private static final String IMPOSSIBLE = "IMPOSSIBLE";

    private static final Description DESCRIPTION = new Description("boj-5427", "Fire", "불", """
            A runner (@) wants to leave a map of floor (.), walls (#) and fire (*). Each second the fire
            first spreads up, down, left and right, though not into walls; then he moves one cell in one
            of those directions, onto floor that is not burning or over the map's edge.
            Input: T (1..100), then T maps: a line "w h" (each 1..1000) and h rows of w characters,
            with exactly one @.
            Output: for each map, the seconds that his quickest escape takes, or IMPOSSIBLE.""", """
            2
            5 4
            #####
            #*.@#
            ###.#
            ###.#
            5 3
            ##.##
            #*.@#
            #####
            """);

    public Fire() {
        super(DESCRIPTION, new Limits(1000, 256), "4c7e522a4a217959", Buildings::read, BuildingGenerators::all);
    }

    @Override
    protected String answer(Buildings input) {
        return Texts.lines(
                input.maps().stream().map(map -> seconds(Escape.route(map))).toList());
    }

    @Override
    protected Optional<String> explain(Buildings input, Difference difference) {
        if (difference.expected() == null || difference.found() == null) {
            return Optional.empty();
        }
        String found = difference.found().strip();
        if (found.equals(difference.expected()) || !(found.equals(IMPOSSIBLE) || found.matches("[0-9]+"))) {
            return Optional.empty();
        }
        return Optional.of(
                "in map " + difference.line() + " " + reason(input.maps().get(difference.line() - 1), found));
    }

    private static String reason(Building map, String found) {
        Optional<String> route = Escape.route(map);
        if (route.isPresent() && route.get().length() == 1) {
            return "the runner starts on the edge, and stepping off takes one second whatever burns nearby";
        }
        if (!found.equals(IMPOSSIBLE) && found.equals(seconds(Escape.routeWinningTies(map)))) {
            return "the runner could only be out that soon by entering a cell in the second in which it ignites";
        }
        if (route.isPresent()) {
            return "a quickest escape, with the step off the map, is " + Excerpts.quote(route.get())
                    + " (up, down, left, right)";
        }
        return Escape.routePastStillFire(map).isPresent()
                ? "the fire reaches every way out no later than the runner could"
                : "the runner is shut in from the start";
    }

    private static String seconds(Optional<String> route) {
        return route.map(moves -> Integer.toString(moves.length())).orElse(IMPOSSIBLE);
    }
}
