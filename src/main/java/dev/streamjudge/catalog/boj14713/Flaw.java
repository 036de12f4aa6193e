package dev.streamjudge.catalog.boj14713;

import static dev.streamjudge.problem.generate.Alphabet.LOWER;

import dev.streamjudge.problem.generate.Choices;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The least changes that make a possible transcript impossible, each of which a different check has to catch. */
enum Flaw {
    FIRST_WORD_MISSING,
    MIDDLE_WORD_MISSING,
    LAST_WORD_MISSING,
    PARROT_SILENT,
    STOPS_EARLY,
    FIRST_WORDS_SWAPPED,
    MIDDLE_WORDS_SWAPPED,
    LAST_WORDS_SWAPPED,
    WORD_TWICE_IN_A_ROW,
    LAST_WORD_TWICE,
    SENTENCE_TWICE,
    REPEAT_FOR_LAST_WORD,
    NEXT_WORD_FOR_MIDDLE_WORD,
    ANOTHER_REPEATS_INSTEAD,
    ANOTHER_RESTARTS_INSTEAD,
    STRANGER_AT_THE_START,
    STRANGER_INSIDE,
    STRANGER_AT_THE_END,
    STRANGER_FOR_FIRST_WORD,
    STRANGER_FOR_LAST_WORD;

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Spoils the transcript at the words of one parrot, which needs at least two. */
    Flock spoil(Choices c, Flock flock, int parrot) {
        List<String> sentence = flock.sentences().get(parrot);
        List<String> heard = new ArrayList<>(flock.transcript());
        int[] places = sentence.stream().mapToInt(heard::indexOf).toArray();
        int last = places.length - 1;
        int middle = (last - 1) / 2;
        List<String> another =
                flock.sentences().get((parrot + 1) % flock.sentences().size());
        // No vocabulary has a word of four letters that starts like this: a tag would have to begin with z.
        String stranger = "zz" + c.word(LOWER, 2);
        switch (this) {
            case FIRST_WORD_MISSING -> heard.remove(places[0]);
            case MIDDLE_WORD_MISSING -> heard.remove(places[middle]);
            case LAST_WORD_MISSING -> heard.remove(places[last]);
            case PARROT_SILENT -> heard.removeAll(sentence);
            case STOPS_EARLY -> heard.remove(heard.size() - 1);
            case FIRST_WORDS_SWAPPED -> Collections.swap(heard, places[0], places[1]);
            case MIDDLE_WORDS_SWAPPED -> Collections.swap(heard, places[middle], places[middle + 1]);
            case LAST_WORDS_SWAPPED -> Collections.swap(heard, places[last - 1], places[last]);
            case WORD_TWICE_IN_A_ROW -> heard.add(places[middle], sentence.get(middle));
            case LAST_WORD_TWICE -> heard.add(sentence.get(last));
            case SENTENCE_TWICE -> heard.addAll(sentence);
            case REPEAT_FOR_LAST_WORD -> heard.set(places[last], sentence.get(last - 1));
            case NEXT_WORD_FOR_MIDDLE_WORD -> heard.set(places[middle], sentence.get(middle + 1));
            case ANOTHER_REPEATS_INSTEAD, ANOTHER_RESTARTS_INSTEAD -> {
                heard.remove(places[last]);
                heard.add(another.get(this == ANOTHER_RESTARTS_INSTEAD ? 0 : another.size() - 1));
            }
            case STRANGER_AT_THE_START -> heard.add(0, stranger);
            case STRANGER_INSIDE -> heard.add(places[last], stranger);
            case STRANGER_AT_THE_END -> heard.add(stranger);
            case STRANGER_FOR_FIRST_WORD -> heard.set(places[0], stranger);
            case STRANGER_FOR_LAST_WORD -> heard.set(places[last], stranger);
        }
        return new Flock(flock.sentences(), heard);
    }
}
