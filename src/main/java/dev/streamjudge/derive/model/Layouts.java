package dev.streamjudge.derive.model;

import dev.streamjudge.derive.plan.Extent;
import dev.streamjudge.derive.plan.Place;
import dev.streamjudge.derive.plan.Rule;
import dev.streamjudge.derive.reading.Read;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Finds how many values each place reads, in terms of the values before it. */
record Layouts(Examples examples) {
    /** Returns nothing where the number of lines follows no rule, as for the arguments of one kind of command. */
    Optional<Rule.Layout> of(Place place) {
        Extent columns = columns(place);
        Optional<Extent> counted = examples.repeats(place) ? countedRows(place) : Optional.empty();
        Optional<Place> width = columns.soleFactor().or(() -> length(place).flatMap(Extent::soleFactor));
        // A list of N values is one list in each case, not the rows of a grid of all cases.
        if (width.isPresent()
                && counted.map(rows -> reads(rows.factors().get(0)) < reads(width.get()))
                        .orElse(true)) {
            Optional<Extent> rows = constantRows(place, width.get());
            if (rows.isPresent()) {
                return Optional.of(new Rule.Layout(rows.get(), columns, width.get()));
            }
        }
        return counted.map(rows -> new Rule.Layout(rows, columns, rows.factors().get(0)))
                .or(() -> constantRows(place, null).map(rows -> new Rule.Layout(rows, columns, null)));
    }

    /** Returns the length of a place's words, if an earlier value gives it. */
    Optional<Extent> length(Place place) {
        return place.isWord() ? byEarlierValue(place, Read::value) : Optional.empty();
    }

    /** Returns the upper bound of a place's numbers, if an earlier value gives it, as for the ends of edges. */
    Optional<Extent> top(Place place) {
        return place.isNumber() ? byEarlierValue(place, Read::high).filter(top -> top.times() == 1) : Optional.empty();
    }

    /** Returns the earlier place with whose value a place's reads grow, though not in proportion. */
    Optional<Place> growsWith(Place place) {
        return counts(place).stream()
                .filter(count -> Extents.grows(points(
                        place,
                        count,
                        run -> run.reads().stream()
                                .mapToLong(read -> place.isWord() ? read.value() : 1)
                                .sum(),
                        null)))
                .findFirst();
    }

    Extent columns(Place place) {
        List<Extents.Seen> lines = examples.lines(place).stream()
                .map(line -> new Extents.Seen(
                        line.reading(), line.first(), line.reads().size()))
                .toList();
        long most = lines.stream().mapToLong(Extents.Seen::count).max().orElse(1);
        return most == 1
                ? Extent.of(1)
                : Extents.find(lines, examples.before(place)).orElse(Extent.of(most));
    }

    private Optional<Extent> byEarlierValue(Place place, ToLongFunction<Read> count) {
        return Extents.find(
                examples.readings().stream()
                        .flatMap(reading -> examples.reads(reading, place).stream()
                                .map(read -> new Extents.Seen(reading, read, count.applyAsLong(read))))
                        .toList(),
                examples.before(place));
    }

    private Optional<Extent> countedRows(Place place) {
        List<Place> counts = counts(place);
        return counts.stream()
                .flatMap(count ->
                        Extents.linear(List.of(count), points(place, count, Layouts::lineCount, null)).stream())
                .findFirst()
                .or(() -> counts.stream()
                        .flatMap(count -> counts.stream()
                                .flatMap(other -> Extents.linear(
                                        List.of(count, other), points(place, count, Layouts::lineCount, other))
                                        .stream()))
                        .filter(rows -> rows.times() == 1 && rows.plus() == 0)
                        .findFirst());
    }

    /** Returns the places that might count a place's lines, those of inner loops first. */
    private List<Place> counts(Place place) {
        return examples.before(place).stream()
                .filter(Place::isNumber)
                .sorted(Comparator.comparingLong(this::reads).reversed())
                .toList();
    }

    /** Pairs each value of a count, times that of another factor, with what follows it at a place. */
    private List<Extents.Point> points(
            Place place, Place count, ToLongFunction<Examples.ReadRun> amount, @Nullable Place factor) {
        List<Extents.Point> points = new ArrayList<>();
        Set<Read> followed = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Examples.ReadRun run : examples.runs(place, count)) {
            Optional<Read> read = run.reading().latest(count, run.first());
            Optional<Long> other = factor == null
                    ? Optional.of(1L)
                    : run.reading().latest(factor, run.first()).map(Read::value);
            if (read.isEmpty() || other.isEmpty()) {
                return List.of();
            }
            followed.add(read.get());
            points.add(new Extents.Point(read.get().value() * other.get(), amount.applyAsLong(run)));
        }
        if (factor == null) {
            examples.reads(count).stream()
                    .filter(read -> !followed.contains(read))
                    .forEach(read -> points.add(new Extents.Point(read.value(), 0)));
        }
        return points;
    }

    private Optional<Extent> constantRows(Place place, @Nullable Place restart) {
        List<Long> counts = examples.runs(place, restart).stream()
                .map(Layouts::lineCount)
                .distinct()
                .toList();
        return counts.size() == 1 ? Optional.of(Extent.of(counts.get(0))) : Optional.empty();
    }

    private long reads(Place place) {
        return examples.boundsAt(place).reads();
    }

    private static long lineCount(Examples.ReadRun run) {
        return run.reads().stream().mapToInt(Read::line).distinct().count();
    }
}
