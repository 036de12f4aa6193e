package dev.streamjudge.derive.model;

import dev.streamjudge.derive.plan.Place;
import dev.streamjudge.derive.reading.Bounds;
import dev.streamjudge.derive.reading.Read;
import dev.streamjudge.derive.reading.Reading;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The questions that are asked of a problem's own inputs. No answer includes the marker that ends an input. */
final class Examples {
    /** The reads of one place that form one list or grid. */
    record ReadRun(Reading reading, List<Read> reads) {
        Read first() {
            return reads.get(0);
        }
    }

    private final List<Example> all;
    private final Map<Place, Bounds> bounds;
    private final Set<Place> inMarker = new HashSet<>();

    Examples(List<Example> all) {
        this.all = all;
        this.bounds = Bounds.joined(all.stream().flatMap(example -> example.reading().bounds().stream()));
    }

    List<Reading> readings() {
        return all.stream().map(Example::reading).toList();
    }

    List<Place> places() {
        return List.copyOf(bounds.keySet());
    }

    Bounds boundsAt(Place place) {
        return Objects.requireNonNull(bounds.get(place));
    }

    /** Returns the places that are first read before this one. */
    List<Place> before(Place place) {
        return places().stream()
                .takeWhile(other -> !other.equals(place))
                .filter(other -> !other.isEnd())
                .toList();
    }

    void leaveOutLastRead(Place place) {
        inMarker.add(place);
    }

    List<Read> reads(Reading reading, Place place) {
        List<Read> reads = reading.at(place);
        return inMarker.contains(place) && !reads.isEmpty() ? reads.subList(0, reads.size() - 1) : reads;
    }

    List<Read> reads(Place place) {
        return readings().stream()
                .flatMap(reading -> reads(reading, place).stream())
                .toList();
    }

    List<Read> publicReads(Place place) {
        return all.stream()
                .filter(example -> !example.secret())
                .flatMap(example -> reads(example.reading(), place).stream())
                .toList();
    }

    boolean repeats(Place place) {
        return readings().stream().anyMatch(reading -> reading.at(place).size() > 1);
    }

    /** Returns the reads of a place, line by line. */
    List<ReadRun> lines(Place place) {
        return split(place, (reading, read) -> read.line());
    }

    /** Returns the reads of a place, split wherever {@code restart} is read. Without it, each input is one run. */
    List<ReadRun> runs(Place place, @Nullable Place restart) {
        return split(
                place,
                (reading, read) -> restart == null
                        ? 0
                        : reading.latest(restart, read).map(Read::index).orElse(-1));
    }

    private List<ReadRun> split(Place place, BiFunction<Reading, Read, Integer> part) {
        return readings().stream()
                .flatMap(reading -> reads(reading, place).stream()
                        .collect(Collectors.groupingBy(
                                read -> part.apply(reading, read), LinkedHashMap::new, Collectors.toList()))
                        .values()
                        .stream()
                        .map(reads -> new ReadRun(reading, reads)))
                .toList();
    }
}
