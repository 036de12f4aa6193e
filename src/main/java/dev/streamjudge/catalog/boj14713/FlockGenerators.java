package dev.streamjudge.catalog.boj14713;

import static dev.streamjudge.catalog.boj14713.Flock.MAX_LENGTH;
import static dev.streamjudge.catalog.boj14713.Flock.MAX_PARROTS;
import static dev.streamjudge.catalog.boj14713.Flock.MAX_TRANSCRIPT;
import static dev.streamjudge.catalog.boj14713.Flock.MAX_WORDS;
import static dev.streamjudge.catalog.support.WordShapes.ANY_LENGTH;
import static dev.streamjudge.catalog.support.WordShapes.LONGEST;
import static dev.streamjudge.catalog.support.WordShapes.LONGEST_SAME_START;
import static dev.streamjudge.catalog.support.WordShapes.LOOK_ALIKE;
import static dev.streamjudge.catalog.support.WordShapes.SHORTEST;
import static dev.streamjudge.problem.generate.Alphabet.LOWER;
import static dev.streamjudge.problem.generate.Generator.once;
import static dev.streamjudge.problem.generate.Generator.times;

import dev.streamjudge.catalog.support.WordShapes;
import dev.streamjudge.problem.generate.Choices;
import dev.streamjudge.problem.generate.Generator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** The suite. A test has one bit for an answer, so each impossible transcript is a possible one with a single flaw. */
final class FlockGenerators {
    /** Two words with the same {@link String#hashCode}. */
    private static final List<String> HASH_TWINS = List.of("fabaaae", "afalbha");

    /** Words that a program may use as a marker, or that a JavaScript object has from the start. */
    private static final List<List<String>> RESERVED_WORDS = List.of(
            List.of("hello"), List.of("end", "null", "none", "constructor"), List.of("impossible", "undefined", "x"));

    private FlockGenerators() {}

    static List<Generator<Flock>> all() {
        return Generator.all(possible(), everyFlaw(), lookAlikes(), impossibleExtremes());
    }

    private static List<Generator<Flock>> possible() {
        return Generator.all(
                once("possible-one-word", c -> full(c, SHORTEST, 1, 1)),
                once("possible-one-parrot", c -> full(c, LONGEST, 1, MAX_WORDS)),
                once("possible-one-word-each", c -> full(c, SHORTEST, MAX_PARROTS, 1)),
                once("possible-one-by-one", c -> oneByOne(ragged(c, SHORTEST, 3, 1, 4), false)),
                once("possible-last-parrot-first", c -> oneByOne(ragged(c, SHORTEST, 3, 1, 4), true)),
                once("possible-taking-turns", c -> takingTurns(ragged(c, SHORTEST, 4, 2, 5))),
                once("possible-full-sentences-one-by-one", c -> oneByOne(full(c, SHORTEST, 3, MAX_WORDS), false)),
                times(2, "possible-small", c -> ragged(c, SHORTEST, c.between(2, 5), 1, 5)),
                times(3, "possible-look-alikes", c -> ragged(c, LOOK_ALIKE, c.between(3, 12), 2, 8)),
                once("possible-same-start", c -> full(c, LONGEST_SAME_START, 4, 4)),
                once("possible-same-hash", FlockGenerators::hashTwins),
                once("possible-one-letter-apart", FlockGenerators::oneLetterApart),
                once("possible-reserved-words", c -> oneByOne(new Flock(RESERVED_WORDS, List.of()), false)),
                once("possible-ten-parrots", c -> ragged(c, ANY_LENGTH, 10, 1, 30)),
                once("possible-many-parrots", c -> ragged(c, ANY_LENGTH, MAX_PARROTS, 1, 10)),
                once("possible-largest", c -> largest(c, LONGEST)),
                once("possible-largest-last-parrot-first", c -> oneByOne(largest(c, ANY_LENGTH), true)),
                once("possible-largest-taking-turns", c -> takingTurns(largest(c, LOOK_ALIKE))));
    }

    /** Each flaw at a middle parrot, and a few at the first and the last too, where loops go wrong. */
    private static List<Generator<Flock>> everyFlaw() {
        List<Generator<Flock>> generators = new ArrayList<>();
        for (Flaw flaw : Flaw.values()) {
            generators.add(new Generator<>(flaw.label(), c -> flaw.spoil(c, ragged(c, SHORTEST, 4, 4, 6), 1)));
        }
        for (Flaw flaw : List.of(Flaw.LAST_WORD_MISSING, Flaw.MIDDLE_WORDS_SWAPPED, Flaw.STRANGER_FOR_FIRST_WORD)) {
            generators.add(new Generator<>("first-parrot-" + flaw.label(), c -> flaw.spoil(c, inTurns(c), 0)));
        }
        for (Flaw flaw : List.of(Flaw.PARROT_SILENT, Flaw.FIRST_WORDS_SWAPPED)) {
            generators.add(new Generator<>("last-parrot-" + flaw.label(), c -> atLast(c, flaw, inTurns(c))));
        }
        return generators;
    }

    private static List<Generator<Flock>> lookAlikes() {
        return Generator.all(
                once("word-cut-short", c -> misheard(c, List.of("seeds"), List.of("seed"))),
                once("word-extended", c -> misheard(c, List.of("seed"), List.of("seeds"))),
                once("word-rearranged", c -> misheard(c, List.of("beak"), List.of("bake"))),
                once("words-joined", c -> misheard(c, List.of("sun", "flower"), List.of("sunflower"))),
                once("space-moved", c -> misheard(c, List.of("birds", "nest"), List.of("bird", "snest"))),
                once("same-hash", c -> misheard(c, HASH_TWINS.subList(0, 1), HASH_TWINS.subList(1, 2))),
                once("last-letter-differs", c -> {
                    String start = c.word(LOWER, MAX_LENGTH - 1);
                    return misheard(c, List.of(start + "a"), List.of(start + "z"));
                }));
    }

    private static List<Generator<Flock>> impossibleExtremes() {
        return Generator.all(
                once("one-other-word", c -> new Flock(List.of(List.of("a")), List.of("z"))),
                once("one-parrot-swapped", c -> atLast(c, Flaw.MIDDLE_WORDS_SWAPPED, full(c, SHORTEST, 1, MAX_WORDS))),
                once("one-parrot-unfinished", c -> atLast(c, Flaw.STOPS_EARLY, full(c, SHORTEST, 1, 3))),
                once("one-word-parrot-silent", c -> misheard(c, List.of("hello"), List.of())),
                once("only-one-word-heard", c -> {
                    List<List<String>> sentences =
                            full(c, SHORTEST, MAX_PARROTS, 3).sentences();
                    return new Flock(sentences, sentences.get(0).subList(0, 1));
                }),
                once(
                        "one-word-over-and-over",
                        c -> new Flock(List.of(List.of("a")), Collections.nCopies(c.upTo(2, MAX_TRANSCRIPT), "a"))),
                once(
                        "hundredth-parrot-unfinished",
                        c -> atLast(c, Flaw.LAST_WORD_MISSING, full(c, SHORTEST, MAX_PARROTS, 2))),
                once("largest-stops-early", c -> atLast(c, Flaw.STOPS_EARLY, largest(c, LONGEST))),
                once(
                        "largest-swapped-at-the-end",
                        c -> atLast(c, Flaw.LAST_WORDS_SWAPPED, oneByOne(largest(c, ANY_LENGTH), false))),
                once("largest-repeat", c -> atLast(c, Flaw.REPEAT_FOR_LAST_WORD, largest(c, SHORTEST))));
    }

    /** No parrot speaks twice in a row, so two neighbours in the transcript never show a flaw. */
    private static Flock inTurns(Choices c) {
        return takingTurns(full(c, SHORTEST, 3, 4));
    }

    private static Flock largest(Choices c, WordShapes vocabulary) {
        return full(c, vocabulary, MAX_PARROTS, MAX_WORDS);
    }

    private static Flock full(Choices c, WordShapes vocabulary, int parrots, int words) {
        return ragged(c, vocabulary, parrots, words, words);
    }

    /** A possible transcript in which the parrots speak in a random order. */
    private static Flock ragged(Choices c, WordShapes vocabulary, int parrots, int minWords, int maxWords) {
        int count = c.upTo(2, parrots);
        int most = c.upTo(2, maxWords);
        int[] lengths = c.numbers(count, Math.min(minWords, most), most);
        Iterator<String> words =
                vocabulary.words(c, Arrays.stream(lengths).sum(), MAX_LENGTH).iterator();
        List<List<String>> sentences = new ArrayList<>();
        List<Iterator<String>> turns = new ArrayList<>();
        for (int length : lengths) {
            List<String> sentence =
                    IntStream.range(0, length).mapToObj(i -> words.next()).toList();
            sentences.add(sentence);
            turns.addAll(Collections.nCopies(length, sentence.iterator()));
        }
        return new Flock(
                sentences, c.shuffled(turns).stream().map(Iterator::next).toList());
    }

    private static Flock oneByOne(Flock flock, boolean lastFirst) {
        List<List<String>> order = new ArrayList<>(flock.sentences());
        if (lastFirst) {
            Collections.reverse(order);
        }
        return new Flock(flock.sentences(), order.stream().flatMap(List::stream).toList());
    }

    private static Flock takingTurns(Flock flock) {
        List<String> transcript = new ArrayList<>();
        for (int round = 0; round < MAX_WORDS; round++) {
            for (List<String> sentence : flock.sentences()) {
                if (round < sentence.size()) {
                    transcript.add(sentence.get(round));
                }
            }
        }
        return new Flock(flock.sentences(), transcript);
    }

    private static Flock hashTwins(Choices c) {
        List<List<String>> sentences =
                c.shuffled(List.of(List.of(HASH_TWINS.get(0), "a"), List.of(HASH_TWINS.get(1), "b")));
        return oneByOne(new Flock(sentences, List.of()), true);
    }

    /**
     * For each place in a longest word, three parrots are about to say words that differ only there. The middle one
     * speaks first and goes on, so a program that takes another for the speaker gets stuck.
     */
    private static Flock oneLetterApart(Choices c) {
        List<List<String>> sentences = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        List<String> transcript = new ArrayList<>();
        Iterator<String> followers =
                SHORTEST.words(c, sentences.size() * MAX_LENGTH, MAX_LENGTH).iterator();
        for (int place = 0; place < MAX_LENGTH; place++) {
            char[] letters = c.word(LOWER, MAX_LENGTH).toCharArray();
            for (int parrot : List.of(1, 0, 2)) {
                letters[place] = LOWER.at(parrot);
                List<String> said = List.of(new String(letters), followers.next());
                sentences.get(parrot).addAll(said);
                transcript.addAll(said);
            }
        }
        return new Flock(sentences, transcript);
    }

    private static Flock atLast(Choices c, Flaw flaw, Flock flock) {
        return flaw.spoil(c, flock, flock.sentences().size() - 1);
    }

    /** Adds a parrot whose words are written down as others. */
    private static Flock misheard(Choices c, List<String> said, List<String> heard) {
        Flock others = ragged(c, SHORTEST, 2, 1, 2);
        List<List<String>> sentences = new ArrayList<>(others.sentences());
        sentences.add(c.between(0, sentences.size()), said);
        List<String> transcript = new ArrayList<>(others.transcript());
        transcript.addAll(c.between(0, transcript.size()), heard);
        return new Flock(sentences, transcript);
    }
}
