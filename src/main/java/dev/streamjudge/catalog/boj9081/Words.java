package dev.streamjudge.catalog.boj9081;

import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.code.Input;
import dev.streamjudge.problem.code.InputReader;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.generate.Alphabet;
import dev.streamjudge.problem.generate.Choices;
import java.util.ArrayList;
import java.util.List;

/** An input: the words whose successors are wanted. */
record Words(List<String> words) implements Input<Words> {
    static final int MAX_COUNT = 10;
    static final int MAX_LENGTH = 100;

    static Words read(InputReader in) throws InvalidInputException {
        int count = in.nextInt("T", 1, MAX_COUNT);
        List<String> words = new ArrayList<>(count);
        for (int i = 1; i <= count; i++) {
            words.add(in.nextWord("word", i, Alphabet.UPPER, 1, MAX_LENGTH));
        }
        return new Words(words);
    }

    @Override
    public String write() {
        return Texts.line(words.size()) + Texts.lines(words);
    }

    @Override
    public Words redraw(Choices choices) {
        return new Words(choices.some(words, 1).stream()
                .map(word -> choices.simpler(word, Alphabet.UPPER, 1))
                .toList());
    }
}
