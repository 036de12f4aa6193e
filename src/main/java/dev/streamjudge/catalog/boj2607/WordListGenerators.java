package dev.streamjudge.catalog.boj2607;

import static dev.streamjudge.catalog.boj2607.WordList.MAX_COUNT;
import static dev.streamjudge.catalog.boj2607.WordList.MAX_LENGTH;
import static dev.streamjudge.problem.generate.Alphabet.UPPER;
import static dev.streamjudge.problem.generate.Generator.once;
import static dev.streamjudge.problem.generate.Generator.times;

import dev.streamjudge.problem.generate.Alphabet;
import dev.streamjudge.problem.generate.Choices;
import dev.streamjudge.problem.generate.Generator;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The suite. In a count, a word wrongly taken and a word wrongly left cancel out, so most tests hold only similar words
 * or only others. Every test has at least two words, and all are different.
 */
final class WordListGenerators {
    private static final int MAX_OTHERS = MAX_COUNT - 1;
    private static final int MAX_DRAWS = 500;
    private static final Alphabet ENDS = Alphabet.of("AYZ");

    /** How many letters a word loses and how many others it gains. */
    private record Change(String name, int lost, int gained) {}

    private static final List<Change> CHANGES = List.of(
            new Change("similar-rearranged", 0, 0),
            new Change("similar-one-added", 0, 1),
            new Change("similar-one-removed", 1, 0),
            new Change("similar-one-replaced", 1, 1),
            new Change("unlike-two-added", 0, 2),
            new Change("unlike-two-removed", 2, 0),
            new Change("unlike-replaced-and-added", 1, 2),
            new Change("unlike-replaced-and-removed", 2, 1),
            new Change("unlike-two-replaced", 2, 2));

    private WordListGenerators() {}

    static List<Generator<WordList>> all() {
        return Generator.all(
                everySmallCase(),
                everyChange(),
                fixed("similar-smallest", "A", "Z"),
                fixed("unlike-smallest", "A", "ZZ"),
                fixed("unlike-same-letters-other-counts", "AAAB", "ABBB", "AB", "AAABBB"),
                fixed("unlike-same-letter-sum", "BBYY", "ACXZ", "AAZZ", "CCXX"),
                fixed("unlike-shortest-first", "Z", "ZZZZZZZZZZ", "ABCDEFGHIZ", "ZZZ"),
                fixed("unlike-longest-first", "AAAAAAAAAA", "A", "Z", "AAAAAAAA", "AAAAAAAAZZ"),
                fixed("similar-one-letter-ten-times", "ZZZZZZZZZZ", "ZZZZZZZZZ", "AZZZZZZZZZ", "ZZZZZZZZZA"),
                fixed("similar-one-letter-nine-times", "AAAAAAAAA", "AAAAAAAAAA", "AAAAAAAA", "AAAAAAAAAZ"),
                fixed("similar-parts-and-extensions", "MOST", "MOS", "OST", "MOSTA", "MOSTZ", "AMOST", "ZMOST", "TSOM"),
                once("similar-every-single-letter", c -> {
                    List<String> letters = c.shuffled(letters(UPPER));
                    return new WordList(letters.get(0), letters.subList(1, c.upTo(2, letters.size())));
                }),
                once("similar-largest", c -> around(c, distinctLetters(c, MAX_LENGTH), UPPER, 1, 1)),
                once("unlike-largest", c -> around(c, distinctLetters(c, MAX_LENGTH), UPPER, 2, 2)),
                once("only-the-second-is-similar", c -> oneSimilar(c, false)),
                once("only-the-last-is-similar", c -> oneSimilar(c, true)),
                once("each-resembles-the-one-before", WordListGenerators::drifting),
                times(4, "mixed-short", c -> random(c, UPPER.first(4), c.between(5, 15), 1, 4)),
                times(3, "mixed-few-letters", c -> random(c, ENDS, MAX_OTHERS, 6, MAX_LENGTH)),
                times(4, "mixed-near", c -> {
                    String first = c.word(UPPER, c.between(3, MAX_LENGTH - 2));
                    return drawn(
                            c, first, MAX_OTHERS, () -> changed(c, first, UPPER, c.between(0, 2), c.between(0, 2)));
                }),
                once("mixed-any", c -> random(c, UPPER, MAX_OTHERS, 1, MAX_LENGTH)));
    }

    /** For each pattern of a short first word, every bag of the letters A to D that is one edit away, or two. */
    private static List<Generator<WordList>> everySmallCase() {
        List<Generator<WordList>> generators = new ArrayList<>();
        for (String first : List.of("A", "AA", "AB", "AAA", "AAB", "ABC", "AABB")) {
            String pattern = first.toLowerCase(Locale.ROOT);
            generators.add(new Generator<>("similar-all-around-" + pattern, c -> allAt(c, first, 1)));
            generators.add(new Generator<>("unlike-all-around-" + pattern, c -> allAt(c, first, 2)));
        }
        return generators;
    }

    private static WordList allAt(Choices c, String first, int edits) {
        List<String> bags = new ArrayList<>(List.of("A", "B", "C", "D"));
        for (int i = 0; bags.get(i).length() < first.length() + edits; i++) {
            String bag = bags.get(i);
            for (char letter = bag.charAt(bag.length() - 1); letter <= 'D'; letter++) {
                bags.add(bag + letter);
            }
        }
        List<String> others = bags.stream()
                .filter(bag -> LetterEdits.between(first, bag) == edits)
                .map(bag -> String.join("", c.shuffled(letters(bag))))
                .toList();
        return new WordList(first, others.subList(0, c.upTo(1, others.size())));
    }

    /** Each change on a longest word of different letters, and on a word that repeats its letters. */
    private static List<Generator<WordList>> everyChange() {
        List<Generator<WordList>> generators = new ArrayList<>();
        for (Change change : CHANGES) {
            int lost = change.lost();
            int gained = change.gained();
            int length = MAX_LENGTH - Math.max(0, gained - lost);
            generators.add(new Generator<>(change.name(), c -> {
                String first = distinctLetters(c, length);
                return drawn(c, first, 20, () -> changed(c, first, UPPER, lost, gained));
            }));
            generators.add(new Generator<>(
                    change.name() + "-with-repeats", c -> around(c, "ZAAZY" + c.word(ENDS, 2), ENDS, lost, gained)));
        }
        return generators;
    }

    private static List<Generator<WordList>> fixed(String name, String first, String... others) {
        return once(name, c -> new WordList(first, c.shuffled(List.of(others))));
    }

    private static WordList around(Choices c, String first, Alphabet alphabet, int lost, int gained) {
        return drawn(c, first, MAX_OTHERS, () -> changed(c, first, alphabet, lost, gained));
    }

    private static WordList oneSimilar(Choices c, boolean last) {
        String first = distinctLetters(c, 6);
        List<String> others = new ArrayList<>(around(c, first, UPPER, 2, 2).others());
        others.set(last ? others.size() - 1 : 0, changed(c, first, UPPER, 1, 1));
        return new WordList(first, others);
    }

    private static WordList drifting(Choices c) {
        String letters = distinctLetters(c, UPPER.size());
        return new WordList(
                letters.substring(0, 5),
                IntStream.rangeClosed(1, c.upTo(1, 12))
                        .mapToObj(from -> letters.substring(from, from + 5))
                        .toList());
    }

    private static WordList random(Choices c, Alphabet alphabet, int count, int minLength, int maxLength) {
        Supplier<String> word = () -> c.word(alphabet, c.between(minLength, maxLength));
        return drawn(c, word.get(), count, word);
    }

    /** Up to {@code count} different words; fewer if the source runs out of new ones. */
    private static WordList drawn(Choices c, String first, int count, Supplier<String> source) {
        int wanted = c.upTo(1, count);
        Set<String> others = new LinkedHashSet<>();
        for (int draw = 0; draw < MAX_DRAWS && others.size() < wanted; draw++) {
            others.add(source.get());
            others.remove(first);
        }
        return new WordList(first, List.copyOf(others));
    }

    /** No gained letter is one that was lost, so the word is exactly {@code max(lost, gained)} edits away. */
    private static String changed(Choices c, String word, Alphabet alphabet, int lost, int gained) {
        List<String> letters = c.shuffled(letters(word));
        List<String> spare = new ArrayList<>(letters(alphabet));
        spare.removeAll(letters.subList(0, lost));
        List<String> changed = new ArrayList<>(letters.subList(lost, letters.size()));
        for (int i = 0; i < gained; i++) {
            changed.add(c.oneOf(spare));
        }
        return String.join("", c.shuffled(changed));
    }

    private static String distinctLetters(Choices c, int length) {
        return String.join("", c.shuffled(letters(UPPER)).subList(0, length));
    }

    private static List<String> letters(String word) {
        return word.chars().mapToObj(Character::toString).toList();
    }

    private static List<String> letters(Alphabet alphabet) {
        return IntStream.range(0, alphabet.size())
                .mapToObj(i -> String.valueOf(alphabet.at(i)))
                .toList();
    }
}
