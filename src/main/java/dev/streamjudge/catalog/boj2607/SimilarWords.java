package dev.streamjudge.catalog.boj2607;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.compare.Difference;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How many words have nearly the letters of the first. */
public final class SimilarWords extends BuiltInProblem<WordList> {
    private static final int MAX_LISTED = 8;

    private static final Description DESCRIPTION =
            new Description("boj-2607", "Similar Words", "비슷한 단어", """
            A word is similar to another if its letters can be rearranged to spell it, after at most one
            letter has been put in, taken out or exchanged.
            Input: N (1..100), then N words of 1..10 letters A-Z, one a line.
            Output: how many of the other N - 1 words are similar to the first.""", "5\nTEAM\nMEAT\nSTEAM\nTAME\nTEETH\n");

    public SimilarWords() {
        super(DESCRIPTION, new Limits(1000, 128), "2abc7bb1c5e4bd89", WordList::read, WordListGenerators::all);
    }

    @Override
    protected String answer(WordList input) {
        return Texts.line(similar(input).size());
    }

    /** A count does not show which word was misjudged, so this names those on both sides of the line. */
    @Override
    protected Optional<String> explain(WordList input, Difference difference) {
        if (difference.expected() == null) {
            return Optional.empty();
        }
        String first = input.first();
        String nearestMiss = input.others().stream()
                .filter(word -> !LetterEdits.similar(first, word))
                .min(Comparator.comparingInt(word -> LetterEdits.between(first, word)))
                .map(word ->
                        ", while " + Excerpts.quote(word) + " is " + LetterEdits.between(first, word) + " edits away")
                .orElse("");
        return Optional.of(subject(similar(input)) + " similar to " + Excerpts.quote(first) + nearestMiss);
    }

    private static List<String> similar(WordList input) {
        return input.others().stream()
                .filter(word -> LetterEdits.similar(input.first(), word))
                .toList();
    }

    private static String subject(List<String> words) {
        if (words.isEmpty()) {
            return "no later word is";
        }
        return Excerpts.list(words, MAX_LISTED, Excerpts::quote) + (words.size() == 1 ? " is" : " are");
    }
}
