package dev.streamjudge.catalog.boj9081;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.compare.Difference;
import java.util.Arrays;
import java.util.Optional;

/** The word that follows another among the arrangements of its letters. */
public final class GuessTheWord extends BuiltInProblem<Words> {
    private static final Description DESCRIPTION =
            new Description("boj-9081", "Guess the Word", "단어 맞추기", """
            Put all different arrangements of a word's letters in dictionary order, and print the one
            after the word. The last arrangement is printed unchanged.
            Input: T (1..10), then T words of 1..100 letters A-Z, one a line.
            Output: one line a word.""", "3\nACB\nNOON\nTOE\n");

    public GuessTheWord() {
        super(DESCRIPTION, new Limits(1000, 128), "84d7d8104bc3195e", Words::read, WordGenerators::all);
    }

    @Override
    protected String answer(Words input) {
        return Texts.lines(input.words().stream().map(NextArrangement::after).toList());
    }

    @Override
    protected Optional<String> explain(Words input, Difference difference) {
        if (difference.expected() == null || difference.found() == null) {
            return Optional.empty();
        }
        String word = input.words().get(difference.line() - 1);
        String found = difference.found().strip();
        String quoted = Excerpts.quote(word);
        if (word.equals(difference.expected())) {
            return Optional.of(quoted + " is the last arrangement of its letters, so it is printed unchanged");
        }
        if (found.length() != word.length()
                || !Arrays.equals(
                        found.chars().sorted().toArray(), word.chars().sorted().toArray())) {
            return Optional.of("that is not an arrangement of the letters of " + quoted);
        }
        if (found.equals(difference.expected())) {
            return Optional.empty();
        }
        return Optional.of(
                found.compareTo(word) <= 0
                        ? "that does not come after " + quoted
                        : "that comes after " + quoted + ", but not directly");
    }
}
