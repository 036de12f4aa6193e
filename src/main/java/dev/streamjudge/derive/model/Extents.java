package dev.streamjudge.derive.model;

import dev.streamjudge.derive.plan.Extent;
import dev.streamjudge.derive.plan.Place;
import dev.streamjudge.derive.reading.Read;
import dev.streamjudge.derive.reading.Reading;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the earlier value that a count goes by. */
final class Extents {
    private static final int MAX_TIMES = 64;
    private static final int MAX_PLUS = 2;

    /** A count that was seen at some read. */
    record Seen(Reading reading, Read read, long count) {}

    /** A value, and the count that went with it. */
    record Point(long value, long count) {}

    private Extents() {}

    /** Looks among the latest values at some places, of which a later one is preferred. */
    static Optional<Extent> find(List<Seen> counts, List<Place> candidates) {
        for (int at = candidates.size() - 1; at >= 0; at--) {
            Place place = candidates.get(at);
            List<Point> points = counts.stream()
                    .map(seen -> seen.reading()
                            .latest(place, seen.read())
                            .map(read -> new Point(read.value(), seen.count())))
                    .takeWhile(Optional::isPresent)
                    .flatMap(Optional::stream)
                    .toList();
            Optional<Extent> found = points.size() == counts.size() ? linear(List.of(place), points) : Optional.empty();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** Fits a line through the points. With only one value to go by, the count must be that value or one less. */
    static Optional<Extent> linear(List<Place> factors, List<Point> points) {
        if (points.isEmpty() || points.stream().anyMatch(point -> Math.abs(point.value()) > Integer.MAX_VALUE)) {
            return Optional.empty();
        }
        Point low = Collections.min(points, Comparator.comparingLong(Point::value));
        Point high = Collections.max(points, Comparator.comparingLong(Point::value));
        boolean varies = low.value() != high.value();
        long times = varies ? Math.round((double) (high.count() - low.count()) / (high.value() - low.value())) : 1;
        long plus = high.count() - times * high.value();
        boolean plausible = varies
                ? times >= 1 && times <= MAX_TIMES && Math.abs(plus) <= MAX_PLUS
                : high.count() >= 2 && (plus == 0 || plus == -1);
        return plausible
                        && points.stream().allMatch(point -> point.count() == Math.max(0, times * point.value() + plus))
                ? Optional.of(new Extent(factors, times, plus))
                : Optional.empty();
    }

    /** Tells whether the count grows with the value in some other way, as with a square or a power. */
    static boolean grows(List<Point> points) {
        List<Point> sorted = points.stream()
                .distinct()
                .sorted(Comparator.comparingLong(Point::value))
                .toList();
        return sorted.size() >= 3
                && IntStream.range(1, sorted.size())
                        .allMatch(at -> sorted.get(at - 1).value()
                                        < sorted.get(at).value()
                                && sorted.get(at - 1).count() < sorted.get(at).count());
    }
}
