package dev.streamjudge.catalog.boj9081;

import static dev.streamjudge.catalog.boj9081.Words.MAX_COUNT;
import static dev.streamjudge.catalog.boj9081.Words.MAX_LENGTH;
import static dev.streamjudge.problem.generate.Alphabet.UPPER;
import static dev.streamjudge.problem.generate.Generator.once;
import static dev.streamjudge.problem.generate.Generator.times;

import dev.streamjudge.problem.generate.Alphabet;
import dev.streamjudge.problem.generate.Choices;
import dev.streamjudge.problem.generate.Generator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The suite. Random words change only in their last few letters, so most shapes place the pivot on purpose. */
final class WordGenerators {
    private static final Alphabet ENDS = Alphabet.of("ABYZ");

    private WordGenerators() {}

    static List<Generator<Words>> all() {
        return Generator.all(
                once("one-letter", c -> new Words(List.of(c.word(UPPER, 1)))),
                once("one-swap", c -> new Words(List.of("AZ"))),
                everyPattern(),
                everyPivot(),
                once("ten-single-letters", c -> words(c, i -> c.word(UPPER, 1))),
                once("whole-alphabet-in-the-tail", c -> words(c, i -> UPPER.at(i * 24 / 9) + falling(wholeAlphabet()))),
                times(2, "neighbouring-letters", c -> words(c, i -> anyPivot(c, Alphabet.of("XYZ"), c.between(3, 12)))),
                once("same-word-again", c -> repeated(c, "A" + c.word(UPPER, 3) + "Z")),
                once("each-follows-the-last", WordGenerators::chain),
                times(4, "short", c -> words(c, i -> c.word(UPPER, c.between(1, 8)))),
                times(4, "few-letters", c -> words(c, i -> c.word(UPPER.first(c.between(2, 4)), c.between(5, 12)))),
                times(2, "alphabet-ends", c -> words(c, i -> c.word(ENDS, c.between(2, 9)))),
                times(4, "deep-pivot", c -> words(c, i -> pivotAt(c, UPPER.first(5), c.between(0, 3), 6 + i))),
                times(3, "any-length", c -> words(c, i -> anyPivot(c, UPPER, c.between(2, MAX_LENGTH)))),
                once("ever-shorter", c -> words(c, i -> anyPivot(c, UPPER, MAX_LENGTH - 10 * i))),
                once("last-then-not", c -> words(c, i -> i % 2 == 0 ? falling(c.word(UPPER, 20)) : c.word(UPPER, 9))),
                once("longest-random", c -> words(c, i -> c.word(UPPER, longest(c)))),
                once("longest-one-letter", c -> words(c, i -> c.word(ENDS, 1).repeat(longest(c)))),
                once("longest-first", c -> words(c, i -> rising(c.word(UPPER, longest(c))))),
                once("longest-last", c -> words(c, i -> falling(c.word(UPPER, longest(c))))),
                once("longest-pivot-first", c -> words(c, i -> pivotAt(c, UPPER, 0, longest(c)))),
                once("longest-pivot-last", c -> words(c, i -> pivotAt(c, UPPER, longest(c) - 2, MAX_LENGTH))),
                times(2, "longest-two-letters", c -> words(c, i -> anyPivot(c, UPPER.first(2), longest(c)))),
                times(2, "longest-any-pivot", c -> words(c, i -> anyPivot(c, UPPER, longest(c)))),
                once("longest-one-odd-letter", c -> words(c, i -> oneOdd(i, longest(c)))));
    }

    /** All 92 ways in which up to four letters can be ordered, ties included, ten to a test. */
    private static List<Generator<Words>> everyPattern() {
        List<String> words = new ArrayList<>(List.of(""));
        for (int i = 0; words.get(i).length() < 4; i++) {
            for (char letter = 'A'; letter <= 'D'; letter++) {
                words.add(words.get(i) + letter);
            }
        }
        List<String> patterns = words.stream()
                .filter(word -> word.chars().max().orElse(0)
                        == 'A' + word.chars().distinct().count() - 1)
                .toList();
        List<Generator<Words>> generators = new ArrayList<>();
        for (int from = 0; from < patterns.size(); from += MAX_COUNT) {
            Words part = new Words(patterns.subList(from, Math.min(from + MAX_COUNT, patterns.size())));
            generators.add(new Generator<>("every-pattern-" + (generators.size() + 1), c -> part));
        }
        return generators;
    }

    /** Longest words with the pivot at each of its 99 places, ten to a test. */
    private static List<Generator<Words>> everyPivot() {
        return IntStream.range(0, MAX_LENGTH / MAX_COUNT)
                .mapToObj(test -> new Generator<>("every-pivot-" + (test + 1), c -> {
                    int length = longest(c);
                    return words(c, i -> pivotAt(c, UPPER, (test * MAX_COUNT + i) % (length - 1), length));
                }))
                .toList();
    }

    private static String wholeAlphabet() {
        return IntStream.range(0, UPPER.size())
                .mapToObj(i -> String.valueOf(UPPER.at(i)))
                .collect(Collectors.joining());
    }

    private static Words words(Choices c, IntFunction<String> word) {
        return new Words(IntStream.range(0, c.upTo(1, MAX_COUNT)).mapToObj(word).toList());
    }

    private static Words repeated(Choices c, String word) {
        return words(c, i -> word);
    }

    private static Words chain(Choices c) {
        List<String> chain = new ArrayList<>(List.of(rising(c.word(UPPER, 5))));
        while (chain.size() < MAX_COUNT) {
            chain.add(NextArrangement.after(chain.get(chain.size() - 1)));
        }
        return words(c, chain::get);
    }

    private static int longest(Choices c) {
        return c.upTo(2, MAX_LENGTH);
    }

    private static String anyPivot(Choices c, Alphabet alphabet, int length) {
        return pivotAt(c, alphabet, c.between(0, length - 2), length);
    }

    /** A word whose last rise is at {@code pivot}. */
    private static String pivotAt(Choices c, Alphabet alphabet, int pivot, int length) {
        int low = c.between(0, alphabet.size() - 2);
        char larger = alphabet.at(c.between(low + 1, alphabet.size() - 1));
        return c.word(alphabet, pivot) + alphabet.at(low) + falling(larger + c.word(alphabet, length - pivot - 2));
    }

    /** One letter among copies of another, at either end or next to it. */
    private static String oneOdd(int variant, int length) {
        boolean oddIsLarger = variant % 2 == 0;
        char[] letters = (oddIsLarger ? "A" : "Z").repeat(length).toCharArray();
        int[] places = {0, 1, length / 2, length - 2, length - 1};
        letters[places[variant / 2]] = oddIsLarger ? 'Z' : 'A';
        return new String(letters);
    }

    private static String rising(String word) {
        char[] letters = word.toCharArray();
        Arrays.sort(letters);
        return new String(letters);
    }

    private static String falling(String word) {
        return new StringBuilder(rising(word)).reverse().toString();
    }
}
