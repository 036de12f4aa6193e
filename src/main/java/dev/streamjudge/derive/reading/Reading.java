package dev.streamjudge.derive.reading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.streamjudge.derive.plan.Place;
import dev.streamjudge.derive.plan.Plan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An input as its validator reads it. */
public final class Reading {
    private final List<Bounds> bounds;
    private final List<Read> reads = new ArrayList<>();
    private final Map<Place, List<Read>> byPlace = new LinkedHashMap<>();

    /** Each line is a place's number and its text, after {@code [low high} if the range has changed there. */
    Reading(ValidatorRun listing) {
        this.bounds = listing.bounds();
        long[][] ranges = new long[bounds.size()][];
        int line = 0;
        for (String entry : (Iterable<String>) new String(listing.text(), ISO_8859_1).lines()::iterator) {
            if (entry.isEmpty()) {
                line++;
                continue;
            }
            boolean hasRange = entry.charAt(0) == '[';
            String[] fields = entry.split(" ", hasRange ? 4 : 2);
            int number = Integer.parseInt(fields[fields.length - 2]);
            if (hasRange) {
                ranges[number] = new long[] {Long.parseLong(fields[0].substring(1)), Long.parseLong(fields[1])};
            }
            Place place = bounds.get(number).place();
            String text = fields[fields.length - 1];
            Read read = new Read(
                    place,
                    reads.size(),
                    line,
                    text,
                    place.isWord() ? text.length() : Long.parseLong(text),
                    ranges[number][0],
                    ranges[number][1]);
            reads.add(read);
            byPlace.computeIfAbsent(place, first -> new ArrayList<>()).add(read);
        }
    }

    public List<Bounds> bounds() {
        return bounds;
    }

    public List<Read> reads() {
        return reads;
    }

    public List<Read> at(Place place) {
        return byPlace.getOrDefault(place, List.of());
    }

    /** Returns the last read at a place that comes before another read. */
    public Optional<Read> latest(Place place, Read before) {
        List<Read> candidates = at(place);
        int found = Collections.binarySearch(candidates, before, Comparator.comparingInt(Read::index));
        int previous = (found < 0 ? -found - 1 : found) - 1;
        return previous < 0 ? Optional.empty() : Optional.of(candidates.get(previous));
    }

    /** Returns the plan that draws this input again. */
    public Plan asPlan() {
        Map<Place, List<String>> texts = new LinkedHashMap<>();
        byPlace.forEach((place, there) ->
                texts.put(place, there.stream().map(Read::text).toList()));
        return Plan.repeating(texts);
    }
}
