package dev.streamjudge.catalog.boj17029;

import dev.streamjudge.catalog.support.WordShapes;
import dev.streamjudge.problem.generate.Choices;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Builds an input from who shares what with whom. Traits are numbers until they are spelled. */
final class Herd {
    private final List<List<Integer>> rows = new ArrayList<>();
    private int traitCount;

    Herd(int size) {
        for (int i = 0; i < size; i++) {
            rows.add(new ArrayList<>());
        }
    }

    /** Gives the same new traits to each of these animals. */
    Herd share(int count, int... animals) {
        for (int i = 0; i < count; i++) {
            for (int animal : animals) {
                rows.get(animal).add(traitCount);
            }
            traitCount++;
        }
        return this;
    }

    Herd shareAmongAll(int count) {
        return share(count, IntStream.range(0, rows.size()).toArray());
    }

    /** Gives every animal traits of its own: at least one, which keeps the sets different, and up to this total. */
    Herd fill(int total) {
        for (int animal = 0; animal < rows.size(); animal++) {
            share(Math.max(1, total - rows.get(animal).size()), animal);
        }
        return this;
    }

    /** Gives every animal a random part, of {@code min} to {@code max} traits, of one new pool. */
    Herd drawFrom(Choices c, int poolSize, int min, int max) {
        List<Integer> pool =
                IntStream.range(traitCount, traitCount + poolSize).boxed().toList();
        traitCount += poolSize;
        rows.forEach(row -> row.addAll(c.shuffled(pool).subList(0, c.between(min, max))));
        return this;
    }

    Herd shuffle(Choices c) {
        Collections.copy(rows, c.shuffled(rows));
        return this;
    }

    /** Names are all different, and different from every trait; each row is in an order of its own. */
    Animals spell(Choices c, WordShapes vocabulary) {
        List<String> words = vocabulary.words(c, traitCount + rows.size(), Animals.MAX_LENGTH);
        return new Animals(IntStream.range(0, rows.size())
                .mapToObj(i -> new Animal(
                        words.get(traitCount + i),
                        c.shuffled(rows.get(i)).stream().map(words::get).toList()))
                .toList());
    }
}
