package dev.streamjudge.catalog.boj17029;

import static dev.streamjudge.problem.generate.Alphabet.LOWER;

import dev.streamjudge.catalog.support.WordShapes;
import dev.streamjudge.io.Excerpts;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.code.Input;
import dev.streamjudge.problem.code.InputReader;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.generate.Choices;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** An input: the animals, each with a set of traits of its own. */
record Animals(List<Animal> animals) implements Input<Animals> {
    static final int MIN_COUNT = 2;
    static final int MAX_COUNT = 100;
    static final int MAX_TRAITS = 100;
    static final int MAX_LENGTH = 20;

    /** The shrinker spends runs on each list that it is offered, so it gets single rows only once few are left. */
    private static final int FEW_ANIMALS = 5;

    static Animals read(InputReader in) throws InvalidInputException {
        int count = in.nextInt("N", MIN_COUNT, MAX_COUNT);
        List<Animal> animals = new ArrayList<>(count);
        Map<Set<String>, Integer> owners = new HashMap<>();
        for (int i = 1; i <= count; i++) {
            String name = in.nextWord("name", i, LOWER, 1, MAX_LENGTH);
            int traitCount = in.nextInt("K", i, 1, MAX_TRAITS);
            String traitName = "trait[" + i + "]";
            List<String> traits = new ArrayList<>(traitCount);
            for (int k = 1; k <= traitCount; k++) {
                traits.add(in.nextWord(traitName, k, LOWER, 1, MAX_LENGTH));
            }
            Integer twin = owners.putIfAbsent(new HashSet<>(traits), i);
            if (twin != null) {
                throw in.invalid("animal " + i + " (" + Excerpts.quote(name) + ") has the same traits as animal " + twin
                        + ", allowed only different sets");
            }
            animals.add(new Animal(name, traits));
        }
        return new Animals(animals);
    }

    @Override
    public String write() {
        return Texts.line(animals.size())
                + Texts.lines(animals.stream()
                        .map(animal ->
                                animal.name() + " " + animal.traits().size() + " " + String.join(" ", animal.traits()))
                        .toList());
    }

    @Override
    public Animals redraw(Choices choices) {
        Animals fewer = new Animals(choices.some(animals, MIN_COUNT));
        Set<String> kept = new HashSet<>(choices.some(fewer.traits().distinct().toList(), 1));
        fewer = fewer.withTraits(
                traits -> traits.stream().filter(kept::contains).toList());
        if (fewer.animals.size() <= FEW_ANIMALS) {
            fewer = fewer.withTraits(traits -> choices.some(traits, 1));
        }
        List<String> words = Stream.concat(
                        fewer.traits(), fewer.animals.stream().map(Animal::name))
                .distinct()
                .toList();
        UnaryOperator<String> respelling = WordShapes.respelling(choices, words);
        return new Animals(fewer.animals.stream()
                .map(animal -> new Animal(
                        respelling.apply(animal.name()),
                        animal.traits().stream().map(respelling).toList()))
                .toList());
    }

    private Stream<String> traits() {
        return animals.stream().flatMap(animal -> animal.traits().stream());
    }

    private Animals withTraits(UnaryOperator<List<String>> change) {
        return new Animals(animals.stream()
                .map(animal -> new Animal(animal.name(), change.apply(animal.traits())))
                .filter(animal -> !animal.traits().isEmpty())
                .toList());
    }
}
