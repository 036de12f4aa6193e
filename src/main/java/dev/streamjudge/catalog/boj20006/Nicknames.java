package dev.streamjudge.catalog.boj20006;

import static dev.streamjudge.catalog.boj20006.Arrivals.MAX_LENGTH;
import static dev.streamjudge.problem.generate.Alphabet.LOWER;

import dev.streamjudge.problem.generate.Alphabet;
import dev.streamjudge.problem.generate.Choices;
import java.util.List;
import java.util.stream.IntStream;

/** Ways to spell different nicknames. Each holds its own number, so no draw has to be repeated. */
enum Nicknames {
    SHORTEST,
    /** Only a and z, so that nicknames are prefixes and anagrams of each other. */
    LOOK_ALIKE,
    ANY_LENGTH,
    LONGEST,
    LONGEST_SAME_START;

    /** The shrinker spends runs on each word that it is offered, so it gets letters only once few words are left. */
    private static final int FEW = 8;

    private static final Alphabet ENDS = Alphabet.of("az");
    private static final int TAG_LENGTH = 2;

    /** Returns the nicknames in a random order. */
    List<String> draw(Choices c, int count) {
        int free = MAX_LENGTH - TAG_LENGTH;
        String start = c.word(LOWER, free);
        return c.shuffled(IntStream.range(0, count)
                .mapToObj(i -> switch (this) {
                    case SHORTEST -> numbered(LOWER, i);
                    case LOOK_ALIKE -> numbered(ENDS, i);
                    case ANY_LENGTH -> c.word(LOWER, c.between(0, free)) + tag(i);
                    case LONGEST -> c.word(LOWER, free) + tag(i);
                    case LONGEST_SAME_START -> start + tag(i);
                })
                .toList());
    }

    /** Returns the nicknames, or, while shrinking, the shortest that sort the same way, or simpler ones. */
    static List<String> redraw(Choices choices, List<String> nicknames) {
        if (choices.kept(1, 0).isEmpty()) {
            List<String> sorted = nicknames.stream().sorted().toList();
            return nicknames.stream()
                    .map(sorted::indexOf)
                    .map(rank -> sorted.size() <= LOWER.size() ? numbered(LOWER, rank) : tag(rank))
                    .toList();
        }
        return nicknames.size() > FEW
                ? nicknames
                : nicknames.stream()
                        .map(name -> choices.simpler(name, LOWER, 1))
                        .toList();
    }

    /** Counts aa, ab and so on. */
    private static String tag(int number) {
        return numbered(LOWER, LOWER.size() + number);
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
