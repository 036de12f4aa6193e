package dev.streamjudge.hunt;

import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.InputSource;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.TestCase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Runs a problem's generators with new seeds: each in turn, and every other time the one that cost the program most. */
final class GeneratorSource implements InputSource {
    private final PreparedProblem problem;
    private final List<String> names;
    private final Random chance;
    private final Map<String, Double> costs = new HashMap<>();
    private String latest = "";
    private long turns;

    GeneratorSource(PreparedProblem problem, long seed) {
        this.problem = problem;
        this.names = problem.generatorNames();
        this.chance = new Random(seed);
    }

    @Override
    public Optional<TestCase> next() {
        String inTurn = names.get((int) (turns++ / 2 % names.size()));
        latest = turns % 2 == 1
                ? inTurn
                : costs.entrySet().stream()
                        .max(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey)
                        .orElse(inTurn);
        try {
            return Optional.of(problem.testFor(problem.generate(latest, chance.nextLong())));
        } catch (InvalidInputException | BrokenProblemException e) {
            // A generator may make a rare invalid input, which must judge nobody.
            return Optional.empty();
        }
    }

    @Override
    public void hearCost(double cost) {
        costs.put(latest, cost);
    }
}
