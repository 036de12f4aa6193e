package dev.streamjudge.problem.generate;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The one source of every decision that a generator makes.
 *
 * <p>There are three kinds. {@link #between} is chance. {@link #upTo} and {@link #kept} normally give the most that is
 * asked for, and less when the shrinker is the source: they mark where an input could be smaller.
 */
public interface Choices {
    /** Returns a number from {@code min} to {@code max}, both included, each as likely as another. */
    int between(int min, int max);

    /** Returns {@code wanted}, or, while shrinking, a number from {@code min} to {@code wanted}. */
    int upTo(int min, int wanted);

    /** Returns the indexes below {@code count}: all, or, while shrinking, at least {@code minKept} of them. */
    BitSet kept(int count, int minKept);

    /** Returns the source that gives the same choices for the same seed, on every machine. */
    static Choices seeded(long seed) {
        return new RecordedChoices(seed, List.of());
    }

    default boolean oneIn(int odds) {
        return between(1, odds) == 1;
    }

    default <T> T oneOf(List<T> options) {
        return options.get(between(0, options.size() - 1));
    }

    default int[] numbers(int count, int min, int max) {
        return IntStream.range(0, count).map(i -> between(min, max)).toArray();
    }

    default String word(Alphabet alphabet, int length) {
        char[] letters = new char[length];
        for (int i = 0; i < length; i++) {
            letters[i] = alphabet.at(between(0, alphabet.size() - 1));
        }
        return new String(letters);
    }

    default <T> List<T> shuffled(List<T> items) {
        List<T> shuffled = new ArrayList<>(items);
        for (int i = shuffled.size() - 1; i > 0; i--) {
            Collections.swap(shuffled, i, between(0, i));
        }
        return shuffled;
    }

    /** Returns the items, or, while shrinking, at least {@code minKept} of them in their order. */
    default <T> List<T> some(List<T> items, int minKept) {
        return kept(items.size(), minKept).stream().mapToObj(items::get).toList();
    }

    /** Returns the word, or, while shrinking, one of at least {@code minLength} that is shorter or plainer. */
    default String simpler(String word, Alphabet alphabet, int minLength) {
        StringBuilder simpler = new StringBuilder();
        kept(word.length(), minLength).stream()
                .forEach(at -> simpler.append(alphabet.at(upTo(0, alphabet.indexOf(word.charAt(at))))));
        return simpler.toString();
    }
}
