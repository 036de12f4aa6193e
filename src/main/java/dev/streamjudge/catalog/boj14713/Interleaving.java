package dev.streamjudge.catalog.boj14713;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.problem.code.Solver;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Plays the transcript back.
 *
 * <p>No two parrots share a word, so each word of the transcript has at most one speaker and there is nothing to
 * choose: it has to be that speaker's next word, and in the end nobody may have a word left. One hash look-up a word,
 * so time and memory are linear in the input.
 */
@Solver
final class Interleaving {
    private record Place(int parrot, int index) {}

    private Interleaving() {}

    /** Returns the first reason why the transcript is no interleaving of the sentences, or nothing if it is one. */
    static Optional<String> firstObstacle(Flock flock) {
        List<List<String>> sentences = flock.sentences();
        List<String> transcript = flock.transcript();
        Map<String, Place> places = places(sentences);
        int[] said = new int[sentences.size()];
        for (int at = 0; at < transcript.size(); at++) {
            Place place = places.get(transcript.get(at));
            if (place == null) {
                return blocked(transcript, at, "it is in no parrot's sentence");
            }
            int parrot = place.parrot();
            if (place.index() < said[parrot]) {
                return blocked(transcript, at, "parrot " + (parrot + 1) + " has already said it");
            }
            if (place.index() > said[parrot]) {
                String next = Excerpts.quote(sentences.get(parrot).get(said[parrot]));
                return blocked(transcript, at, "parrot " + (parrot + 1) + " has to say " + next + " first");
            }
            said[parrot]++;
        }
        for (int parrot = 0; parrot < said.length; parrot++) {
            if (said[parrot] < sentences.get(parrot).size()) {
                String next = Excerpts.quote(sentences.get(parrot).get(said[parrot]));
                return Optional.of(
                        "parrot " + (parrot + 1) + " has not finished when L ends, its next word being " + next);
            }
        }
        return Optional.empty();
    }

    private static Map<String, Place> places(List<List<String>> sentences) {
        Map<String, Place> places = new HashMap<>();
        for (int parrot = 0; parrot < sentences.size(); parrot++) {
            List<String> sentence = sentences.get(parrot);
            for (int index = 0; index < sentence.size(); index++) {
                places.put(sentence.get(index), new Place(parrot, index));
            }
        }
        return places;
    }

    private static Optional<String> blocked(List<String> transcript, int at, String reason) {
        return Optional.of("no parrot can say " + Excerpts.quote(transcript.get(at)) + " as word " + (at + 1)
                + " of L, because " + reason);
    }
}
