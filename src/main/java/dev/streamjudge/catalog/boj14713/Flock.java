package dev.streamjudge.catalog.boj14713;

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
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** An input: one sentence for each parrot, and the words that were written down. */
record Flock(List<List<String>> sentences, List<String> transcript) implements Input<Flock> {
    static final int MAX_PARROTS = 100;
    static final int MAX_WORDS = 100;
    static final int MAX_TRANSCRIPT = 10_000;
    static final int MAX_LENGTH = 32;

    static Flock read(InputReader in) throws InvalidInputException {
        int count = in.nextInt("N", 1, MAX_PARROTS);
        List<List<String>> sentences = new ArrayList<>(count);
        Map<String, Integer> owners = new HashMap<>();
        for (int i = 1; i <= count; i++) {
            String name = "sentence[" + i + "]";
            List<String> sentence = in.nextLineOfWords(name, LOWER, MAX_LENGTH, MAX_WORDS);
            for (String word : sentence) {
                Integer owner = owners.putIfAbsent(word, i);
                if (owner != null) {
                    throw in.invalid(name + " repeats " + Excerpts.quote(word) + " from sentence[" + owner
                            + "], allowed each word once among all sentences");
                }
            }
            sentences.add(sentence);
        }
        return new Flock(sentences, in.nextLineOfWords("L", LOWER, MAX_LENGTH, MAX_TRANSCRIPT));
    }

    @Override
    public String write() {
        return Texts.line(sentences.size())
                + Texts.lines(rows().map(words -> String.join(" ", words)).toList());
    }

    /** Parrots and words leave the sentences and the transcript together, which tends to keep the answer. */
    @Override
    public Flock redraw(Choices choices) {
        Set<String> gone = new HashSet<>();
        sentences.forEach(gone::addAll);
        choices.some(sentences, 1).forEach(sentence -> sentence.forEach(gone::remove));
        Flock fewerParrots = keeping(word -> !gone.contains(word));

        Set<String> kept = new HashSet<>(choices.some(fewerParrots.words(), 1));
        Flock fewerWords = fewerParrots.keeping(kept::contains);

        Flock shorter = new Flock(fewerWords.sentences, choices.some(fewerWords.transcript, 1));
        UnaryOperator<String> respelling = WordShapes.respelling(choices, shorter.words());
        return shorter.withRows(row -> row.stream().map(respelling).toList());
    }

    private Stream<List<String>> rows() {
        return Stream.concat(sentences.stream(), Stream.of(transcript));
    }

    private List<String> words() {
        return rows().flatMap(List::stream).distinct().toList();
    }

    private Flock keeping(Predicate<String> kept) {
        return withRows(row -> row.stream().filter(kept).toList());
    }

    private Flock withRows(UnaryOperator<List<String>> change) {
        return new Flock(
                sentences.stream().map(change).filter(row -> !row.isEmpty()).toList(), change.apply(transcript));
    }
}
