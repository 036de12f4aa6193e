package dev.streamjudge.catalog.boj2607;

import static dev.streamjudge.problem.generate.Alphabet.UPPER;

import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.code.Input;
import dev.streamjudge.problem.code.InputReader;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.generate.Choices;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;

/** An input: the first word, and those that are compared with it. A repeated word counts each time. */
record WordList(String first, List<String> others) implements Input<WordList> {
    static final int MAX_COUNT = 100;
    static final int MAX_LENGTH = 10;

    /** The shrinker spends runs on each word that it is offered, so it gets letters only once few words are left. */
    private static final int FEW_WORDS = 6;

    static WordList read(InputReader in) throws InvalidInputException {
        int count = in.nextInt("N", 1, MAX_COUNT);
        List<String> words = new ArrayList<>(count);
        for (int i = 1; i <= count; i++) {
            words.add(in.nextWord("word", i, UPPER, 1, MAX_LENGTH));
        }
        return of(words);
    }

    private static WordList of(List<String> words) {
        return new WordList(words.get(0), words.subList(1, words.size()));
    }

    @Override
    public String write() {
        return Texts.line(1 + others.size()) + first + "\n" + Texts.lines(others);
    }

    /** Never leaves a lone word or a repeated one: the statement does not promise that a program has to take them. */
    @Override
    public WordList redraw(Choices choices) {
        List<String> words = new ArrayList<>(List.of(first));
        words.addAll(choices.some(others, 1));
        // A letter that leaves every word at once keeps their differences.
        BitSet kept = choices.kept(first.length(), 1);
        for (int at = kept.nextClearBit(0); at < first.length(); at = kept.nextClearBit(at + 1)) {
            char letter = first.charAt(at);
            words.replaceAll(word -> withoutOne(word, letter));
        }
        if (words.size() <= FEW_WORDS) {
            words.replaceAll(word -> choices.simpler(word, UPPER, 1));
        }
        return new HashSet<>(words).size() == words.size() ? of(words) : this;
    }

    private static String withoutOne(String word, char letter) {
        int at = word.indexOf(letter);
        return at < 0 || word.length() == 1 ? word : word.substring(0, at) + word.substring(at + 1);
    }
}
