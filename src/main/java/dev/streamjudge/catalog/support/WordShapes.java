package dev.streamjudge.catalog.support;

import static dev.streamjudge.problem.generate.Alphabet.LOWER;

import dev.streamjudge.problem.generate.Alphabet;
import dev.streamjudge.problem.generate.Choices;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Ways to spell different words. Each word holds its own number, so no draw has to be repeated. */
public enum WordShapes {
    SHORTEST,
    /** Only a and b, so that words are prefixes, parts and anagrams of each other. */
    LOOK_ALIKE,
    ANY_LENGTH,
    LONGEST,
    LONGEST_SAME_START;

    /** The shrinker spends runs on each word that it is offered, so it gets letters only once few words are left. */
    private static final int FEW_WORDS = 8;

    private static final int TAG_LENGTH = 3;
    private static final int FIRST_TAG = 26 + 26 * 26;

    public List<String> words(Choices c, int count, int maxLength) {
        int free = maxLength - TAG_LENGTH;
        String start = c.word(LOWER, free);
        Alphabet twoLetters = LOWER.first(2);
        return c.shuffled(IntStream.range(0, count)
                .mapToObj(i -> switch (this) {
                    case SHORTEST -> numbered(LOWER, i);
                    case LOOK_ALIKE -> numbered(twoLetters, i);
                    case ANY_LENGTH -> c.word(LOWER, c.between(0, free)) + numbered(LOWER, FIRST_TAG + i);
                    case LONGEST -> c.word(LOWER, free) + numbered(LOWER, FIRST_TAG + i);
                    case LONGEST_SAME_START -> start + numbered(LOWER, FIRST_TAG + i);
                })
                .toList());
    }

    /**
     * Leaves the words as they are, or, while shrinking, renames them all to the shortest or simplifies some. Words
     * never merge: a test must not gain a repeated word, on which right programs disagree.
     */
    public static UnaryOperator<String> respelling(Choices choices, List<String> words) {
        boolean renameAll = choices.kept(1, 0).isEmpty();
        Map<String, String> spellings = new HashMap<>();
        for (String word : words) {
            if (renameAll) {
                spellings.put(word, numbered(LOWER, spellings.size()));
            } else if (words.size() <= FEW_WORDS) {
                spellings.put(word, choices.simpler(word, LOWER, 1));
            }
        }
        boolean merges = new HashSet<>(spellings.values()).size() < spellings.size();
        return word -> merges ? word : spellings.getOrDefault(word, word);
    }

    /** Counts a, b, ..., z, aa, ab and so on. */
    private static String numbered(Alphabet alphabet, int number) {
        StringBuilder word = new StringBuilder();
        for (int left = number; left >= 0; left = left / alphabet.size() - 1) {
            word.append(alphabet.at(left % alphabet.size()));
        }
        return word.reverse().toString();
    }
}
