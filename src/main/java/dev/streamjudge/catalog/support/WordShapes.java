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
    /** Only two letters, so that words are prefixes, parts and anagrams of each other. */
    LOOK_ALIKE,
    ANY_LENGTH,
    LONGEST,
    LONGEST_SAME_START;

    /** The shrinker spends runs on each word that it is offered, so it gets letters only once few words are left. */
    private static final int FEW_WORDS = 8;

    /** Returns up to 17,576 words in a random order. */
    public List<String> words(Choices c, int count, int maxLength) {
        return words(c, count, maxLength, 3, LOWER.first(2));
    }

    /** Returns words in a random order. Long ones end in a tag, which must have room for {@code count} numbers. */
    public List<String> words(Choices c, int count, int maxLength, int tagLength, Alphabet twoLetters) {
        int free = maxLength - tagLength;
        String start = c.word(LOWER, free);
        return c.shuffled(IntStream.range(0, count)
                .mapToObj(i -> switch (this) {
                    case SHORTEST -> numbered(LOWER, i);
                    case LOOK_ALIKE -> numbered(twoLetters, i);
                    case ANY_LENGTH -> c.word(LOWER, c.between(0, free)) + tag(i, tagLength);
                    case LONGEST -> c.word(LOWER, free) + tag(i, tagLength);
                    case LONGEST_SAME_START -> start + tag(i, tagLength);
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

    /** Returns up to 676 different words, or, while shrinking, the shortest that sort the same way, or simpler ones. */
    public static List<String> respelledInOrder(Choices choices, List<String> words) {
        if (choices.kept(1, 0).isEmpty()) {
            List<String> sorted = words.stream().sorted().toList();
            int length = words.size() <= LOWER.size() ? 1 : 2;
            return words.stream().map(word -> tag(sorted.indexOf(word), length)).toList();
        }
        return words.size() > FEW_WORDS
                ? words
                : words.stream().map(word -> choices.simpler(word, LOWER, 1)).toList();
    }

    /** Counts aa, ab and so on, in words of one length. */
    private static String tag(int number, int length) {
        return length == 0 ? "" : tag(number / LOWER.size(), length - 1) + LOWER.at(number % LOWER.size());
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
