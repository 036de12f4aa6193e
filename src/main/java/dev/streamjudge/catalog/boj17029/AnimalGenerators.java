package dev.streamjudge.catalog.boj17029;

import static dev.streamjudge.catalog.boj17029.Animals.MAX_COUNT;
import static dev.streamjudge.catalog.boj17029.Animals.MAX_LENGTH;
import static dev.streamjudge.catalog.boj17029.Animals.MAX_TRAITS;
import static dev.streamjudge.catalog.boj17029.Animals.MIN_COUNT;
import static dev.streamjudge.catalog.support.WordShapes.ANY_LENGTH;
import static dev.streamjudge.catalog.support.WordShapes.LONGEST;
import static dev.streamjudge.catalog.support.WordShapes.LONGEST_SAME_START;
import static dev.streamjudge.catalog.support.WordShapes.LOOK_ALIKE;
import static dev.streamjudge.catalog.support.WordShapes.SHORTEST;
import static dev.streamjudge.problem.generate.Alphabet.LOWER;
import static dev.streamjudge.problem.generate.Generator.once;
import static dev.streamjudge.problem.generate.Generator.times;

import dev.streamjudge.problem.generate.Choices;
import dev.streamjudge.problem.generate.Generator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The suite. Random herds have many pairs that tie for the most, which hides a pair that is passed over, so most
 * shapes plant a single best pair. Names never repeat, and neither do the traits of a row.
 */
final class AnimalGenerators {
    private AnimalGenerators() {}

    static List<Generator<Animals>> all() {
        return Generator.all(pairs(), placesOfThePair(), shortcuts(), spellings(), random(), extremes());
    }

    private static List<Generator<Animals>> pairs() {
        return Generator.all(
                small("smallest", c -> new Herd(2).fill(1)),
                small("nothing-shared", c -> new Herd(count(c, 4)).fill(3)),
                small("one-shared", c -> new Herd(2).share(1, 0, 1).fill(2)),
                small("subset-first", c -> new Herd(2).share(1, 0, 1).share(1, 1)),
                small("subset-last", c -> new Herd(2).share(c.upTo(1, 3), 0, 1).share(3, 0)),
                small(
                        "two-digit-counts",
                        c -> new Herd(2).share(c.upTo(1, 10), 0, 1).fill(12)),
                small(
                        "most-for-two",
                        c -> new Herd(2).share(traits(c) - 1, 0, 1).fill(1)),
                small(
                        "most-with-a-subset",
                        c -> new Herd(2).share(traits(c) - 1, 0, 1).share(1, c.between(0, 1))),
                once(
                        "longest-lines",
                        c -> new Herd(2).share(traits(c) - 1, 0, 1).fill(1).spell(c, LONGEST)),
                small("least-with-long-rows", c -> new Herd(2).fill(traits(c))),
                small("one-trait-against-many", c -> new Herd(2).share(1, 0, 1).share(traits(c) - 1, 0)));
    }

    private static List<Generator<Animals>> placesOfThePair() {
        return Generator.all(
                small("pair-first", c -> planted(count(c, 5), 0, 1)),
                small("pair-last", c -> planted(count(c, 5), -2, -1)),
                small("pair-at-both-ends", c -> planted(count(c, 5), 0, -1)),
                small("pair-inside", c -> planted(6, c.between(1, 2), 4)),
                small("hundred-pair-first", c -> planted(count(c, MAX_COUNT), 0, 1)),
                small("hundred-pair-last", c -> planted(count(c, MAX_COUNT), -2, -1)),
                small("hundred-pair-at-both-ends", c -> planted(count(c, MAX_COUNT), 0, -1)),
                small(
                        "hundred-pair-anywhere",
                        c -> planted(count(c, MAX_COUNT), 0, 1).shuffle(c)));
    }

    private static List<Generator<Animals>> shortcuts() {
        return Generator.all(
                small(
                        "shared-by-all",
                        c -> new Herd(count(c, 4)).shareAmongAll(3).fill(4)),
                small("triangle", c -> new Herd(3).share(2, 0, 1).share(2, 1, 2).share(2, 0, 2)),
                small(
                        "tied-pairs",
                        c -> new Herd(4).share(2, 0, 1).share(2, 2, 3).fill(3).shuffle(c)),
                small("one-shares-with-each", c -> star(count(c, 6)).shuffle(c)),
                small("nested", c -> nested(count(c, 6)).shuffle(c)),
                small(
                        "longest-rows-share-less",
                        c -> new Herd(4)
                                .share(3, 0, 1)
                                .share(1, 2, 3)
                                .share(5, 2)
                                .share(6, 3)
                                .fill(1)
                                .shuffle(c)),
                small(
                        "rare-traits-win",
                        c -> new Herd(6)
                                .share(3, 0, 1)
                                .share(2, 2, 3, 4, 5)
                                .fill(1)
                                .shuffle(c)),
                small(
                        "common-traits-win",
                        c -> new Herd(6)
                                .share(2, 0, 1)
                                .share(3, 2, 3, 4, 5)
                                .fill(1)
                                .shuffle(c)),
                small(
                        "best-connected-is-not-in-the-pair",
                        c -> star(6).share(3, 1, 2).shuffle(c)),
                small(
                        "three-alike",
                        c -> new Herd(5).share(3, 0, 2, 4).share(1, 1, 3).fill(4)));
    }

    private static List<Generator<Animals>> spellings() {
        return Generator.all(
                fixed(
                        "names-are-the-others-traits",
                        new Animal("cat", List.of("dog", "fur")),
                        new Animal("dog", List.of("fur", "cat"))),
                fixed(
                        "names-are-shared-traits",
                        new Animal("fly", List.of("fly", "bee")),
                        new Animal("bee", List.of("bee", "fly", "sting"))),
                once(
                        "name-starts-the-next",
                        c -> new Animals(List.of(
                                new Animal("ox", List.of("horns")), new Animal("oxen", List.of("yoke", "horns"))))),
                // A JavaScript object has a constructor from the start.
                fixed(
                        "reserved-words",
                        new Animal("end", List.of("constructor", "null")),
                        new Animal("none", List.of("null", "undefined", "constructor"))),
                once("one-letter-apart", AnimalGenerators::oneLetterApart),
                fixed(
                        "parts-of-traits",
                        new Animal("x", List.of("ear", "tailfin", "horn")),
                        new Animal("y", List.of("ears", "fin", "thorny", "tail"))),
                fixed(
                        "anagram-traits",
                        new Animal("x", List.of("paws", "mane")),
                        new Animal("y", List.of("wasp", "mean"))),
                fixed(
                        "same-letters-when-joined",
                        new Animal("x", List.of("ab", "c")),
                        new Animal("y", List.of("a", "bc"))),
                // These two have the same String.hashCode.
                fixed("same-hash", new Animal("x", List.of("fabaaae")), new Animal("y", List.of("afalbha"))),
                times(2, "look-alike", c -> pooled(c, 5, 12, 3, 6).spell(c, LOOK_ALIKE)),
                once("longest-same-start", c -> planted(count(c, 4), 0, -1).spell(c, LONGEST_SAME_START)));
    }

    private static List<Generator<Animals>> random() {
        return Generator.all(
                times(5, "few-traits", c -> subsets(c, c.between(4, 6), c.between(3, 7))),
                times(4, "medium", c -> pooled(c, c.between(8, 30), 40, 1, 25).spell(c, ANY_LENGTH)),
                times(2, "long-rows", c -> pooled(c, 6, 150, 65, MAX_TRAITS - 1).spell(c, SHORTEST)),
                once("hundred-of-seven-traits", c -> subsets(c, 7, MAX_COUNT)),
                small("hundred-one-trait-each", c -> new Herd(count(c, MAX_COUNT)).fill(1)));
    }

    private static List<Generator<Animals>> extremes() {
        return Generator.all(
                small(
                        "hundred-one-shares-with-each",
                        c -> star(count(c, MAX_COUNT)).shuffle(c)),
                small("largest-nested", c -> nested(count(c, MAX_COUNT)).shuffle(c)),
                once(
                        "largest-nothing-shared",
                        c -> new Herd(count(c, MAX_COUNT)).fill(traits(c)).spell(c, LONGEST)),
                once(
                        "largest-all-but-one-shared",
                        c -> new Herd(count(c, MAX_COUNT))
                                .shareAmongAll(traits(c) - 1)
                                .fill(1)
                                .spell(c, LONGEST)),
                once("largest-pair-last", c -> {
                    int count = count(c, MAX_COUNT);
                    int traits = traits(c);
                    return new Herd(count)
                            .share(traits / 2, count - 2, count - 1)
                            .fill(traits)
                            .spell(c, ANY_LENGTH);
                }),
                once("largest-dense", c -> largestPooled(c, 130).spell(c, LOOK_ALIKE)),
                once("largest-sparse", c -> largestPooled(c, 1000).spell(c, ANY_LENGTH)));
    }

    private static List<Generator<Animals>> small(String name, Function<Choices, Herd> herd) {
        return once(name, c -> herd.apply(c).spell(c, SHORTEST));
    }

    private static List<Generator<Animals>> fixed(String name, Animal one, Animal other) {
        return once(name, c -> new Animals(c.shuffled(List.of(one, other))));
    }

    private static int count(Choices c, int wanted) {
        return c.upTo(MIN_COUNT, wanted);
    }

    private static int traits(Choices c) {
        return c.upTo(2, MAX_TRAITS);
    }

    /** One pair shares a trait more than any other. Negative places count from the end. */
    private static Herd planted(int count, int first, int second) {
        return new Herd(count)
                .shareAmongAll(1)
                .share(1, Math.floorMod(first, count), Math.floorMod(second, count))
                .fill(4);
    }

    /** Animal 0 has many traits that others have too, but only one with each. */
    private static Herd star(int count) {
        Herd herd = new Herd(count);
        for (int other = 1; other < count; other++) {
            herd.share(1, 0, other);
        }
        return herd.fill(1);
    }

    /** Each animal has the traits of the one before it, and one more. */
    private static Herd nested(int count) {
        Herd herd = new Herd(count);
        for (int from = 0; from < count; from++) {
            herd.share(1, IntStream.range(from, count).toArray());
        }
        return herd;
    }

    /** Two animals with nothing in common; for each place in a longest word, a trait of each differs only there. */
    private static Animals oneLetterApart(Choices c) {
        List<Animal> pair = List.of(new Animal("x", new ArrayList<>()), new Animal("y", new ArrayList<>()));
        for (int place = 0; place < MAX_LENGTH; place++) {
            char[] letters = c.word(LOWER, MAX_LENGTH).toCharArray();
            for (int animal = 0; animal < pair.size(); animal++) {
                letters[place] = LOWER.at(animal);
                pair.get(animal).traits().add(new String(letters));
            }
        }
        return new Animals(pair);
    }

    private static Herd pooled(Choices c, int count, int poolSize, int min, int max) {
        return new Herd(count(c, count)).drawFrom(c, poolSize, min, max).fill(1);
    }

    private static Herd largestPooled(Choices c, int poolSize) {
        int count = count(c, MAX_COUNT);
        int drawn = traits(c) - 1;
        return new Herd(count).drawFrom(c, poolSize, drawn, drawn).fill(1);
    }

    /** Different subsets of a few traits, so that hardly any animal has a trait of its own. */
    private static Animals subsets(Choices c, int traits, int wanted) {
        int count = count(c, wanted);
        List<Integer> sets = c.shuffled(IntStream.range(1, 1 << traits).boxed().toList());
        Herd herd = new Herd(count);
        for (int trait = 0; trait < traits; trait++) {
            int bit = 1 << trait;
            herd.share(
                    1,
                    IntStream.range(0, count)
                            .filter(i -> (sets.get(i) & bit) != 0)
                            .toArray());
        }
        return herd.spell(c, SHORTEST);
    }
}
